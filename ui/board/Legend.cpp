#include "ui/board/Legend.h"

#include "ui/board/Wood.h"
#include "ui/common/Text.h"

#include <QHelpEvent>
#include <QToolTip>

namespace liberty::ui {
namespace {

constexpr int sampleGap = 5;
constexpr int entryGap = 14;

int legendRowHeight(const QFontMetrics &metrics)
{
    return metrics.height() * 3 / 2 + 2;
}

QList<QRect> legendPlaces(const QList<LegendEntry> &entries, const QFontMetrics &metrics, int width)
{
    const int rowHeight = legendRowHeight(metrics);
    QList<QRect> places;
    qsizetype rowStart = 0;
    const auto centreRow = [&] {
        for (const int shift = (width - places.back().right()) / 2; rowStart < places.size(); ++rowStart)
            places[rowStart].translate(shift, 0);
    };
    QPoint next;
    for (const LegendEntry &entry : entries) {
        const QSize size(rowHeight + sampleGap + metrics.horizontalAdvance(entry.name), rowHeight);
        if (next.x() > 0 && next.x() + size.width() > width) {
            centreRow();
            next = {0, next.y() + rowHeight};
        }
        places.append({next, size});
        next.rx() += size.width() + entryGap;
    }
    if (!places.isEmpty())
        centreRow();
    return places;
}

} // namespace

QList<LegendEntry> legendOf(const Overlays &overlays)
{
    QList<LegendEntry> entries;
    for (const Overlay *overlay : overlays)
        entries.append(overlay->legend());
    return entries;
}

int paintLegend(QPainter &painter, const QList<LegendEntry> &entries, const QRect &area)
{
    painter.setRenderHint(QPainter::Antialiasing);
    const QList<QRect> places = legendPlaces(entries, painter.fontMetrics(), area.width());
    for (qsizetype i = 0; i < places.size(); ++i) {
        const QRect place = places[i].translated(area.topLeft());
        const QRectF cell(place.topLeft() + QPoint(1, 1), QSize(place.height() - 2, place.height() - 2));
        painter.save();
        painter.setPen(Qt::NoPen);
        painter.setBrush(groundFor(painter));
        painter.drawRoundedRect(cell, 4, 4);
        entries[i].sample(painter, cell);
        painter.restore();
        painter.drawText(place, Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip, entries[i].name);
    }
    return places.isEmpty() ? 0 : places.back().bottom() + 1;
}

Legend::Legend()
{
    setAccessibleName(tr("Legend"));
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

void Legend::setOverlays(const Overlays &overlays)
{
    m_entries = legendOf(overlays);
    m_entries.removeIf([](const LegendEntry &entry) { return entry.isForFiguresOnly; });
    QStringList names;
    for (const LegendEntry &entry : std::as_const(m_entries))
        names.append(entry.name);
    setAccessibleDescription(names.join(", "));
    updateGeometry();
    update();
}

void Legend::setProjector(bool isOn)
{
    QFont larger = parentWidget()->font();
    larger.setPointSizeF(larger.pointSizeF() * 1.6);
    setFont(isOn ? larger : QFont());
}

int Legend::heightForWidth(int width) const
{
    return m_entries.isEmpty() ? legendRowHeight(fontMetrics())
                               : legendPlaces(m_entries, fontMetrics(), width).back().bottom() + 1;
}

void Legend::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintLegend(painter, m_entries, rect());
}

bool Legend::event(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const QList<QRect> places = legendPlaces(m_entries, fontMetrics(), width());
    for (qsizetype i = 0; i < places.size(); ++i)
        if (places[i].contains(help->pos()))
            QToolTip::showText(help->globalPos(), toolTipText(m_entries[i].explanation), this, places[i]);
    return true;
}

} // namespace liberty::ui
