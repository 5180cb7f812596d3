#include "core/rules/Captures.h"

#include <algorithm>
#include <bitset>

namespace liberty {
namespace {

/// Adds the removal of the chain at `start` if, with `placed` on the board, it has no liberty.
bool removeIfSmothered(const Position &position, Change placed, Point start, Changes &changes)
{
    const auto cellAt = [&](Point point) { return point == placed.point ? placed.cell : position[point]; };
    std::bitset<std::size_t{Board::maxSide} * Board::maxSide> seen;
    absl::InlinedVector<Point, 32> chain{start};
    seen[start.index] = true;
    for (std::size_t next = 0; next < chain.size(); ++next)
        for (const Point neighbour : position.board().neighbours(chain[next])) {
            if (cellAt(neighbour) == Cell::Empty)
                return false;
            if (cellAt(neighbour) == cellAt(start) && !seen[neighbour.index]) {
                seen[neighbour.index] = true;
                chain.push_back(neighbour);
            }
        }
    for (const Point stone : chain)
        if (stone != placed.point)
            changes.push_back({stone, Cell::Empty});
    return true;
}

} // namespace

Changes withCaptures(const Position &position, Stone stone)
{
    Changes changes{{stone.point, stoneOf(stone.colour)}};
    for (const Point neighbour : position.board().neighbours(stone.point))
        if (position[neighbour] == stoneOf(opponent(stone.colour)) &&
            std::ranges::count(changes, neighbour, &Change::point) == 0)
            removeIfSmothered(position, changes.front(), neighbour, changes);
    if (changes.size() == 1 && removeIfSmothered(position, changes.front(), stone.point, changes))
        changes.front().cell = Cell::Empty;
    return changes;
}

Changes withRedCaptures(const Position &position, Point point)
{
    Changes changes{{point, Cell::Red}};
    for (const Point neighbour : position.board().neighbours(point))
        if (isStone(position[neighbour]) && std::ranges::count(changes, neighbour, &Change::point) == 0)
            removeIfSmothered(position, changes.front(), neighbour, changes);
    return changes;
}

Points removedStones(const Changes &changes)
{
    Points points(changes.size() - 1);
    std::ranges::transform(changes.begin() + 1, changes.end(), points.begin(), &Change::point);
    std::ranges::sort(points);
    return points;
}

} // namespace liberty
