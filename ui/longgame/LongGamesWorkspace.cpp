#include "ui/longgame/LongGamesWorkspace.h"

#include "ui/longgame/ConstructionsPage.h"
#include "ui/longgame/tiny/LegalPositionsPage.h"
#include "ui/longgame/tiny/TinyBoardsPage.h"

#include <QBoxLayout>
#include <QTabBar>
#include <QTabWidget>

namespace liberty::ui {

LongGamesWorkspace::LongGamesWorkspace(Engine &engine) : m_pages(new QTabWidget)
{
    m_pages->setObjectName("longGamesPages");
    m_pages->setAccessibleName(tr("Pages"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_pages);
    connect(m_pages, &QTabWidget::currentChanged, this, [this] {
        setFocusProxy(&page());
        emit pageChanged();
    });
    addPage(new ConstructionsPage(engine));
    addPage(new TinyBoardsPage(engine));
    addPage(new LegalPositionsPage(engine));
}

LongGamesWorkspace::~LongGamesWorkspace()
{
    m_pages->disconnect(this);
}

Workspace &LongGamesWorkspace::page() const
{
    return *static_cast<Workspace *>(m_pages->currentWidget());
}

void LongGamesWorkspace::addPage(Workspace *page)
{
    connect(page, &Workspace::handedOver, this, &Workspace::handedOver);
    m_pages->addTab(page, page->title());
}

void LongGamesWorkspace::setProjector(bool isOn)
{
    m_pages->tabBar()->setVisible(!isOn);
    page().setProjector(isOn);
}

} // namespace liberty::ui
