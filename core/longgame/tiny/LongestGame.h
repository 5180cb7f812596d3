#pragma once

#include "core/longgame/tiny/GameGraph.h"

#include <functional>

namespace liberty::longgame::tiny {

/// Lengths are those of TinyGame: stones or, if passes count, moves with the two closing passes.
struct LongestGame {
    int length = 0;
    Turns turns;        ///< A game of that length, played to its end.
    int upperBound = 0; ///< Proved: no game is longer.
    std::optional<Interrupted> interruption;

    /// If not, the length is a lower bound.
    bool isProved() const { return length == upperBound; }
};

struct SearchEffort {
    /// Settle for a lower bound after a fixed amount of work, some seconds. Otherwise only the budget ends a search
    /// that finds no proof.
    bool isLimited = true;
    unsigned seed = 1;
};

/// Searches for a longest game and for the proof. `publish` gets each improvement of either bound.
LongestGame findLongestGame(const GameGraph &graph, const Budget &budget = {}, SearchEffort effort = {},
                            const std::function<void(const LongestGame &)> &publish = {});

/// The number of games of at least that length: for a proved length, of longest games. Throws Interrupted.
std::uint64_t countGamesOfLength(const GameGraph &graph, int length, const Budget &budget = {});

} // namespace liberty::longgame::tiny
