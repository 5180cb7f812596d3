#pragma once

#include "ui/charts/CachedPicture.h"
#include "ui/charts/Ticks.h"

#include <optional>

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
    };

    Axis x;
    Axis y;
    QList<Series> series;
};

/// Lines and points over two axes, with a legend and an upright cursor.
class LinePlot : public QWidget {
    Q_OBJECT
public:
    const Plot &plot() const { return m_plot; }
    void setPlot(Plot plot);
    void setCursorAt(std::optional<double> x);
    QSize minimumSizeHint() const override { return {220, 170}; }

signals:
    /// The left button went down or was dragged there.
    void picked(double x);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    void paintStill(QPainter &painter);
    qreal paintLegend(QPainter &painter) const;
    void paintAxes(QPainter &painter) const;
    QPointF placeOf(QPointF value) const;

    Plot m_plot;
    std::optional<double> m_cursor;
    CachedPicture m_still;
    QRectF m_area; ///< Inside the axes, as last painted.
};

} // namespace liberty::ui
