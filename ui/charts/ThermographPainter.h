#pragma once

#include "core/cgt/Thermograph.h"

#include <QPalette>
#include <QRectF>

class QPainter;

namespace liberty::ui {

constexpr QRectF thermographFigureArea{0, 0, 540, 240};

/// Draws a thermograph on any paint device. As in the books, larger values lie to the left.
void paintThermograph(QPainter &painter, const QRectF &area, const cgt::Thermograph &graph, const QPalette &palette);

} // namespace liberty::ui
