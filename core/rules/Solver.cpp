#include "core/rules/Solver.h"

namespace liberty {

std::optional<Move> Solver::winningMove(Colour first, const Moves &order)
{
    m_losingMoves.clear();
    m_drawingMoves.clear();
    const Moves moves = order.empty() ? orderedMoves(first) : order;
    for (const Move &move : moves) {
        m_budget.setSteps(m_losingMoves.size() + m_drawingMoves.size(), moves.size());
        if (wins(move))
            return move;
        (draws(move) ? m_drawingMoves : m_losingMoves).push_back(move);
    }
    return std::nullopt;
}

Interrupted outOfNodes(const SolverOptions &options)
{
    return {Interruption::TooLarge,
            {translatable("command", "The search did not end within %1 nodes."), options.maxNodes}};
}

void refuseCheckpoints(const SolverOptions &options, Phrase game)
{
    if (options.checkpoints)
        throw InputError(translatable("rules", "A search in %1 cannot be saved in a checkpoint."), game);
}

} // namespace liberty
