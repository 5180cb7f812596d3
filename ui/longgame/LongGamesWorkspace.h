#pragma once

#include "ui/common/Workspace.h"

class QTabWidget;

namespace liberty::ui {

class Engine;

/// Holds the pages about the length of a game of Go, and speaks for the one on show.
class LongGamesWorkspace : public Workspace {
    Q_OBJECT
public:
    explicit LongGamesWorkspace(Engine &engine);
    ~LongGamesWorkspace() override;

    QString title() const override { return tr("Long games"); }
    QString help() const override { return page().help(); }
    QList<QAction *> actionsFor(Menu menu) const override { return page().actionsFor(menu); }
    QUndoStack *undoStack() override { return page().undoStack(); }
    void setProjector(bool isOn) override;

private:
    Workspace &page() const;
    void addPage(Workspace *page);

    QTabWidget *m_pages;
};

} // namespace liberty::ui
