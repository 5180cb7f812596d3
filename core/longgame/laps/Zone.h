#pragma once

#include "core/longgame/laps/PositionIndex.h"

namespace liberty::longgame {

/// A half or a quarter of the board, which runs through its legal positions behind a solid border of its own colour.
/// In the shape of its index that colour is black.
class Zone {
public:
    /// Turning the board half round gives it the other name.
    Zone(std::shared_ptr<const PositionIndex> index, Colour colour, Phrase name, Phrase turnedName);

    /// Its twin across the centre of the board, with the colours swapped.
    Zone turned() const;

    Colour colour() const { return m_colour; }
    Phrase name() const { return m_name; }
    /// Row by row, from the middle of the board outwards.
    const Points &points() const { return m_points; }
    bool contains(Point point) const { return inShape(point) != Cell::Hole; }
    bool isBorder(Point point) const { return isStone(inShape(point)); }

    const Integer &positionCount() const { return m_index->count(); }
    /// Of the position with that rank, in the order of points(). Rank 0 is the bare border.
    std::vector<Stone> stonesOf(const Integer &rank) const;
    /// The rank of what stands behind the border.
    Integer rankIn(const Position &position) const;

private:
    /// These two map the board onto the shape, and back.
    Point mapped(Point point) const;
    Cell mapped(Cell cell) const { return m_colour == Colour::Black ? cell : withColourSwapped(cell); }
    Cell inShape(Point point) const { return m_index->shape()[mapped(point)]; }

    std::shared_ptr<const PositionIndex> m_index;
    Colour m_colour;
    Phrase m_name;
    Phrase m_turnedName;
    bool m_isTurned = false;
    Points m_points;
};

Point turnedHalfRound(const Board &board, Point point);

/// The points after the middle three in reading order, of which the first row's worth are the border.
Position bottomHalfShape(const Board &board);
/// It is White's.
Zone bottomHalf(const Board &board, const IndexSource &indexes);

} // namespace liberty::longgame
