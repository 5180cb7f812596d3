#include "core/rules/Rules.h"

#include "core/rules/Game.h"
#include "core/rules/Solver.h"

#include <absl/strings/match.h>

#include <algorithm>

namespace liberty {

Move Rules::moveAt(Colour colour, Point first, std::optional<Point> second) const
{
    // A domino has one spelling, so that equal moves compare equal.
    const bool isReversed = second && (entry() == Entry::Step || *second < first);
    return isReversed ? Move{colour, second, first} : Move{colour, first, second};
}

std::string Rules::nameOf(const Move &move, const Board &board) const
{
    if (!move.second)
        return move.point ? board.nameOf(*move.point) : "pass";
    // A step is named from where it starts, and a domino from its lower or left half.
    const auto order = [&](Point point) { return std::pair(board.coordinateOf(point).column, -point.index); };
    return entry() == Entry::Step || order(*move.second) < order(*move.point)
               ? board.nameOf(*move.second) + '-' + board.nameOf(*move.point)
               : board.nameOf(*move.point) + '-' + board.nameOf(*move.second);
}

std::optional<Move> Rules::moveNamed(Colour colour, std::string_view name, const Board &board) const
{
    if (absl::EqualsIgnoreCase(std::string(name), "pass"))
        return Move{colour};
    const std::size_t dash = name.find('-');
    const bool hasSecond = dash != std::string_view::npos;
    const std::optional<Point> first = board.pointNamed(name.substr(0, dash));
    const std::optional<Point> second = hasSecond ? board.pointNamed(name.substr(dash + 1)) : std::nullopt;
    return first && second.has_value() == hasSecond ? std::optional(moveAt(colour, *first, second)) : std::nullopt;
}

Moves Rules::candidates(const Board &board, Colour colour) const
{
    Moves moves;
    for (const Point point : board.points()) {
        if (entry() == Entry::Stone) {
            moves.push_back({colour, point});
            continue;
        }
        for (const Point next : board.neighbours(point)) {
            const bool isAbove = board.coordinateOf(next).column == board.coordinateOf(point).column;
            if (entry() == Entry::Step || isAbove == (next < point))
                moves.push_back(moveAt(colour, point, next));
        }
    }
    return moves;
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
    if (!move.point && allowsPass())
        return std::nullopt;
    if (!move.point)
        return Refusal{Cause::Malformed, {translatable("rules", "There is no passing in %1."), name()}};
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

Changes Rules::effectOf(const Position &, const Move &move) const
{
    Changes changes;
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
