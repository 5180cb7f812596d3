#pragma once

#include "ui/board/Overlay.h"

namespace liberty::ui {

/// Draws a position on any paint device.
class BoardPainter {
public:
    BoardPainter(QPainter &painter, const BoardLayout &layout, const Position &position);

    /// Wood, holes and coordinates. Of the position only the holes matter, so a view can keep the result.
    /// Holes show `backdrop`.
    void paintBoard(const QColor &backdrop) const;
    /// The lines and the stones, with the overlays under and over them.
    void paintContents(const Overlays &overlays = {}, std::optional<Point> hover = {}) const;

private:
    void paintHoles(const QColor &backdrop) const;
    void paintLines() const;
    void paintStarPoints() const;
    void paintGraph() const;
    void paintGraphNames() const;
    void paintCoordinates() const;
    QPointF onPixel(QPointF place, qreal lineWidth) const;

    QPainter &m_painter;
    const BoardLayout &m_layout;
    const Position &m_position;
};

} // namespace liberty::ui
