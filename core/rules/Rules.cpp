#include "core/rules/Rules.h"

#include "core/rules/Game.h"
#include "core/rules/Solver.h"

#include <absl/strings/match.h>

#include <algorithm>

namespace liberty {
namespace {

constexpr const char *redPrefix = "red:";

} // namespace

RuleOptions Rules::honoured(RuleOptions options) const
{
    const bool returnsPrisoners = options.returnsPrisoners && choices().returnsPrisoners;
    return {options.ko == choices().ko ? options.ko : Superko::Positional,
            options.allowsSuicide && choices().allowsSuicide, returnsPrisoners,
            options.allowsSwap && choices().allowsSwap, returnsPrisoners ? options.bowls : ByColour<int>()};
}

Message Rules::nameWith(const RuleOptions &options) const
{
    if (!options.allowsSuicide && !options.returnsPrisoners)
        return name();
    return {!options.returnsPrisoners ? translatable("rules", "%1 with suicide")
            : options.allowsSuicide   ? translatable("rules", "%1 with suicide and prisoner return")
                                      : translatable("rules", "%1 with prisoner return"),
            name()};
}

Move Rules::moveAt(Colour colour, Point first, std::optional<Point> second) const
{
    // A domino has one spelling, so that equal moves compare equal.
    const bool isReversed = second && (entry() == Entry::Step || *second < first);
    return isReversed ? Move{colour, second, first} : Move{colour, first, second};
}

std::string Rules::nameOf(const Move &move, const Board &board) const
{
    if (!move.point)
        return move.isPass() ? "pass" : move.kind == Move::Kind::Return ? "return" : "swap";
    if (!move.second)
        return (move.kind == Move::Kind::Red ? redPrefix : "") + board.nameOf(*move.point);
    // A step is named from where it starts, and a domino from its lower or left half.
    const auto order = [&](Point point) { return std::pair(board.coordinateOf(point).column, -point.index); };
    return entry() == Entry::Step || order(*move.second) < order(*move.point)
               ? board.nameOf(*move.second) + '-' + board.nameOf(*move.point)
               : board.nameOf(*move.point) + '-' + board.nameOf(*move.second);
}

std::optional<Move> Rules::moveNamed(Colour colour, std::string_view name, const Board &board) const
{
    for (const auto &[kind, exists] : {std::pair(Move::Kind::Plain, true),
                                       {Move::Kind::Return, choices().returnsPrisoners},
                                       {Move::Kind::Swap, choices().allowsSwap}})
        if (const Move move{colour, {}, {}, kind};
            exists && absl::EqualsIgnoreCase(std::string(name), nameOf(move, board)))
            return move;
    if (hasRedStones() && absl::StartsWithIgnoreCase(std::string(name), redPrefix)) {
        const std::optional<Point> point = board.pointNamed(name.substr(name.find(':') + 1));
        return point ? std::optional(Move{colour, point, {}, Move::Kind::Red}) : std::nullopt;
    }
    const std::size_t dash = name.find('-');
    const bool hasSecond = dash != std::string_view::npos;
    const std::optional<Point> first = board.pointNamed(name.substr(0, dash));
    const std::optional<Point> second = hasSecond ? board.pointNamed(name.substr(dash + 1)) : std::nullopt;
    return first && second.has_value() == hasSecond ? std::optional(moveAt(colour, *first, second)) : std::nullopt;
}

Moves Rules::candidates(const Board &board, Colour colour, const RuleOptions &options) const
{
    Moves moves;
    for (const Point point : board.points()) {
        if (entry() == Entry::Stone) {
            moves.push_back({colour, point});
            if (hasRedStones())
                moves.push_back({colour, point, {}, Move::Kind::Red});
            continue;
        }
        for (const Point next : board.neighbours(point)) {
            const bool isAbove = board.coordinateOf(next).column == board.coordinateOf(point).column;
            if (entry() == Entry::Step || isAbove == (next < point))
                moves.push_back(moveAt(colour, point, next));
        }
    }
    if (options.returnsPrisoners)
        moves.push_back({colour, {}, {}, Move::Kind::Return});
    if (options.allowsSwap)
        moves.push_back({colour, {}, {}, Move::Kind::Swap});
    return moves;
}

std::optional<Refusal> Rules::faultIn(const Position &position) const
{
    for (const Point point : position.board().points())
        if (position[point] == Cell::Red && !hasRedStones())
            return Refusal{Refusal::Cause::Malformed,
                           {translatable("rules", "%1 has no red stones, and there is one at %2."), name(),
                            position.board().nameOf(point)},
                           {point}};
    return flawIn(position);
}

void Rules::requireLegal(const Position &position) const
{
    if (const std::optional<Refusal> fault = faultIn(position))
        throw InputError(fault->explanation);
}

std::optional<Refusal> Rules::refusal(const Game &game, const Move &move) const
{
    using Cause = Refusal::Cause;
    const Board &board = game.board();
    if (const std::optional<Colour> victor = game.victor())
        return Refusal{Cause::GameOver, {translatable("rules", "The game is over. %1"), describeVictory(*victor)}};
    if (!move.point)
        return refusalWithoutStone(game, move);
    if (move.kind == Move::Kind::Red && !hasRedStones())
        return Refusal{Cause::Malformed, {translatable("rules", "%1 has no red stones."), name()}};
    for (const std::optional<Point> point : {move.point, move.second}) {
        if (point && game.position()[*point] == Cell::Hole)
            return Refusal{Cause::NotEmpty, {translatable("nogo", "%1 is off the board."), board.nameOf(*point)}};
        if (point && entry() != Entry::Step && game.position()[*point] != Cell::Empty)
            return Refusal{Cause::NotEmpty, {translatable("nogo", "%1 is taken."), board.nameOf(*point)}};
    }
    const bool isPair = move.second && std::ranges::count(board.neighbours(*move.point), *move.second) > 0;
    if (entry() == Entry::Stone ? !move.second : isPair)
        return objection(game, move);
    return Refusal{Cause::Malformed,
                   {entry() == Entry::Stone ? translatable("rules", "A move in %1 places one stone.")
                                            : translatable("rules", "A move in %1 has two adjacent points."),
                    name()}};
}

std::optional<Refusal> Rules::refusalWithoutStone(const Game &game, const Move &move) const
{
    const auto unless = [](bool isAllowed, Refusal::Cause cause, const Message &reason) {
        return isAllowed ? std::nullopt : std::optional(Refusal{cause, reason});
    };
    using enum Refusal::Cause;
    if (move.isPass())
        return unless(allowsPass(), Malformed, {translatable("rules", "There is no passing in %1."), name()});
    if (move.kind == Move::Kind::Return && !game.options().returnsPrisoners)
        return Refusal{Malformed, translatable("rules", "This game is played without prisoner return.")};
    if (move.kind == Move::Kind::Return)
        return unless(game.prisonersOf(move.colour) > 0, Unavailable,
                      {translatable("rules", "%1 has no prisoner to hand back."), playerName(move.colour)});
    if (!game.options().allowsSwap)
        return Refusal{Malformed, translatable("rules", "This game is played without the swap rule.")};
    return unless(game.moveNumber() == 1 && game.lastMove() && game.position().count(stoneOf(move.colour)) == 0 &&
                      game.position().count(stoneOf(opponent(move.colour))) == 1,
                  Unavailable,
                  translatable("rules", "Only the first stone of a game can be taken over, and only at once."));
}

Message Rules::describeVictory(Colour victor) const
{
    return {translatable("rules", "%1 has won."), playerName(victor)};
}

Changes Rules::effectOf(const Position &position, const Move &move) const
{
    Changes changes;
    if (move.kind == Move::Kind::Swap)
        for (const Point point : position.board().points())
            if (position[point] == stoneOf(opponent(move.colour)) && changes.empty())
                changes.push_back({point, stoneOf(move.colour)});
    if (move.point)
        changes.push_back({*move.point, stoneOf(move.colour)});
    if (move.second)
        changes.push_back({*move.second, entry() == Entry::Step ? Cell::Empty : stoneOf(move.colour)});
    return changes;
}

const ShortRules &Rules::requireShort() const
{
    if (!asShort())
        throw InputError(translatable("rules", "A position of %1 has no value of its own, since it can come again."),
                         name());
    return *asShort();
}

int Rules::searchSize(const Game &game) const
{
    return game.board().pointCount() - game.position().count(Cell::Hole);
}

int Rules::movesLeft(const Game &game) const
{
    constexpr int spareMoves = 10; // With captures, a player can make nearly as many moves as there are empty points.
    return game.position().count(Cell::Empty) + spareMoves;
}

std::unique_ptr<Solver> Rules::solver(const Game &, const Work &, const SolverOptions &) const
{
    throw InputError(translatable("rules", "Liberty Lab does not say who wins %1."), name());
}

const Rules *Registry::withKeyword(std::string_view keyword) const
{
    const auto found = std::ranges::find_if(*this, [&](const Rules *rules) {
        return absl::EqualsIgnoreCase(std::string(rules->keyword()), std::string(keyword));
    });
    return found == end() ? nullptr : *found;
}

const Rules *Registry::withSgfName(std::string_view name) const
{
    const Rules *rules = withKeyword(name);
    return rules && !rules->sgfName().empty() ? rules : nullptr;
}

std::vector<std::string> Registry::keywords() const
{
    std::vector<std::string> words(size());
    std::ranges::transform(*this, words.begin(), &Rules::keyword);
    return words;
}

} // namespace liberty
