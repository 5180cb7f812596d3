#pragma once

#include "core/board/Board.h"

#include <absl/container/inlined_vector.h>

namespace liberty {

/// What a move or an edit puts on one point.
struct Change {
    Point point;
    Cell cell = Cell::Empty;
    bool operator==(const Change &) const = default;
};
using Changes = absl::InlinedVector<Change, 2>;

/// Stones and holes on a board. It knows no rules: any arrangement is a Position.
class Position {
public:
    explicit Position(Board board, Cell fill = Cell::Empty)
        : m_board(std::move(board)), m_cells(m_board.pointCount(), fill)
    {
    }

    const Board &board() const { return m_board; }
    Cell operator[](Point point) const { return m_cells[point]; }
    void set(Point point, Cell cell) { m_cells[point] = cell; }
    void apply(const Changes &changes);

    /// This position with one more stone. Nothing is checked or captured.
    Position with(Stone move) const;
    Position withColoursSwapped() const;
    Position withRedAsHoles() const;
    int count(Cell cell) const;

    bool operator==(const Position &) const = default;

private:
    Board m_board;
    ByPoint<Cell> m_cells;
};

/// The changes that turn one position into another on the same board.
Changes changesBetween(const Position &from, const Position &to);

} // namespace liberty
