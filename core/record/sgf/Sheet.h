#pragma once

#include "core/board/Board.h"

#include <optional>

namespace liberty::record::sgf {

/// The grid that SGF's letters name, and where a board's points lie on it. That is the board itself, except for a
/// strip of more than 52 points: it is folded into rows of 52, with an empty row between them.
class Sheet {
public:
    explicit Sheet(Board board);

    const Board &board() const { return m_board; }
    bool isFolded() const { return std::max(m_board.rows(), m_board.columns()) > Board::maxSide; }
    int rows() const { return m_rows; }
    int columns() const { return m_columns; }

    /// "dp"
    std::string nameOf(Point point) const;
    /// Nothing if that is no point of the board.
    std::optional<Point> point(std::string_view name) const;
    /// The same for one point or a rectangle such as "aa:cc".
    std::optional<Points> points(std::string_view value) const;
    bool isPass(std::string_view value) const;

private:
    std::optional<Coordinate> coordinate(std::string_view name) const;
    std::optional<Point> pointAt(Coordinate at) const;

    Board m_board;
    int m_rows;
    int m_columns;
};

} // namespace liberty::record::sgf
