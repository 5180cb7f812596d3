#pragma once

#include "ui/board/Overlay.h"

namespace liberty::ui {

/// The whole board at a size that suits a page, with a legend below.
/// Returns the room for a line of caption under both, and leaves the painter with the font for it.
QRectF paintBoardFigure(QPainter &painter, const Position &position, const Overlays &overlays,
                        const QList<LegendEntry> &legend = {});

} // namespace liberty::ui
