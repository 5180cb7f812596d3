#pragma once

#include "core/board/Point.h"

#include <QIcon>
#include <QPointF>

class QPainter;

namespace liberty::ui {

/// A stone's radius, in cells.
constexpr qreal stoneRadius = 0.465;

/// A shaded stone with its shadow, for a cell of that size.
void paintStone(QPainter &painter, QPointF centre, qreal cell, Colour colour);

/// It bears a diamond, so that it is known without its colour.
void paintRedStone(QPainter &painter, QPointF centre, qreal cell);

/// Many stones of one colour. On a raster device one is shaded and the rest are copies.
void paintStones(QPainter &painter, const QList<QPointF> &centres, qreal cell, Colour colour);

/// For text and marks on a stone.
QColor inkOn(Colour stone);

QIcon stoneIcon(Colour colour);

} // namespace liberty::ui
