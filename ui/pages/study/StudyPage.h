#pragma once

#include "core/analysis/Session.h"
#include "ui/pages/Page.h"

class QStackedWidget;
class QTabBar;

namespace liberty::ui {

class CensusBar;
class TablePage;

/// Whole families of boards: censuses of when regions add, the atlases, and tables of values.
class StudyPage : public Page {
    Q_OBJECT
public:
    explicit StudyPage(Session &session);

    QString title() const override { return tr("Study"); }
    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    void setProjector(bool isOn) override;

private:
    /// `bar` holds the page's census, if it has one.
    template <class Sheet>
    void addPage(const QString &title, Sheet *page, CensusBar *bar);
    CensusBar *currentBar() const;
    void followPage();

    QTabBar *m_tabs;
    CensusBar *m_placements;
    CensusBar *m_walls;
    TablePage *m_table;
    QStackedWidget *m_pages;
    QList<CensusBar *> m_barOfPage;
    QList<QAction *> m_pageActions;
    QAction *m_copy = nullptr;
};

} // namespace liberty::ui
