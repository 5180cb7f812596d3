#pragma once

#include "core/rules/Game.h"
#include "ui/board/BoardView.h"

namespace liberty::ui {

/// The legal moves that can be entered from a point.
Moves movesFrom(const Game &game, Stone start);
/// Why there are none.
Notice whyNoMoveFrom(const Game &game, Stone start);
/// The cell in which to mark a move that has a point. One of two points is marked between them, small enough to keep
/// clear of others.
QRectF placeOf(const Move &move, const Rules &rules, const BoardLayout &layout);
bool touches(const Move &move, Point point);

/// Turns the points that are chosen on a board into moves, as the rules have them entered: a move of two points takes
/// two clicks, or a drag. As an overlay it shows the ways to finish one.
class MoveEntry : public QObject, public Overlay {
    Q_OBJECT

public:
    explicit MoveEntry(BoardView &view);

    /// Where a capture needs a red stone, it is red unasked.
    void press(const Game &game, Stone stone, bool wantsRed = false);
    /// Forgets a move that is half entered.
    void drop();

    void paint(const Canvas &canvas, Layer layer) const override;
    QString hint(Point point) const override;

signals:
    /// It may be illegal.
    void entered(const liberty::Move &move);

private:
    bool finishAt(Point point);

    BoardView &m_view;
    std::optional<Stone> m_start;
    Moves m_ways; ///< The legal moves from there.
};

} // namespace liberty::ui
