#pragma once

#include "core/board/PointSet.h"
#include "core/board/Position.h"

namespace liberty::study {

/// A position of at most 64 points without holes, small enough to keep by the million. Bits count in reading order.
struct Arrangement {
    PointSet black = 0;
    PointSet white = 0;
    std::uint8_t rows = 1;
    std::uint8_t columns = 1;

    PointSet stones() const { return black | white; }
    Position position() const { return on(Board(rows, columns)); }
    Position on(const Board &board) const;
    Arrangement withColoursExchanged() const { return {white, black, rows, columns}; }

    bool operator==(const Arrangement &) const = default;
    /// The smaller board first, then fewer stones, then stones nearer the top left, then Black.
    std::strong_ordering operator<=>(const Arrangement &other) const;
};

/// As for its position, but quicker.
std::string toText(const Arrangement &board);

/// A board of at most 64 points, with its geometry on bit sets.
class Grid {
public:
    /// Without `allowsTurns`, only the motions that keep columns upright count as symmetries.
    Grid(int rows, int columns, bool allowsTurns);

    const Board &board() const { return m_board; }
    PointSet all() const { return m_all; }
    PointSet around(PointSet set) const;
    /// The points of `within` that are connected to its lowest.
    PointSet firstComponent(PointSet within) const;

    bool isSplitBy(PointSet stones) const;
    bool hasEnclosedRegion(PointSet stones) const;
    bool touchesOppositeEdges(PointSet set) const;

    /// The distinct reflections and rotations. Number 0 is the identity.
    int symmetryCount() const { return static_cast<int>(m_symmetries.size()); }
    PointSet image(int symmetry, PointSet set) const;

private:
    Board m_board;
    PointSet m_all = 0;
    PointSet m_top = 0;
    PointSet m_bottom = 0;
    PointSet m_left = 0;
    PointSet m_right = 0;
    std::vector<Points> m_symmetries;
};

} // namespace liberty::study
