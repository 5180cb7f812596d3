#pragma once

#include "core/cgt/Simplifier.h"
#include "core/cgt/Work.h"

#include <absl/container/flat_hash_map.h>
#include <absl/container/flat_hash_set.h>

namespace liberty::cgt {

/// Computes with the games of a store, within a budget. Each job makes its own, and uses it from one thread.
/// Any call may throw Interrupted.
class Arithmetic {
public:
    explicit Arithmetic(const Work &work);

    GameStore &store() const { return *m_store; }
    const Budget &budget() const { return m_meter.budget(); }
    /// What a helper thread needs for an Arithmetic of its own.
    Work work() const { return {m_store, budget()}; }
    Meter &meter() { return m_meter; }
    Value valueOf(Game game) const { return {m_store, game}; }

    /// The canonical form of {left | right}.
    Game make(Options left, Options right) { return m_simplifier.canonical(left, right); }
    Game number(Dyadic value) { return m_store->number(value); }
    Game negative(Game game) const { return m_store->negative(game); }
    Game sum(Game g, Game h);
    Game sum(Options terms);
    Game difference(Game g, Game h) { return sum(g, negative(h)); }
    /// {0 || 0 | -G}
    Game tiny(Game game);

    bool lessOrEqual(Game g, Game h) { return m_comparer.lessOrEqual(g, h); }
    /// The outcome of G - H, without building it.
    Outcome compare(Game g, Game h) { return outcomeOf(!lessOrEqual(g, h), !lessOrEqual(h, g)); }

private:
    Game computeSum(Game g, Game h);
    void appendSums(GameList &sums, Options options, Game term);

    std::shared_ptr<GameStore> m_store;
    Meter m_meter;
    Comparer m_comparer;
    Simplifier m_simplifier;
    MemoryLease m_lease;
    absl::flat_hash_map<std::pair<Game, Game>, Game> m_sums;
};

} // namespace liberty::cgt
