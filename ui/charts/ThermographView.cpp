#include "ui/charts/ThermographView.h"

#include "ui/charts/ThermographPainter.h"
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
    m_graph = std::move(graph);
    update();
}

void ThermographView::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 8, 8);
    if (m_graph) {
        paintThermograph(painter, QRectF(rect()).adjusted(2, 4, -2, -2), *m_graph, palette());
    } else {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap, tr("The thermograph comes with the value."));
    }
}

QString ThermographView::figureName() const
{
    return m_graph ? accessibleName() : QString();
}

void ThermographView::paintFigure(QPainter &painter, const QPalette &palette) const
{
    paintThermograph(painter, thermographFigureArea, *m_graph, palette);
}

} // namespace liberty::ui
