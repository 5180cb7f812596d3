#pragma once

#include "core/games/grid/ProofSearch.h"
#include "core/rules/Game.h"

namespace liberty::grid {

/// The Solver of a game on a Grid. The swap rule is dealt with here, so that no state needs to know of it.
template <template <std::size_t> class Play, std::size_t Words>
class GridSolver : public Solver {
public:
    GridSolver(Game game, const Budget &budget, SolverOptions options)
        : Solver(budget),
          m_game(std::move(game)),
          m_options(std::move(options)),
          m_play(m_game.position()),
          m_search(m_play, budget, m_options)
    {
    }

    std::optional<Move> winningMove(Colour first, const Moves &order) override
    {
        m_losingMoves.clear();
        m_drawingMoves.clear();
        if (m_game.victor() || maySwap(m_game))
            return Solver::winningMove(first, order);
        const State<Words> state = m_play.stateOf(m_game, first);
        switch (m_search.fateOf(state)) {
        case Fate::Win: return m_play.moveOf(first, m_search.winningMove(state));
        case Fate::Draw: return Solver::winningMove(first, order);
        case Fate::Loss: break;
        }
        m_losingMoves = orderedMoves(first);
        return std::nullopt;
    }

    bool wins(const Move &move) override { return fateAfter(m_game, move) == Fate::Win; }
    bool draws(const Move &move) override { return fateAfter(m_game, move) == Fate::Draw; }

private:
    Moves orderedMoves(Colour first) override { return m_game.legalMoves(first); }
    static bool maySwap(const Game &game) { return game.options().allowsSwap && game.moveNumber() < 2; }

    Fate fateAfter(const Game &game, const Move &move)
    {
        const Game next = game.after(move);
        if (next.victor())
            return next.victor() == move.colour ? Fate::Win : Fate::Loss;
        const Fate reply = m_search.fateOf(m_play.stateOf(next, next.toMove()));
        const Move swap{next.toMove(), {}, {}, Move::Kind::Swap};
        return opposite(next.isLegal(swap) ? std::max(reply, fateAfter(next, swap)) : reply);
    }

    Game m_game;
    SolverOptions m_options;
    Play<Words> m_play;
    ProofSearch<Play, Words> m_search;
};

template <template <std::size_t> class Play>
std::unique_ptr<Solver> makeSolver(const Game &game, const Budget &budget, const SolverOptions &options)
{
    refuseCheckpoints(options, game.rules().name());
    return withWordsFor(game.board(), [&]<std::size_t Words>() -> std::unique_ptr<Solver> {
        return std::make_unique<GridSolver<Play, Words>>(game, budget, options);
    });
}

} // namespace liberty::grid
