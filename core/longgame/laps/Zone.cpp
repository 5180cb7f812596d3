#include "core/longgame/laps/Zone.h"

#include <algorithm>

namespace liberty::longgame {

Zone::Zone(std::shared_ptr<const PositionIndex> index, Colour colour, Phrase name, Phrase turnedName)
    : m_index(std::move(index)), m_colour(colour), m_name(name), m_turnedName(turnedName)
{
    std::ranges::copy_if(m_index->shape().board().points(), std::back_inserter(m_points),
                         [this](Point point) { return contains(point); });
}

Zone Zone::turned() const
{
    Zone twin = *this;
    twin.m_colour = opponent(m_colour);
    twin.m_isTurned = !m_isTurned;
    std::swap(twin.m_name, twin.m_turnedName);
    for (Point &point : twin.m_points)
        point = turnedHalfRound(m_index->shape().board(), point);
    return twin;
}

Point Zone::mapped(Point point) const
{
    return m_isTurned ? turnedHalfRound(m_index->shape().board(), point) : point;
}

std::vector<Stone> Zone::stonesOf(const Integer &rank) const
{
    const Position pattern = m_index->positionAt(rank);
    std::vector<Stone> stones;
    for (const Point point : m_points)
        if (const Cell cell = mapped(pattern[mapped(point)]); isStone(cell))
            stones.push_back({colourOf(cell), point});
    return stones;
}

Integer Zone::rankIn(const Position &position) const
{
    Position pattern = m_index->shape();
    for (const Point point : m_points)
        pattern.set(mapped(point), mapped(position[point]));
    return m_index->rankOf(pattern);
}

Point turnedHalfRound(const Board &board, Point point)
{
    return {board.pointCount() - 1 - point.index};
}

Position bottomHalfShape(const Board &board)
{
    Position shape(board, Cell::Hole);
    const int first = board.pointCount() / 2 + 2;
    for (const Point point : board.points().subspan(first))
        shape.set(point, point.index < first + board.columns() ? Cell::Black : Cell::Empty);
    return shape;
}

Zone bottomHalf(const Board &board, const IndexSource &indexes)
{
    return {indexes(bottomHalfShape(board)), Colour::White, translatable("longgame", "bottom half"),
            translatable("longgame", "top half")};
}

} // namespace liberty::longgame
