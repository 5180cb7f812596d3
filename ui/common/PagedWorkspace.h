#pragma once

#include "ui/common/Workspace.h"

class QTabWidget;

namespace liberty::ui {

/// A workspace with inner tabs, each a workspace of its own. It speaks for the one on show.
class PagedWorkspace : public Workspace {
    Q_OBJECT
public:
    PagedWorkspace();
    ~PagedWorkspace() override;

    QString help() const override { return page().help(); }
    QList<QAction *> actionsFor(Menu menu) const override;
    QUndoStack *undoStack() override { return page().undoStack(); }
    void setProjector(bool isOn) override;
    /// Shows the page that receives it.
    bool receive(const Handover &handover) override;

protected:
    void addPage(Workspace *page);

private:
    Workspace &page() const;

    QTabWidget *m_tabs;
    QList<QAction *> m_pageActions;
};

} // namespace liberty::ui
