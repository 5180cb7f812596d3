#include "ui/charts/LinePlot.h"

#include <QMouseEvent>

namespace liberty::ui {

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

void LinePlot::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.drawPixmap(0, 0, m_still.of(*this, [this](QPainter &still) { paintStill(still); }));
    if (!m_cursor)
        return;
    const qreal share = (*m_cursor - m_plot.x.low) / (m_plot.x.high - m_plot.x.low);
    painter.fillRect(QRectF(m_area.left() + share * m_area.width(), m_area.top(), 1, m_area.height()),
                     palette().text());
}

void LinePlot::paintStill(QPainter &painter)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().base());
    painter.drawRoundedRect(rect(), 8, 8);
    m_area = paintPlot(painter, size(), m_plot, palette());
}

QString LinePlot::figureName() const
{
    return m_plot.series.isEmpty() ? QString() : accessibleName();
}

void LinePlot::paintFigure(QPainter &painter, const QPalette &palette) const
{
    paintPlot(painter, {580, 400}, m_plot, palette);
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
