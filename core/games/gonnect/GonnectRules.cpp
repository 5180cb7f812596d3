#include "core/board/Chains.h"
#include "core/games/gonnect/GonnectPlay.h"
#include "core/games/grid/GridEvaluator.h"
#include "core/games/grid/GridSolver.h"
#include "core/games/nopass/EyeFillingRules.h"
#include "core/games/nopass/Security.h"

namespace liberty {
namespace {

bool joinsTwoSides(const Board &board, const Points &points)
{
    const auto spans = [&](int Coordinate::*axis, int length) {
        const auto [first, last] =
            std::ranges::minmax(points, {}, [&](Point point) { return board.coordinateOf(point).*axis; });
        return board.coordinateOf(last).*axis - board.coordinateOf(first).*axis == length - 1;
    };
    return spans(&Coordinate::row, board.rows()) || spans(&Coordinate::column, board.columns());
}

/// The stones of that colour's chains that do.
Points joiningStones(const Position &position, Colour colour)
{
    Points stones;
    for (const Chain &chain : Chains(position))
        if (chain.colour == colour && joinsTwoSides(position.board(), chain.stones))
            stones.insert(stones.end(), chain.stones.begin(), chain.stones.end());
    std::ranges::sort(stones);
    return stones;
}

class Gonnect : public EyeFillingRules {
public:
    Gonnect()
        : EyeFillingRules({"gonnect",
                           "Gonnect",
                           translatable("rules", "Gonnect"),
                           translatable("rules", "Go without passing: join two opposite sides with one chain to win."),
                           Entry::Stone,
                           {.allowsSwap = true}})
    {
    }

    bool canCycle() const override { return true; }

    std::optional<Colour> victorIn(const Position &position, const std::optional<Move> &move,
                                   const Changes &) const override
    {
        if (move && move->point && position[*move->point] == stoneOf(move->colour))
            return joinsTwoSides(position.board(), connectedPoints(position, *move->point))
                       ? std::optional(move->colour)
                       : std::nullopt;
        for (const Colour colour : bothColours)
            if (!joiningStones(position, colour).empty())
                return colour;
        return std::nullopt;
    }

    Message describeVictory(Colour victor) const override
    {
        return {translatable("gonnect", "%1 has joined two opposite sides."), playerName(victor)};
    }

    Points winningStones(const Position &position) const override
    {
        const std::optional<Colour> victor = flawIn(position) ? std::nullopt : victorIn(position, {}, {});
        return victor ? joiningStones(position, *victor) : Points();
    }

    /// Neither player could join two sides even with every point but those of the enemy's immortal stones.
    bool isCounted(const Position &position) const override
    {
        const nopass::Security security(position, nopass::Security::Touching::EmptyPoints);
        return std::ranges::all_of(bothColours, [&](Colour colour) {
            Position best = position;
            for (const Point point : position.board().points())
                if (position[point] != Cell::Hole && !security.isAlive(point))
                    best.set(point, stoneOf(colour));
            return joiningStones(best, colour).empty();
        });
    }

    /// On a large board a proof is worth trying once somebody is near the goal.
    int searchSize(const Game &game) const override
    {
        const int distance = grid::withWordsFor(game.board(), [&]<std::size_t Words>() {
            const gonnect::Play<Words> play(game.position());
            const grid::State<Words> state = play.stateOf(game, game.toMove());
            constexpr int farthest = 5;
            return std::min(play.distanceOf(state.own, play.emptyPoints(state), farthest),
                            play.distanceOf(state.other, play.emptyPoints(state), farthest));
        });
        return std::min(EyeFillingRules::searchSize(game), 10 + 9 * distance);
    }

    int movesLeft(const Game &game) const override { return game.position().count(Cell::Empty) / 3 + 5; }

    std::unique_ptr<Evaluator> evaluator(const Game &game, std::uint64_t seed) const override
    {
        return grid::makeEvaluator<gonnect::Play>(game, seed);
    }

protected:
    std::unique_ptr<Solver> search(const Game &game, const Budget &budget, const SolverOptions &options) const override
    {
        return grid::makeSolver<gonnect::Play>(game, budget, options);
    }

    std::optional<Refusal> flawIn(const Position &position) const override
    {
        if (std::min(position.board().rows(), position.board().columns()) < 2)
            return Refusal{Refusal::Cause::Malformed, translatable("gonnect", "Gonnect needs a grid of at least 2×2.")};
        if (std::ranges::none_of(bothColours, [&](Colour colour) { return joiningStones(position, colour).empty(); }))
            return Refusal{
                Refusal::Cause::Contact,
                translatable("gonnect", "Both players have joined two sides, but the game ends with the first."),
                joiningStones(position, Colour::White)};
        return missingLiberty(position);
    }

    std::optional<Refusal> repetition(const Game &game, const Move &move, const Changes &changes) const override
    {
        if (changes.size() != 2)
            return std::nullopt;
        Position next = game.position();
        next.apply(changes);
        bool isKo = false;
        game.hasBeen([&](const Position &earlier) {
            isKo = earlier == next;
            return earlier != game.position();
        });
        if (!isKo)
            return std::nullopt;
        return Refusal{
            Refusal::Cause::Repetition,
            {translatable("gonnect",
                          "%1 at %2 would take the ko back at once, and bring back the position before the last move."),
             playerName(move.colour), game.nameOf(move)},
            {changes.back().point},
            game.moveNumber() - 1};
    }
};

} // namespace

const Rules &gonnectRules()
{
    static const Gonnect rules;
    return rules;
}

} // namespace liberty
