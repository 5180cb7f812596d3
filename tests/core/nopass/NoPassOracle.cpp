#include "tests/core/nopass/NoPassOracle.h"

#include "core/board/BoardText.h"
#include "core/games/nopass/NoPassRules.h"
#include "tests/support/PlainCaptures.h"

#include <algorithm>
#include <map>
#include <set>

namespace liberty::test {
namespace {

std::optional<bool> playOut(std::vector<Position> &history, Colour mover, int &nodesLeft)
{
    if (--nodesLeft < 0)
        return std::nullopt;
    const Position position = history.back();
    for (const Point point : position.board().points()) {
        if (position[point] != Cell::Empty)
            continue;
        const Placement placement = placeWithCaptures(position, {mover, point});
        if (!placement.selfCaptured.empty() || std::ranges::count(history, placement.position) > 0)
            continue;
        history.push_back(placement.position);
        const std::optional<bool> replyWins = playOut(history, opponent(mover), nodesLeft);
        history.pop_back();
        if (replyWins != true)
            return replyWins ? std::optional(true) : std::nullopt;
    }
    return false;
}

/// The shape inside a ring of black stones, inside a ring of empty points that nobody plays on.
Position walledIn(const Position &shape)
{
    const Board &inner = shape.board();
    Position position(Board(inner.rows() + 4, inner.columns() + 4));
    for (int row = -1; row <= inner.rows(); ++row)
        for (int column = -1; column <= inner.columns(); ++column)
            position.set(position.board().pointAt({row + 2, column + 2}),
                         inner.contains({row, column}) ? shape[inner.pointAt({row, column})] : Cell::Black);
    return position;
}

cgt::Game safeGame(cgt::Arithmetic &arithmetic, const Position &position, const ByPoint<Cell> &ownerAt,
                   std::map<std::string, cgt::Game> &known)
{
    if (const auto found = known.find(toText(position)); found != known.end())
        return found->second;
    ByColour<cgt::GameList> options;
    for (const Colour mover : bothColours)
        for (const Point point : position.board().points()) {
            if (position[point] != Cell::Empty)
                continue;
            const auto [after, captured, selfCaptured] = placeWithCaptures(position, {mover, point});
            if (!selfCaptured.empty())
                continue;
            // With the invaders taken off, the regions round the mover's chain are its eyes.
            Position bare = after;
            for (const Point other : position.board().points())
                if (after[other] != ownerAt[other])
                    bare.set(other, Cell::Empty);
            if (ownerAt[point] == stoneOf(mover)) {
                const Points liberties = plainLiberties(bare, point);
                if (liberties.empty() || std::ranges::includes(floodFrom(bare, liberties.front()), liberties))
                    continue;
            }
            options[mover].push_back(safeGame(arithmetic, after, ownerAt, known));
        }
    return known[toText(position)] = arithmetic.make(options.black, options.white);
}

} // namespace

std::optional<bool> winsByPlainSearch(const Game &game, Colour mover, int maxNodes)
{
    std::vector<Position> history = game.history();
    return playOut(history, mover, maxNodes);
}

std::optional<nopass::Bounds> plainEyeBounds(cgt::Arithmetic &arithmetic, const std::string &shape,
                                             nopass::Variant variant, int maxSweeps)
{
    struct Option {
        Colour mover;
        std::size_t to;
        int prisoners;
    };
    std::vector<Position> positions{walledIn(readPosition(shape))};
    const Board board = positions.front().board();
    std::map<std::string, std::size_t> indexOf{{toText(positions.front()), 0}};
    std::vector<std::vector<Option>> options;
    while (options.size() < positions.size()) {
        const Position position = positions[options.size()];
        options.emplace_back();
        for (const Point point : board.points()) {
            if (position[point] != Cell::Empty || board.neighbours(point).size() < 4)
                continue;
            for (const Colour mover : bothColours) {
                const Placement placement = placeWithCaptures(position, {mover, point});
                if (const std::size_t lost = placement.selfCaptured.size();
                    lost == 1 || (lost > 1 && !allowsSuicide(variant)))
                    continue;
                const auto [entry, isNew] = indexOf.emplace(toText(placement.position), positions.size());
                if (isNew)
                    positions.push_back(placement.position);
                const auto prisoners =
                    static_cast<int>(std::ssize(placement.captured) - std::ssize(placement.selfCaptured));
                options.back().push_back({mover, entry->second,
                                          !returnsPrisoners(variant) ? 0
                                          : mover == Colour::Black   ? prisoners
                                                                     : -prisoners});
            }
        }
    }
    const auto limitFrom = [&](int start) -> std::optional<cgt::Game> {
        std::vector<cgt::Game> values(positions.size(), arithmetic.number(start));
        for (int round = 0; round < maxSweeps; ++round) {
            const std::vector<cgt::Game> before = values;
            for (std::size_t index = positions.size(); index-- > 0;) {
                ByColour<cgt::GameList> lists;
                for (const Option &option : options[index])
                    lists[option.mover].push_back(
                        arithmetic.sum(values[option.to], arithmetic.number(option.prisoners)));
                values[index] = arithmetic.make(lists.black, lists.white);
            }
            if (values == before)
                return values.front();
        }
        return std::nullopt;
    };
    const int size = 3 * static_cast<int>(shape.size());
    const std::optional<cgt::Game> lower = limitFrom(-size);
    const std::optional<cgt::Game> upper = lower ? limitFrom(size) : std::nullopt;
    return upper ? std::optional(nopass::Bounds{*lower, *upper}) : std::nullopt;
}

cgt::Game plainSafeGame(cgt::Arithmetic &arithmetic, const Position &position)
{
    // A wall is a chain whose removal cuts the board in three or more: two eyes and the rest.
    ByPoint<Cell> ownerAt(position.board().pointCount(), Cell::Hole);
    Points walls;
    for (const Point stone : position.board().points()) {
        if (!isStone(position[stone]))
            continue;
        Position without(position.board());
        for (const Point joined : floodFrom(position, stone))
            without.set(joined, Cell::Hole);
        std::set<Points> pieces;
        for (const Point point : position.board().points())
            if (without[point] == Cell::Empty)
                pieces.insert(floodFrom(without, point));
        if (pieces.size() >= 3) {
            walls.push_back(stone);
            ownerAt[stone] = position[stone];
        }
    }
    for (const Point stone : walls)
        for (const Point neighbour : position.board().neighbours(stone))
            if (ownerAt[neighbour] == Cell::Hole)
                ownerAt[neighbour] = position[stone];
    std::map<std::string, cgt::Game> known;
    return safeGame(arithmetic, position, ownerAt, known);
}

Game randomGame(std::mt19937 &random, const Position &start, int moves)
{
    Game game(noPassRules(), start);
    for (Moves legal; moves-- > 0 && !(legal = game.legalMoves(game.toMove())).empty();)
        game.play(legal[random() % legal.size()]);
    return game;
}

Position sevenPointTree()
{
    Position tree(Board::graph({{1, 1}, {0, 1}, {1, 0}, {1, 2}, {2, 1}, {3, 0}, {3, 2}},
                               {{{0}, {1}}, {{0}, {2}}, {{0}, {3}}, {{0}, {4}}, {{4}, {5}}, {{4}, {6}}}));
    tree.set({0}, Cell::Black);
    tree.set({1}, Cell::Black);
    tree.set({4}, Cell::White);
    return tree;
}

} // namespace liberty::test
