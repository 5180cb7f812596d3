#include "ui/board/OverlayBar.h"

#include "ui/common/Widgets.h"

#include <QBoxLayout>

namespace liberty::ui {

OverlayBar::OverlayBar(QWidget *owner) : QWidget(owner), m_owner(owner), m_layout(new QHBoxLayout(this))
{
    setAccessibleName(tr("Overlays"));
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(2);
    setStyleSheet("QToolButton { padding: 4px 0; }"); // The game tree shares this row.
}

QAction *OverlayBar::add(const char *id, std::unique_ptr<Overlay> overlay, bool isOn)
{
    QAction *toggle = makeAction(m_owner, overlay->name(), Qt::Key_1 + static_cast<int>(m_toggles.size()), [] {});
    toggle->setObjectName(id);
    toggle->setCheckable(true);
    toggle->setChecked(isOn);
    explain(toggle, overlay->explanation());
    connect(toggle, &QAction::toggled, this, &OverlayBar::changed);
    m_layout->addWidget(makeButton(toggle, Qt::ToolButtonTextOnly));
    m_toggles.append(toggle);
    m_optional.push_back(std::move(overlay));
    emit changed();
    return toggle;
}

void OverlayBar::addPermanent(std::unique_ptr<Overlay> overlay)
{
    m_permanent.push_back(std::move(overlay));
    emit changed();
}

Overlays OverlayBar::active() const
{
    Overlays overlays;
    for (qsizetype i = 0; i < m_toggles.size(); ++i)
        if (m_toggles[i]->isChecked())
            overlays.push_back(m_optional[i].get());
    for (const auto &overlay : m_permanent)
        overlays.push_back(overlay.get());
    return overlays;
}

} // namespace liberty::ui
