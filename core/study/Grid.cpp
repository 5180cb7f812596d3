#include "core/study/Grid.h"

#include "core/board/Symmetry.h"

#include <algorithm>

namespace liberty::study {

Position Arrangement::on(const Board &board) const
{
    Position position(board);
    for (const int bit : Bits(stones()))
        position.set({bit}, black & only(bit) ? Cell::Black : Cell::White);
    return position;
}

std::strong_ordering Arrangement::operator<=>(const Arrangement &other) const
{
    const auto rank = [](const Arrangement &a) {
        return std::tuple(a.rows * a.columns, a.rows, liberty::sizeOf(a.stones()), a.stones(), a.white);
    };
    return rank(*this) <=> rank(other);
}

std::string toText(const Arrangement &board)
{
    std::string text;
    for (int bit = 0; bit < board.rows * board.columns; ++bit) {
        if (bit > 0 && bit % board.columns == 0)
            text += '|';
        text += board.black & only(bit) ? 'X' : board.white & only(bit) ? 'O' : '.';
    }
    return text;
}

Grid::Grid(int rows, int columns, bool allowsTurns) : m_board(rows, columns)
{
    for (const Point point : m_board.points()) {
        const Coordinate at = m_board.coordinateOf(point);
        const PointSet bit = only(point.index);
        m_all |= bit;
        m_top |= at.row == 0 ? bit : 0;
        m_bottom |= at.row == rows - 1 ? bit : 0;
        m_left |= at.column == 0 ? bit : 0;
        m_right |= at.column == columns - 1 ? bit : 0;
    }
    for (const Symmetry &symmetry : allSymmetries) {
        if (symmetry.transposes && (rows != columns || !allowsTurns))
            continue;
        Points images;
        for (const Point point : m_board.points())
            images.push_back(m_board.pointAt(symmetry(m_board.coordinateOf(point), rows, columns)));
        if (std::ranges::find(m_symmetries, images) == m_symmetries.end())
            m_symmetries.push_back(std::move(images));
    }
}

PointSet Grid::around(PointSet set) const
{
    const PointSet beside = (set & ~m_right) << 1 | (set & ~m_left) >> 1;
    if (m_board.rows() == 1)
        return beside;
    return beside | (set & ~m_bottom) << m_board.columns() | set >> m_board.columns();
}

PointSet Grid::firstComponent(PointSet within) const
{
    PointSet component = within & -within;
    for (PointSet before = 0; component != before;) {
        before = component;
        component |= around(component) & within;
    }
    return component;
}

bool Grid::isSplitBy(PointSet stones) const
{
    return firstComponent(m_all & ~stones) != (m_all & ~stones);
}

bool Grid::hasEnclosedRegion(PointSet stones) const
{
    for (PointSet rest = m_all & ~stones; rest != 0;) {
        const PointSet region = firstComponent(rest);
        if ((region & (m_top | m_bottom | m_left | m_right)) == 0)
            return true;
        rest &= ~region;
    }
    return false;
}

bool Grid::touchesOppositeEdges(PointSet set) const
{
    return ((set & m_top) && (set & m_bottom)) || ((set & m_left) && (set & m_right));
}

PointSet Grid::image(int symmetry, PointSet set) const
{
    PointSet moved = 0;
    for (const int bit : Bits(set))
        moved |= only(m_symmetries[symmetry][bit].index);
    return moved;
}

} // namespace liberty::study
