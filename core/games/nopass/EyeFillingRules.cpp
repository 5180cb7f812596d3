#include "core/games/nopass/EyeFillingRules.h"

#include "core/games/nopass/Count.h"
#include "core/rules/Solver.h"

#include <absl/cleanup/cleanup.h>

namespace liberty {
namespace {

bool mayCountExactly(const Game &game)
{
    return nopass::variantOf(game.options()) == nopass::Variant::Standard && nopass::isRectangle(game.position()) &&
           nopass::Territory(game.position()).isSettled() && game.rules().isCounted(game.position());
}

class CountingSolver : public Solver {
public:
    CountingSolver(Game game, const Work &work, std::unique_ptr<Solver> search)
        : Solver(work.budget), m_game(std::move(game)), m_work(work), m_search(std::move(search))
    {
    }

    std::optional<Move> winningMove(Colour first, const Moves &order) override
    {
        if (const std::optional<nopass::Count> count = exactCount(m_game, first)) {
            const nopass::SafeMove *best = count->bestMove(first);
            return best && best->wins ? std::optional(Move{first, best->point}) : std::nullopt;
        }
        const absl::Cleanup noting = [&] {
            m_losingMoves = m_search->losingMoves();
            m_drawingMoves = m_search->drawingMoves();
        };
        return m_search->winningMove(first, order);
    }

    bool wins(const Move &move) override
    {
        if (const std::optional<nopass::Count> count = exactCount(m_game, move.colour))
            return std::ranges::any_of(*count->moves[move.colour], [&](const nopass::SafeMove &safe) {
                return safe.point == move.point && safe.wins;
            });
        const Colour next = opponent(move.colour);
        if (const std::optional<nopass::Count> count = exactCount(m_game.after(move), next))
            return std::ranges::none_of(*count->moves[next], &nopass::SafeMove::wins);
        return m_search->wins(move);
    }

    bool draws(const Move &move) override { return !mayCountExactly(m_game) && m_search->draws(move); }

private:
    Moves orderedMoves(Colour first) override { return m_game.legalMoves(first); }

    std::optional<nopass::Count> exactCount(const Game &game, Colour mover) const
    {
        if (!mayCountExactly(game))
            return std::nullopt;
        nopass::Count count = nopass::count(game, {}, m_work);
        if (count.interruption && count.interruption->cause() != Interruption::TooLarge)
            throw Interrupted(*count.interruption);
        // Between two bounds, no move that wins at both does not yet mean a loss.
        const bool decides = count.isExact() && count.moves[mover] && count.total->outcome();
        return decides ? std::optional(std::move(count)) : std::nullopt;
    }

    Game m_game;
    Work m_work;
    std::unique_ptr<Solver> m_search;
};

} // namespace

bool EyeFillingRules::givesUp(const Game &game, const Move &move) const
{
    const auto isOwn = [&](Point point) { return game.position()[point] == stoneOf(move.colour); };
    if (!move.point || !std::ranges::all_of(game.board().neighbours(*move.point), isOwn))
        return false;
    const nopass::Security security(game.position(), nopass::Security::Touching::AllPoints);
    return nopass::isRectangle(game.position()) && security.hasLife(opponent(move.colour)) &&
           fillsNeededEye(game.position(), security, move.stone()) && isCounted(game.position());
}

int EyeFillingRules::searchSize(const Game &game) const
{
    return mayCountExactly(game) ? 0 : Rules::searchSize(game);
}

std::unique_ptr<Solver> EyeFillingRules::solver(const Game &game, const Work &work, const SolverOptions &options) const
{
    refuseCheckpoints(options, name());
    std::unique_ptr<Solver> searching = search(game, work.budget, options);
    if (options.insistsOnSearch)
        return searching;
    return std::make_unique<CountingSolver>(game, work, std::move(searching));
}

} // namespace liberty
