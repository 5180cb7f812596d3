#include "core/board/Position.h"

#include <algorithm>

namespace liberty {

void Position::apply(const Changes &changes)
{
    for (const Change &change : changes)
        set(change.point, change.cell);
}

Position Position::with(Stone move) const
{
    Position next = *this;
    next.set(move.point, stoneOf(move.colour));
    return next;
}

Position Position::withColoursSwapped() const
{
    Position swapped = *this;
    for (const Point point : m_board.points())
        swapped.set(point, withColourSwapped(m_cells[point]));
    return swapped;
}

Position Position::withRedAsHoles() const
{
    Position holed = *this;
    for (const Point point : m_board.points())
        if (m_cells[point] == Cell::Red)
            holed.set(point, Cell::Hole);
    return holed;
}

int Position::count(Cell cell) const
{
    return static_cast<int>(std::ranges::count(m_board.points(), cell, [&](Point point) { return m_cells[point]; }));
}

Changes changesBetween(const Position &from, const Position &to)
{
    Changes changes;
    for (const Point point : to.board().points())
        if (from[point] != to[point])
            changes.push_back({point, to[point]});
    return changes;
}

} // namespace liberty
