#pragma once

#include "ui/charts/Ticks.h"

#include <QPainter>
#include <QPalette>

namespace liberty::ui {

/// What a LinePlot draws. Both axes are linear: for a logarithmic one, give logarithms and label the ticks to suit.
struct Plot {
    struct Axis {
        QString title;
        double low = 0;
        double high = 1;
        QList<Tick> ticks;
    };

    struct Series {
        enum class Marker { None, Square, Cross, Ring };
        QString name;
        QList<QPointF> points;
        QColor colour;
        Qt::PenStyle line = Qt::SolidLine;
        Marker marker = Marker::None;
        qreal lineWidth = 1.8;
    };

    Axis x;
    Axis y;
    QList<Series> series;
};

/// Draws a plot with its legend from the origin of any paint device. Returns the area inside the axes.
QRectF paintPlot(QPainter &painter, QSize size, const Plot &plot, const QPalette &palette);

} // namespace liberty::ui
