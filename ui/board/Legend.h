#pragma once

#include "ui/board/Overlay.h"

#include <QWidget>

namespace liberty::ui {

QList<LegendEntry> legendOf(const Overlays &overlays);

/// Paints centred rows from the top of `area`, with the painter's font and pen. Returns the height that they took.
int paintLegend(QPainter &painter, const QList<LegendEntry> &entries, const QRect &area);

/// The signs of the overlays that are on, in rows that wrap. A tooltip explains each.
class Legend : public QWidget {
    Q_OBJECT
public:
    Legend();

    const QList<LegendEntry> &entries() const { return m_entries; }
    void setOverlays(const Overlays &overlays);
    /// Large enough to read across a room.
    void setProjector(bool isOn);

    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent *event) override;
    bool event(QEvent *event) override;

private:
    QList<LegendEntry> m_entries;
};

} // namespace liberty::ui
