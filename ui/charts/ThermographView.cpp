#include "ui/charts/ThermographView.h"

#include "ui/common/Text.h"

#include <QPainter>

namespace liberty::ui {

ThermographView::ThermographView()
{
    setAccessibleName(tr("Thermograph"));
    setToolTip(toolTipText(tr("The thermograph shows where play stops when each move is taxed by the height. "
                              "At the temperature it no longer matters who starts, and both walls reach the mean.")));
}

void ThermographView::setThermograph(std::optional<cgt::Thermograph> graph)
{
    setThermographs(graph ? std::vector{NamedThermograph{{}, std::move(*graph)}} : std::vector<NamedThermograph>());
}

void ThermographView::setThermographs(std::vector<NamedThermograph> graphs)
{
    constexpr std::size_t mostGraphs = 8;
    m_graphs = std::move(graphs);
    m_graphs.resize(std::min(m_graphs.size(), mostGraphs));
    update();
}

void ThermographView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 8, 8);
    if (!m_graphs.empty()) {
        paintThermographs(painter, QRectF(rect()).adjusted(2, 4, -2, -2), m_graphs, palette());
    } else {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("The thermograph comes with the value."));
    }
}

QString ThermographView::figureName() const
{
    return m_graphs.empty() ? QString() : accessibleName();
}

void ThermographView::paintFigure(QPainter &painter, const QPalette &palette) const
{
    paintThermographs(painter, thermographFigureArea, m_graphs, palette);
}

} // namespace liberty::ui
