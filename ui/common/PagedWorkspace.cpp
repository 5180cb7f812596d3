#include "ui/common/PagedWorkspace.h"

#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace liberty::ui {

PagedWorkspace::PagedWorkspace() : m_tabs(new QTabWidget)
{
    m_pageActions.append(makeSeparator(this));
    m_tabs->setAccessibleName(tr("Pages"));
    (new QVBoxLayout(this))->addWidget(m_tabs);
    layout()->setContentsMargins({});
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int index) {
        setFocusProxy(m_tabs->widget(index));
        emit pageChanged();
    });
}

PagedWorkspace::~PagedWorkspace()
{
    m_tabs->disconnect(this);
}

QList<QAction *> PagedWorkspace::actionsFor(Menu menu) const
{
    return menu == Menu::View ? page().actionsFor(menu) + m_pageActions : page().actionsFor(menu);
}

void PagedWorkspace::setProjector(bool isOn)
{
    m_tabs->tabBar()->setVisible(!isOn);
    page().setProjector(isOn);
}

bool PagedWorkspace::receive(const Handover &handover)
{
    for (int index = 0; index < m_tabs->count(); ++index)
        if (static_cast<Workspace *>(m_tabs->widget(index))->receive(handover)) {
            m_tabs->setCurrentIndex(index);
            return true;
        }
    return false;
}

void PagedWorkspace::addPage(Workspace *page)
{
    connect(page, &Workspace::handedOver, this, &Workspace::handedOver);
    const int index = m_tabs->addTab(page, page->title());
    m_pageActions.append(makeAction(this, page->title(), Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                                    [this, index] { m_tabs->setCurrentIndex(index); }));
}

Workspace &PagedWorkspace::page() const
{
    return *static_cast<Workspace *>(m_tabs->currentWidget());
}

} // namespace liberty::ui
