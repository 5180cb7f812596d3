#pragma once

#include "core/cgt/Work.h"
#include "core/rules/Game.h"

namespace liberty::study {

/// The first moves on one empty board, up to symmetry, by what they lead to.
struct Opening {
    Game game;
    Points wins;
    Points draws;
    Points losses;
    Points unknown; ///< Their searches did not end.

    /// For the first player: "win", "draw", "loss" or "unknown".
    std::string_view result() const;
};
using Openings = std::vector<Opening>;

/// The legal boards of up to so many points with no more rows than columns, the smallest first.
std::vector<Board> boardsUpTo(int points, const Rules &rules);

/// Gives each move a search of `maxNodes`, so that every machine finds the same. Throws Interrupted.
Opening solveOpening(const Game &game, std::uint64_t maxNodes, const Work &work);

/// A tab-separated table.
std::string toTable(const Openings &openings);
/// Reads that table back. Throws InputError.
Openings readOpenings(std::string_view table);

} // namespace liberty::study
