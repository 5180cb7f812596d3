#include "core/games/nopass/NoPassRules.h"

#include "core/games/nopass/EyeFillingRules.h"
#include "core/games/nopass/InferiorMoves.h"
#include "core/games/nopass/Search.h"
#include "core/games/nopass/playout/PlayoutEvaluator.h"
#include "core/rules/Solver.h"

namespace liberty {
namespace {

class SuperkoSolver : public Solver {
public:
    SuperkoSolver(Game game, const Budget &budget, SolverOptions options)
        : Solver(budget), m_game(std::move(game)), m_options(std::move(options))
    {
    }

    std::optional<Move> winningMove(Colour first, const Moves &) override { return winningMoveIn(m_game, first); }
    bool wins(const Move &move) override { return !winningMoveIn(m_game.after(move), opponent(move.colour)); }

private:
    Moves orderedMoves(Colour first) override { return m_game.legalMoves(first); }

    std::optional<Move> winningMoveIn(const Game &game, Colour first)
    {
        if (game.options().ko != Superko::Positional)
            throw Interrupted(Interruption::TooLarge,
                              translatable("nopass", "The search knows only positional superko."));
        if (game.legalMoves(first).empty())
            return std::nullopt;
        if (!m_search)
            m_search.emplace(game, m_budget);
        const std::optional<nopass::Solution> solution = m_search->solve(game, first, m_options.maxNodes);
        if (!solution)
            throw outOfNodes(m_options);
        if (!solution->wins)
            return std::nullopt;
        return Move{first, solution->move, {}, solution->move ? Move::Kind::Plain : Move::Kind::Return};
    }

    Game m_game;
    SolverOptions m_options;
    std::optional<nopass::Search> m_search;
};

class NoPassGo : public EyeFillingRules {
public:
    NoPassGo()
        : EyeFillingRules({"no-pass",
                           "No-pass",
                           translatable("rules", "No-pass Go"),
                           translatable("rules", "Go without passing: whoever cannot move loses."),
                           Entry::Stone,
                           {.allowsSuicide = true, .returnsPrisoners = true}})
    {
    }

    std::unique_ptr<Evaluator> evaluator(const Game &game, std::uint64_t seed) const override
    {
        if (!game.board().isGrid())
            return Rules::evaluator(game, seed);
        return nopass::makeEvaluator(game, nopass::inferiorMoves(game), seed);
    }

protected:
    std::unique_ptr<Solver> search(const Game &game, const Budget &budget, const SolverOptions &options) const override
    {
        return std::make_unique<SuperkoSolver>(game, budget, options);
    }
};

} // namespace

const Rules &noPassRules()
{
    static const NoPassGo rules;
    return rules;
}

} // namespace liberty
