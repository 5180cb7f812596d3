#include "ui/charts/ThermographPainter.h"

#include "ui/common/Text.h"
#include "ui/common/Theme.h"

#include <QCoreApplication>
#include <QPainter>

namespace liberty::ui {
namespace {

class ThermographPainter {
    Q_DECLARE_TR_FUNCTIONS(ThermographPainter)
public:
    ThermographPainter(QPainter &painter, const QRectF &area, const cgt::Thermograph &graph, const QPalette &palette)
        : m_painter(painter),
          m_graph(graph),
          m_palette(palette),
          m_metrics(painter.font()),
          m_plot(area.adjusted(10, 6, -10, -m_metrics.height() - 8)),
          m_peak(std::max(graph.temperature, {})),
          m_middle((graph.left.at(0).toDouble() + graph.right.at(0).toDouble()) / 2)
    {
        // One scale for both axes keeps the slanting pieces at 45 degrees.
        const double height = m_peak > 0 ? m_peak.toDouble() : 1;
        const double width = std::max(height, (graph.left.at(0) - graph.right.at(0)).toDouble());
        m_scale = std::min(0.72 * m_plot.height() / height, 0.7 * m_plot.width() / width);
    }

    void paint()
    {
        paintAxis();
        const QPolygonF left = wallOf(m_graph.left);
        QPolygonF right = wallOf(m_graph.right);
        std::ranges::reverse(right);
        const QColor leftInk = readable(ink::blue, m_palette);
        const QColor rightInk = readable(ink::vermilion, m_palette);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(withAlpha(ink::skyBlue, 50));
        m_painter.drawPolygon(left + right);
        m_painter.setPen(QPen(leftInk, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(left);
        m_painter.setPen(QPen(rightInk, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(right);
        paintMast();
        if (m_peak > 0) {
            label(left.front() + QPointF(-8, -m_metrics.height() / 2 - 2), Qt::AlignRight, tr("Black starts"), leftInk);
            label(right.back() + QPointF(8, -m_metrics.height() / 2 - 2), Qt::AlignLeft, tr("White starts"), rightInk);
        }
    }

private:
    QPointF placeOf(cgt::Dyadic value, cgt::Dyadic temperature) const
    {
        return {m_plot.center().x() - (value.toDouble() - m_middle) * m_scale,
                m_plot.bottom() - temperature.toDouble() * m_scale};
    }

    QPolygonF wallOf(const cgt::Wall &wall) const
    {
        QPolygonF line;
        for (const cgt::Wall::Piece &piece : wall.pieces())
            line.append(placeOf(piece.value, piece.temperature));
        line.append(placeOf(m_graph.mean, m_peak));
        return line;
    }

    QRectF boxOf(QPointF anchor, Qt::Alignment side, const QString &text) const
    {
        const qreal width = m_metrics.horizontalAdvance(text) + 2;
        const qreal share = side == Qt::AlignLeft ? 0 : side == Qt::AlignRight ? 1 : 0.5;
        return {anchor.x() - share * width, anchor.y() - m_metrics.height() / 2, width, m_metrics.height()};
    }

    /// A label that would leave the picture or cover another is left out.
    void label(QPointF anchor, Qt::Alignment side, const QString &text, const QColor &colour)
    {
        const QRectF box = boxOf(anchor, side, text);
        if (box.left() < m_plot.left() - 10 || box.right() > m_plot.right() + 10 ||
            std::ranges::any_of(m_taken, [&](const QRectF &taken) { return taken.intersects(box); }))
            return;
        m_taken.append(box.adjusted(-4, 0, 4, 0));
        m_painter.setPen(colour);
        m_painter.drawText(box, Qt::AlignCenter, text);
    }

    void paintAxis()
    {
        const QColor quiet = m_palette.color(QPalette::PlaceholderText);
        const qreal labelY = m_plot.bottom() + 6 + m_metrics.height() / 2;
        m_painter.setPen(QPen(m_palette.color(QPalette::Dark), 1));
        m_painter.drawLine(m_plot.bottomLeft(), m_plot.bottomRight());
        for (const cgt::Dyadic value : {m_graph.left.at(0), m_graph.right.at(0), m_graph.mean}) {
            const QPointF foot = placeOf(value, 0);
            m_painter.setPen(QPen(m_palette.color(QPalette::Dark), 1));
            m_painter.drawLine(foot, foot + QPointF(0, 4));
            label({foot.x(), labelY}, Qt::AlignHCenter, numberText(value), m_palette.color(QPalette::Text));
        }
        label({m_plot.left(), labelY}, Qt::AlignLeft, tr("← for Black"), quiet);
        label({m_plot.right(), labelY}, Qt::AlignRight, tr("for White →"), quiet);
    }

    void paintMast()
    {
        const QColor quiet = m_palette.color(QPalette::PlaceholderText);
        const QPointF foot = placeOf(m_graph.mean, m_peak);
        const QPointF top(foot.x(), m_plot.top());
        if (m_peak > 0) {
            m_painter.setPen(QPen(m_palette.color(QPalette::Dark), 1, Qt::DotLine));
            m_painter.drawLine(QPointF(m_plot.left(), foot.y()), foot);
            m_painter.drawLine(foot, placeOf(m_graph.mean, 0));
            label({m_plot.left(), foot.y() - m_metrics.height() / 2 - 1}, Qt::AlignLeft,
                  tr("temperature %1").arg(numberText(m_peak)), quiet);
        }
        m_painter.setPen(QPen(m_palette.color(QPalette::Text), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawLine(foot, top);
        m_painter.drawPolyline(QPolygonF({top + QPointF(-4, 6), top, top + QPointF(4, 6)}));
        label(top + QPointF(10, m_metrics.height() / 2), Qt::AlignLeft, tr("mean %1").arg(numberText(m_graph.mean)),
              quiet);
    }

    QPainter &m_painter;
    const cgt::Thermograph &m_graph;
    const QPalette &m_palette;
    QFontMetricsF m_metrics;
    QRectF m_plot;
    cgt::Dyadic m_peak;
    double m_middle;
    double m_scale = 1;
    QList<QRectF> m_taken;
};

} // namespace

void paintThermograph(QPainter &painter, const QRectF &area, const cgt::Thermograph &graph, const QPalette &palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ThermographPainter(painter, area, graph, palette).paint();
    painter.restore();
}

} // namespace liberty::ui
