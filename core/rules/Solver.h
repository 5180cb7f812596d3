#pragma once

#include "core/rules/Move.h"
#include "core/work/Budget.h"

#include <functional>
#include <limits>

namespace liberty {

struct SolverOptions {
    /// Where a long search is saved as it goes.
    struct Checkpoints {
        static constexpr std::size_t maxBytes = 64 * megabyte;

        std::string name;                 ///< For messages.
        std::optional<std::string> saved; ///< What an earlier run left.
        Seconds interval;
        std::function<void(const std::string &)> save;
    };

    /// Any other seed gives another hash function and another order of moves, where the solver has such.
    std::uint64_t seed = 0;
    /// For each question, in games whose searches may never end.
    std::uint64_t maxNodes = std::numeric_limits<std::uint64_t>::max();
    /// Search even where an exact count gives the answer.
    bool insistsOnSearch = false;
    /// Only one winningMove() will be asked for. It can then be saved in checkpoints.
    bool asksOnce = false;
    std::optional<Checkpoints> checkpoints;
};

/// For a solver that cannot be saved. Throws InputError if it is asked to.
void refuseCheckpoints(const SolverOptions &options, Phrase game);

/// For a search that has used up SolverOptions::maxNodes.
Interrupted outOfNodes(const SolverOptions &options);

/// Proves who wins one game. All questions to it share what it has learned. Any call may throw Interrupted.
class Solver {
public:
    virtual ~Solver() = default;

    /// Nothing if that player cannot win moving first. `order` has all the legal moves, the most promising first, or
    /// none.
    virtual std::optional<Move> winningMove(Colour first, const Moves &order);
    /// Whether the player who makes this legal move goes on to win.
    virtual bool wins(const Move &move) = 0;
    /// For one that does not: whether neither player can then force a win.
    virtual bool draws(const Move &) { return false; }
    /// Those that the latest winningMove() found to lose, even if it was cut short.
    const Moves &losingMoves() const { return m_losingMoves; }
    /// Those that it found to lead to endless play. With one of them and no winning move, the game is a draw.
    const Moves &drawingMoves() const { return m_drawingMoves; }

protected:
    explicit Solver(Budget budget) : m_budget(std::move(budget)) {}
    virtual Moves orderedMoves(Colour first) = 0;

    Budget m_budget;
    Moves m_losingMoves;
    Moves m_drawingMoves;
};

} // namespace liberty
