#pragma once

#include "core/play/Advice.h"
#include "core/play/Search.h"
#include "core/rules/Solver.h"

namespace liberty {

/// How hard to think about one move. The tree search ends at whichever of its two limits comes first.
struct Effort {
    Seconds time{1};
    std::uint64_t playouts = 1'000'000'000;
    /// The solver is tried up to this Rules::searchSize().
    int solverReach = 30;
    /// Further than in play, since a proof is worth more to an analysis than the playouts that it costs.
    static constexpr int reachOfAnalysis = 46;
    static constexpr int noSolver = -1;
    /// Without a proof, it notices only about so many moves, most of them near the last one, as a person does.
    std::optional<int> movesSeen;
    std::uint64_t seed = 0;
    /// Whether to stop once more time could not change the move.
    bool savesTime = false;
    /// False leaves a game's trained network out.
    bool usesIntuition = true;
    /// What earlier turns have left. Without it the search starts afresh.
    std::shared_ptr<KeptSearch> kept;

    /// With less than a second the solver has less of a chance, and a failed proof is time lost to the search.
    int likelyReach() const;
};

/// Thinks about the turn of the player to move, on all the threads of the budget: a tree search, and beside it the
/// solver, which only its own budget ends. `publish` hears of the advice so far, from any thread, one at a time.
/// It always has an answer, so it never throws Interrupted.
Advice deliberate(const Game &game, const Effort &effort, Solver &solver, const Budget &budget,
                  const std::function<void(const Advice &)> &publish = {});

} // namespace liberty
