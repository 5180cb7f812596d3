#include "ui/charts/LinePlot.h"

#include <QMouseEvent>

namespace liberty::ui {
namespace {

constexpr qreal plotPadding = 10;

void paintSeries(QPainter &painter, const Plot::Series &series, const QList<QPointF> &line, const QList<QPointF> &marks)
{
    using Marker = Plot::Series::Marker;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(series.colour, 1.8, series.line, Qt::FlatCap, Qt::BevelJoin));
    if (series.line == Qt::SolidLine) // Piece by piece: Qt takes very long to stroke a long zigzag as a whole.
        for (qsizetype index = 1; index < line.size(); ++index)
            painter.drawLine(line[index - 1], line[index]);
    else
        painter.drawPolyline(line);
    painter.setPen(QPen(series.colour, 2));
    for (const QPointF mark : marks) {
        const QPoint pixel = mark.toPoint();
        if (series.marker == Marker::Square) {
            painter.fillRect(pixel.x() - 1, pixel.y() - 1, 3, 3, series.colour);
        } else if (series.marker == Marker::Cross) {
            painter.fillRect(pixel.x() - 2, pixel.y(), 5, 1, series.colour);
            painter.fillRect(pixel.x(), pixel.y() - 2, 1, 5, series.colour);
        } else if (series.marker == Marker::Ring) {
            painter.drawEllipse(mark, 4.5, 4.5);
        }
    }
}

} // namespace

void LinePlot::setPlot(Plot plot)
{
    m_plot = std::move(plot);
    m_still.clear();
    update();
}

void LinePlot::setCursorAt(std::optional<double> x)
{
    m_cursor = x;
    update();
}

QPointF LinePlot::placeOf(QPointF value) const
{
    return {m_area.left() + m_area.width() * (value.x() - m_plot.x.low) / (m_plot.x.high - m_plot.x.low),
            m_area.bottom() - m_area.height() * (value.y() - m_plot.y.low) / (m_plot.y.high - m_plot.y.low)};
}

void LinePlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_still.of(*this, [this](QPainter &still) { paintStill(still); }));
    if (m_cursor)
        painter.fillRect(QRectF(placeOf({*m_cursor, 0}).x(), m_area.top(), 1, m_area.height()), palette().text());
}

void LinePlot::paintStill(QPainter &painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 8, 8);
    QFont small = font();
    small.setPointSizeF(0.87 * small.pointSizeF());
    painter.setFont(small);

    const QFontMetricsF metrics(small);
    qreal labelWidth = 0;
    for (const Tick &tick : std::as_const(m_plot.y.ticks))
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(tick.label));
    const qreal legendTop = paintLegend(painter);
    m_area = QRectF(QPointF(plotPadding + labelWidth + 5, plotPadding + 1.4 * metrics.height()),
                    QPointF(width() - 1.4 * plotPadding, legendTop - 2.5 * metrics.height()))
                 .toRect();
    paintAxes(painter);

    painter.setClipRect(m_area.adjusted(-6, -6, 6, 6));
    for (const Plot::Series &series : std::as_const(m_plot.series)) {
        QList<QPointF> places;
        for (const QPointF value : series.points)
            places.append(placeOf(value));
        paintSeries(painter, series, places, places);
    }
}

/// In columns along the bottom. Returns its top.
qreal LinePlot::paintLegend(QPainter &painter) const
{
    constexpr qreal sampleWidth = 24;
    const QFontMetricsF metrics(painter.font());
    qreal columnWidth = 1;
    for (const Plot::Series &series : m_plot.series)
        columnWidth = std::max(columnWidth, sampleWidth + 14 + metrics.horizontalAdvance(series.name));
    const int columns = std::max(1, static_cast<int>((width() - plotPadding) / columnWidth));
    const int rows = static_cast<int>(m_plot.series.size() + columns - 1) / columns;
    const qreal top = height() - 0.7 * plotPadding - rows * metrics.height();
    for (int index = 0; index < m_plot.series.size(); ++index) {
        const auto [column, row] = std::div(index, rows);
        const QPointF start(plotPadding + column * columnWidth, top + (row + 0.5) * metrics.height());
        const QPointF end = start + QPointF(sampleWidth, 0);
        paintSeries(painter, m_plot.series[index], {start, end}, {(start + end) / 2});
        painter.setPen(palette().color(QPalette::Text));
        painter.drawText(end + QPointF(5, metrics.capHeight() / 2), m_plot.series[index].name);
    }
    return top;
}

void LinePlot::paintAxes(QPainter &painter) const
{
    const QFontMetricsF metrics(painter.font());
    const QBrush grid = palette().midlight();
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (const Tick &tick : m_plot.y.ticks) {
        const int y = qRound(placeOf({0, tick.at}).y());
        painter.fillRect(QRectF(m_area.left(), y, m_area.width(), 1), grid);
        painter.drawText(
            QPointF(m_area.left() - 5 - metrics.horizontalAdvance(tick.label), y + metrics.capHeight() / 2),
            tick.label);
    }
    qreal taken = 0;
    for (const Tick &tick : m_plot.x.ticks) {
        const int x = qRound(placeOf({tick.at, 0}).x());
        painter.fillRect(QRectF(x, m_area.top(), 1, m_area.height()), grid);
        const qreal labelWidth = metrics.horizontalAdvance(tick.label);
        if (const qreal left = std::min(x - labelWidth / 2, width() - labelWidth - 3); left > taken) {
            painter.drawText(QPointF(left, m_area.bottom() + 4 + metrics.ascent()), tick.label);
            taken = left + labelWidth + 6;
        }
    }
    painter.drawText(QPointF(plotPadding, 0.7 * plotPadding + metrics.ascent()),
                     metrics.elidedText(m_plot.y.title, Qt::ElideRight, width() - 2 * plotPadding));
    painter.drawText(QRectF(m_area.left(), m_area.bottom() + 4 + metrics.height(), m_area.width(), metrics.height()),
                     Qt::AlignCenter, m_plot.x.title);
}

void LinePlot::mousePressEvent(QMouseEvent *event)
{
    mouseMoveEvent(event);
}

void LinePlot::mouseMoveEvent(QMouseEvent *event)
{
    if (!(event->buttons() & Qt::LeftButton) || m_area.isEmpty())
        return;
    const qreal share = std::clamp((event->position().x() - m_area.left()) / m_area.width(), 0.0, 1.0);
    emit picked(std::lerp(m_plot.x.low, m_plot.x.high, share));
}

} // namespace liberty::ui
