#include "ui/board/Legend.h"

#include "ui/board/Wood.h"
#include "ui/common/Text.h"

#include <QHelpEvent>
#include <QToolTip>

namespace liberty::ui {
namespace {

constexpr int sampleGap = 5;
constexpr int entryGap = 14;

} // namespace

Legend::Legend()
{
    setAccessibleName(tr("Legend"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::setOverlays(const Overlays &overlays)
{
    m_entries.clear();
    for (const Overlay *overlay : overlays)
        m_entries.append(overlay->legend());
    QStringList names;
    for (const LegendEntry &entry : std::as_const(m_entries))
        names.append(entry.name);
    setAccessibleDescription(names.join(", "));
    updateGeometry();
    update();
}

int Legend::rowHeight() const
{
    return fontMetrics().height() * 3 / 2 + 2;
}

QList<QRect> Legend::placesFor(int width) const
{
    QList<QRect> places;
    qsizetype rowStart = 0;
    const auto centreRow = [&] {
        for (const int shift = (width - places.back().right()) / 2; rowStart < places.size(); ++rowStart)
            places[rowStart].translate(shift, 0);
    };
    QPoint next;
    for (const LegendEntry &entry : m_entries) {
        const QSize size(rowHeight() + sampleGap + fontMetrics().horizontalAdvance(entry.name), rowHeight());
        if (next.x() > 0 && next.x() + size.width() > width) {
            centreRow();
            next = {0, next.y() + rowHeight()};
        }
        places.append({next, size});
        next.rx() += size.width() + entryGap;
    }
    if (!places.isEmpty())
        centreRow();
    return places;
}

int Legend::heightForWidth(int width) const
{
    return m_entries.isEmpty() ? rowHeight() : placesFor(width).back().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QList<QRect> places = placesFor(width());
    for (qsizetype i = 0; i < places.size(); ++i) {
        const QRectF cell(places[i].topLeft() + QPoint(1, 1), QSize(rowHeight() - 2, rowHeight() - 2));
        painter.save();
        painter.setPen(Qt::NoPen);
        painter.setBrush(woodColour);
        painter.drawRoundedRect(cell, 4, 4);
        m_entries[i].sample(painter, cell);
        painter.restore();
        painter.drawText(places[i], Qt::AlignRight | Qt::AlignVCenter, m_entries[i].name);
    }
}

bool Legend::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QList<QRect> places = placesFor(width());
    for (qsizetype i = 0; i < places.size(); ++i)
        if (places[i].contains(help->pos()))
            QToolTip::showText(help->globalPos(), toolTipText(m_entries[i].explanation), this, places[i]);
    return true;
}

} // namespace liberty::ui
