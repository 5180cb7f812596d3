#pragma once

#include "ui/board/Overlay.h"

#include <QPalette>

namespace liberty::ui {

/// A sentence shown on the board itself, such as why a move was refused.
struct Notice {
    QString text;
    std::optional<Point> point; ///< What it points at.
    Points culprits;            ///< Stones to ring.
};

/// Paints the notice inside `view`.
void paintNotice(const Canvas &canvas, const QRectF &view, const Notice &notice);

/// Paints a quiet line of text beside the board, or at the edge of `view` that is far from the hovered point.
void paintHint(const Canvas &canvas, const QRectF &view, const QPalette &palette, const QString &text);

} // namespace liberty::ui
