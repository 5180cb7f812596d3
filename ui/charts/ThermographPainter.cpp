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
    ThermographPainter(QPainter &painter, const QRectF &area, std::span<const NamedThermograph> graphs,
                       const QPalette &palette)
        : m_painter(painter),
          m_graphs(graphs),
          m_palette(palette),
          m_metrics(painter.font()),
          m_plot(area.adjusted(10, 6, -10, -m_metrics.height() - 8))
    {
        if (graphs.size() > 1) // Room for the key.
            m_plot.adjust(0, static_cast<qreal>(graphs.size()) * m_metrics.height() + 6, 0, 0);
        cgt::Dyadic greatest = graphs.front().graph.mean;
        cgt::Dyadic least = greatest;
        for (const auto &[name, graph] : graphs) {
            greatest = std::max(greatest, graph.left.at(0));
            least = std::min(least, graph.right.at(0));
            m_peak = std::max(m_peak, graph.temperature);
        }
        m_middle = (greatest.toDouble() + least.toDouble()) / 2;
        // One scale for both axes keeps the slanting pieces at 45 degrees.
        const double height = m_peak > 0 ? m_peak.toDouble() : 1;
        const double width = std::max(height, greatest.toDouble() - least.toDouble());
        m_scale = std::min(0.72 * m_plot.height() / height, 0.7 * m_plot.width() / width);
        // In a tall frame, the masts would be most of the picture.
        const qreal spare = m_plot.height() - std::max(height * m_scale / 0.6, 12 * m_metrics.height());
        if (spare > 0)
            m_plot.adjust(0, spare / 2, 0, -spare / 2);
    }

    void paint()
    {
        paintAxis();
        if (m_graphs.size() == 1)
            paintAlone(m_graphs.front().graph);
        else
            paintTogether();
    }

private:
    void paintTogether()
    {
        constexpr std::array inks{ink::blue, ink::vermilion, ink::green, ink::purple, ink::orange};
        constexpr std::array styles{Qt::SolidLine, Qt::DashLine, Qt::DotLine, Qt::DashDotLine};
        for (std::size_t index = 0; index < m_graphs.size(); ++index) {
            const auto &[name, graph] = m_graphs[index];
            const QColor colour = readable(inks[index % inks.size()], m_palette);
            m_painter.setPen(QPen(colour, 2.5, styles[index % styles.size()], Qt::RoundCap, Qt::RoundJoin));
            m_painter.drawPolyline(wallOf(graph, graph.left) << QPointF(placeOf(graph.mean, 0).x(), m_plot.top()));
            m_painter.drawPolyline(wallOf(graph, graph.right));
            const QPointF key(m_plot.left(),
                              m_plot.top() - 6 -
                                  (static_cast<qreal>(m_graphs.size() - index) - 0.5) * m_metrics.height());
            m_painter.drawLine(key, key + QPointF(24, 0));
            const QString text =
                tr("%1: mean %2, temperature %3").arg(name, numberText(graph.mean), numberText(graph.temperature));
            label(key + QPointF(32, 0), Qt::AlignLeft, m_metrics.elidedText(text, Qt::ElideRight, m_plot.width() - 32),
                  colour);
        }
    }

    void paintAlone(const cgt::Thermograph &graph)
    {
        const QPolygonF left = wallOf(graph, graph.left);
        QPolygonF right = wallOf(graph, graph.right);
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
        paintMast(graph);
        if (m_peak > 0) {
            label(left.front() + QPointF(-8, -m_metrics.height() / 2 - 2), Qt::AlignRight, tr("Black starts"), leftInk);
            label(right.back() + QPointF(8, -m_metrics.height() / 2 - 2), Qt::AlignLeft, tr("White starts"), rightInk);
        }
    }

    QPointF placeOf(cgt::Dyadic value, cgt::Dyadic temperature) const
    {
        return {m_plot.center().x() - (value.toDouble() - m_middle) * m_scale,
                m_plot.bottom() - temperature.toDouble() * m_scale};
    }

    QPolygonF wallOf(const cgt::Thermograph &graph, const cgt::Wall &wall) const
    {
        QPolygonF line;
        for (const cgt::Wall::Piece &piece : wall.pieces())
            line.append(placeOf(piece.value, piece.temperature));
        line.append(placeOf(graph.mean, std::max(graph.temperature, {})));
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
            std::ranges::any_of(m_taken,
                                [&](const QRectF &taken) { return taken.intersects(box.adjusted(0, 1, 0, -1)); }))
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
        for (const auto &[name, graph] : m_graphs)
            for (const cgt::Dyadic value : {graph.left.at(0), graph.right.at(0), graph.mean}) {
                const QPointF foot = placeOf(value, 0);
                m_painter.setPen(QPen(m_palette.color(QPalette::Dark), 1));
                m_painter.drawLine(foot, foot + QPointF(0, 4));
                label({foot.x(), labelY}, Qt::AlignHCenter, numberText(value), m_palette.color(QPalette::Text));
            }
        label({m_plot.left(), labelY}, Qt::AlignLeft, tr("← for Black"), quiet);
        label({m_plot.right(), labelY}, Qt::AlignRight, tr("for White →"), quiet);
    }

    void paintMast(const cgt::Thermograph &graph)
    {
        const QColor quiet = m_palette.color(QPalette::PlaceholderText);
        const QPointF foot = placeOf(graph.mean, m_peak);
        const QPointF top(foot.x(), m_plot.top());
        if (m_peak > 0) {
            m_painter.setPen(QPen(m_palette.color(QPalette::Dark), 1, Qt::DotLine));
            m_painter.drawLine(QPointF(m_plot.left(), foot.y()), foot);
            m_painter.drawLine(foot, placeOf(graph.mean, 0));
            label({m_plot.left(), foot.y() - m_metrics.height() / 2 - 1}, Qt::AlignLeft,
                  tr("temperature %1").arg(numberText(m_peak)), quiet);
        }
        m_painter.setPen(QPen(m_palette.color(QPalette::Text), 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawLine(foot, top);
        m_painter.drawPolyline(QPolygonF({top + QPointF(-4, 6), top, top + QPointF(4, 6)}));
        label(top + QPointF(10, m_metrics.height() / 2), Qt::AlignLeft, tr("mean %1").arg(numberText(graph.mean)),
              quiet);
    }

    QPainter &m_painter;
    std::span<const NamedThermograph> m_graphs;
    const QPalette &m_palette;
    QFontMetricsF m_metrics;
    QRectF m_plot;
    cgt::Dyadic m_peak;
    double m_middle = 0;
    double m_scale = 1;
    QList<QRectF> m_taken;
};

} // namespace

void paintThermograph(QPainter &painter, const QRectF &area, const cgt::Thermograph &graph, const QPalette &palette)
{
    paintThermographs(painter, area, std::array{NamedThermograph{{}, graph}}, palette);
}

void paintThermographs(QPainter &painter, const QRectF &area, std::span<const NamedThermograph> graphs,
                       const QPalette &palette)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    ThermographPainter(painter, area, graphs, palette).paint();
    painter.restore();
}

} // namespace liberty::ui
