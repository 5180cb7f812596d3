#pragma once

#include "core/cgt/Thermograph.h"

#include <QPalette>
#include <QRectF>
#include <QString>

class QPainter;

namespace liberty::ui {

constexpr QRectF thermographFigureArea{0, 0, 540, 240};

struct NamedThermograph {
    QString name;
    cgt::Thermograph graph;
};

/// Draws a thermograph on any paint device. As in the books, larger values lie to the left.
void paintThermograph(QPainter &painter, const QRectF &area, const cgt::Thermograph &graph, const QPalette &palette);
/// Lays several over each other, on one scale. Each has a line of its own kind, which a key names.
void paintThermographs(QPainter &painter, const QRectF &area, std::span<const NamedThermograph> graphs,
                       const QPalette &palette);

} // namespace liberty::ui
