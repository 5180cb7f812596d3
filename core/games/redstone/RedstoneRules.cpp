#include "core/board/Chains.h"
#include "core/cgt/Work.h"
#include "core/games/grid/GridEvaluator.h"
#include "core/games/grid/GridSolver.h"
#include "core/games/redstone/RedstonePlay.h"
#include "core/rules/Captures.h"
#include "core/rules/GoRules.h"

namespace liberty {
namespace {

class Redstone : public Rules {
public:
    Redstone()
        : Rules({"redstone",
                 "Redstone",
                 translatable("rules", "Redstone"),
                 translatable("rules",
                              "Captures are made with red stones, which stay. Take all the enemy's stones to win."),
                 Entry::Stone,
                 {.allowsSwap = true}})
    {
    }

    bool hasRedStones() const override { return true; }

    Changes effectOf(const Position &position, const Move &move) const override
    {
        return move.kind == Move::Kind::Red ? withRedCaptures(position, *move.point) : Rules::effectOf(position, move);
    }

    std::optional<Colour> victorIn(const Position &position, const std::optional<Move> &move,
                                   const Changes &back) const override
    {
        if (!move || move->kind != Move::Kind::Red)
            return std::nullopt;
        for (const Colour loser : {opponent(move->colour), move->colour})
            if (std::ranges::count(back, stoneOf(loser), &Change::cell) > 0 && position.count(stoneOf(loser)) == 0)
                return opponent(loser);
        return std::nullopt;
    }

    Message describeVictory(Colour victor) const override
    {
        return {translatable("redstone", "%1's last stone has been removed."), playerName(opponent(victor))};
    }

    /// Stones that are taken free their points, but each capture uses one up.
    int searchSize(const Game &game) const override
    {
        const int empty = game.position().count(Cell::Empty);
        const int stones = game.position().count(Cell::Black) + game.position().count(Cell::White);
        return 2 * empty + stones / 3;
    }

    std::unique_ptr<Solver> solver(const Game &game, const Work &work, const SolverOptions &options) const override
    {
        return grid::makeSolver<redstone::Play>(game, work.budget, options);
    }

    std::unique_ptr<Evaluator> evaluator(const Game &game, std::uint64_t seed) const override
    {
        return grid::makeEvaluator<redstone::Play>(game, seed);
    }

protected:
    std::optional<Refusal> flawIn(const Position &position) const override
    {
        if (!position.board().isGrid())
            return Refusal{Refusal::Cause::Malformed, translatable("redstone", "Redstone is played on a grid.")};
        return missingLiberty(position);
    }

    std::optional<Refusal> objection(const Game &game, const Move &move) const override
    {
        const std::string point = game.board().nameOf(*move.point);
        if (move.kind == Move::Kind::Red) {
            if (withRedCaptures(game.position(), *move.point).size() > 1)
                return std::nullopt;
            return Refusal{
                Refusal::Cause::Unavailable,
                {translatable("redstone", "A red stone must take a chain's last liberty, and %1 is none."), point}};
        }
        const Changes changes = withCaptures(game.position(), move.stone());
        if (isSuicide(changes))
            return Refusal{
                Refusal::Cause::Suicide,
                {translatable("redstone", "%1's stone at %2 would have no liberty."), playerName(move.colour), point},
                removedStones(changes)};
        if (changes.size() > 1)
            return Refusal{Refusal::Cause::Capture,
                           {translatable("redstone", "A stone at %1 captures, so it must be a red one."), point},
                           removedStones(changes)};
        return std::nullopt;
    }
};

} // namespace

const Rules &redstoneRules()
{
    static const Redstone rules;
    return rules;
}

} // namespace liberty
