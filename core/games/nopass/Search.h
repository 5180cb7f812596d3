#pragma once

#include "core/rules/Game.h"
#include "core/work/Budget.h"

#include <limits>

namespace liberty::nopass {

/// A proved result for the player to move.
struct Solution {
    bool wins = false;
    std::optional<Point> move; ///< A winning one. A win without one is by handing a prisoner back.
};

/// Solves small whole boards under positional superko. It reports a winner only from a proof.
/// One object serves any states of a game's board, holes and options, and reuses what holds in the new history.
class Search {
public:
    static constexpr int maxPoints = 64;
    static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

    /// Throws Interrupted if the board has too many points.
    Search(const Game &game, const Budget &budget);
    ~Search();

    /// Nothing if `maxNodes` were not enough. Throws Interrupted when the budget is spent.
    std::optional<Solution> solve(const Game &game, Colour mover, std::uint64_t maxNodes = unlimited);

private:
    class Prover;
    std::unique_ptr<Prover> m_prover;
};

} // namespace liberty::nopass
