#include "ui/charts/PlotPainter.h"

namespace liberty::ui {
namespace {

constexpr qreal plotPadding = 10;

void paintSeries(QPainter &painter, const Plot::Series &series, const QList<QPointF> &line, const QList<QPointF> &marks)
{
    using Marker = Plot::Series::Marker;
    painter.setBrush(Qt::NoBrush);
    painter.setPen(QPen(series.colour, series.lineWidth, series.line, Qt::FlatCap, Qt::BevelJoin));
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

class PlotPainter {
public:
    PlotPainter(QPainter &painter, QSize size, const Plot &plot, const QPalette &palette)
        : m_painter(painter), m_size(size), m_plot(plot), m_palette(palette)
    {
    }

    QRectF paint();

private:
    QPointF placeOf(QPointF value) const;
    qreal paintLegend() const;
    void paintAxes() const;

    QPainter &m_painter;
    QSize m_size;
    const Plot &m_plot;
    const QPalette &m_palette;
    QRectF m_area;
};

QPointF PlotPainter::placeOf(QPointF value) const
{
    return {m_area.left() + m_area.width() * (value.x() - m_plot.x.low) / (m_plot.x.high - m_plot.x.low),
            m_area.bottom() - m_area.height() * (value.y() - m_plot.y.low) / (m_plot.y.high - m_plot.y.low)};
}

QRectF PlotPainter::paint()
{
    QFont small = m_painter.font();
    small.setPointSizeF(0.87 * small.pointSizeF());
    m_painter.setFont(small);

    const QFontMetricsF metrics(small);
    qreal labelWidth = 0;
    for (const Tick &tick : m_plot.y.ticks)
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(tick.label));
    const qreal legendTop = paintLegend();
    m_area = QRectF(QPointF(plotPadding + labelWidth + 5, plotPadding + 1.4 * metrics.height()),
                    QPointF(m_size.width() - 1.4 * plotPadding, legendTop - 2.7 * metrics.height()))
                 .toRect();
    paintAxes();

    m_painter.setClipRect(m_area.adjusted(-6, -6, 6, 6));
    for (const Plot::Series &series : m_plot.series) {
        QList<QPointF> places;
        for (const QPointF value : series.points)
            places.append(placeOf(value));
        paintSeries(m_painter, series, places, places);
    }
    return m_area;
}

/// In columns along the bottom. Returns its top.
qreal PlotPainter::paintLegend() const
{
    constexpr qreal sampleWidth = 28;
    const QFontMetricsF metrics(m_painter.font());
    qreal columnWidth = 1;
    for (const Plot::Series &series : m_plot.series)
        columnWidth = std::max(columnWidth, sampleWidth + 14 + metrics.horizontalAdvance(series.name));
    const int columns = std::max(1, static_cast<int>((m_size.width() - plotPadding) / columnWidth));
    const int rows = static_cast<int>(m_plot.series.size() + columns - 1) / columns;
    const qreal top = m_size.height() - 0.7 * plotPadding - rows * metrics.height();
    for (int index = 0; index < m_plot.series.size(); ++index) {
        const auto [column, row] = std::div(index, rows);
        const QPointF start(plotPadding + column * columnWidth, top + (row + 0.5) * metrics.height());
        const QPointF end = start + QPointF(sampleWidth, 0);
        paintSeries(m_painter, m_plot.series[index], {start, end}, {(start + end) / 2});
        m_painter.setPen(m_palette.color(QPalette::Text));
        m_painter.drawText(end + QPointF(5, metrics.capHeight() / 2), m_plot.series[index].name);
    }
    return top;
}

void PlotPainter::paintAxes() const
{
    const QFontMetricsF metrics(m_painter.font());
    const QBrush grid = m_palette.midlight();
    m_painter.setPen(m_palette.color(QPalette::PlaceholderText));
    for (const Tick &tick : m_plot.y.ticks) {
        const int y = qRound(placeOf({0, tick.at}).y());
        m_painter.fillRect(QRectF(m_area.left(), y, m_area.width(), 1), grid);
        m_painter.drawText(
            QPointF(m_area.left() - 5 - metrics.horizontalAdvance(tick.label), y + metrics.capHeight() / 2),
            tick.label);
    }
    qreal taken = 0;
    for (const Tick &tick : m_plot.x.ticks) {
        const int x = qRound(placeOf({tick.at, 0}).x());
        m_painter.fillRect(QRectF(x, m_area.top(), 1, m_area.height()), grid);
        const qreal labelWidth = metrics.horizontalAdvance(tick.label);
        if (const qreal left = std::min(x - labelWidth / 2, m_size.width() - labelWidth - 3); left > taken) {
            m_painter.drawText(QPointF(left, m_area.bottom() + 4 + metrics.ascent()), tick.label);
            taken = left + labelWidth + 6;
        }
    }
    m_painter.drawText(QPointF(plotPadding, 0.7 * plotPadding + metrics.ascent()),
                       metrics.elidedText(m_plot.y.title, Qt::ElideRight, m_size.width() - 2 * plotPadding));
    m_painter.drawText(QRectF(m_area.left(), m_area.bottom() + 4 + metrics.height(), m_area.width(), metrics.height()),
                       Qt::AlignCenter, m_plot.x.title);
}

} // namespace

QRectF paintPlot(QPainter &painter, QSize size, const Plot &plot, const QPalette &palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF area = PlotPainter(painter, size, plot, palette).paint();
    painter.restore();
    return area;
}

} // namespace liberty::ui
