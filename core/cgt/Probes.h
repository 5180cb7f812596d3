#pragma once

#include "core/cgt/Sketch.h"

#include <vector>

namespace liberty::cgt {

class GameStore;

/// A few common games and their negatives, with which every game of a store is compared once. If a probe lies between
/// G and H then G <= H, and if one lies below G but not below H then not. The choice of probes affects only speed.
class Probes {
public:
    /// Takes those of `games` that are most often options of the others, and their subgames.
    Probes(const GameStore &store, Options games);

    /// Fills in the probes below a game and below its negative. Its options must have theirs. Without options it
    /// is the number that the cuts enclose; with options it must not be equal to a number.
    void mark(SketchPair &pair, const Cuts &cuts, Options left, Options right) const;

private:
    static constexpr std::size_t maxCount = 64;

    /// Adds a game after its subgames, as far as there is room.
    bool add(Game game);
    std::size_t indexOf(Game game) const;
    void markNumber(SketchPair &pair, const Cuts &cuts) const;

    const GameStore &m_store;
    std::vector<Game> m_games;
    /// For each probe and sign Q, the probes that have -Q as a Left option.
    std::array<std::array<ProbeSet, 2>, maxCount> m_parents{};
    std::uint64_t m_all = 0;
    std::uint64_t m_withParents = 0;
};

} // namespace liberty::cgt
