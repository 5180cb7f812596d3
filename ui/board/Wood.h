#pragma once

#include <QColor>
#include <QRectF>

class QPainter;

namespace liberty::ui {

constexpr QColor woodColour{0xe6, 0xc1, 0x85};
/// Of the lines and coordinates on the wood.
constexpr QColor lineColour{0x45, 0x31, 0x1b};

/// The wood's colour, or in print the paper's.
QColor groundFor(const QPainter &painter);

/// A slab of wood with its grain and shadow.
void paintWood(QPainter &painter, const QRectF &slab);

} // namespace liberty::ui
