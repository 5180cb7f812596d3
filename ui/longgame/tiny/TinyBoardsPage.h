#pragma once

#include "ui/common/Workspace.h"
#include "ui/longgame/tiny/HandGameOverlay.h"

class QComboBox;
class QLabel;
class QMenu;

namespace liberty::ui {

class BoardView;
class Engine;
class GameGraphView;
class HandGameBar;
class Legend;
class RecordsPanel;

/// Go on the smallest grids and on complete graphs: play for the longest game by hand, against the search.
class TinyBoardsPage : public Workspace {
    Q_OBJECT
public:
    explicit TinyBoardsPage(Engine &engine);

    QString title() const override { return tr("Tiny boards"); }
    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    QUndoStack *undoStack() override { return &m_hand.undoStack(); }
    void setProjector(bool isOn) override;

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void makeActions();
    QWidget *makeToolRow();
    void buildLayout();
    void followSetting();
    void followGame();
    void changeRules();
    void tryTurn(tiny::Turn turn);
    void pasteMoves();

    HandGame m_hand;
    std::vector<Board> m_boards;
    HandGameOverlay m_overlay{m_hand};
    std::unique_ptr<Overlay> m_graphSigns;
    bool m_hasBegun = false;

    BoardView *m_view;
    GameGraphView *m_graph;
    Legend *m_legend;
    QLabel *m_subtitle;
    HandGameBar *m_bar;
    RecordsPanel *m_records;
    QWidget *m_tools = nullptr;
    QComboBox *m_boardChoice;
    QComboBox *m_koChoice;
    QAction *m_suicide;
    QAction *m_new = nullptr;
    QAction *m_pass = nullptr;
    QMenu *m_examples;
    QMenu *m_send;
    QList<QAction *> m_editActions;
};

} // namespace liberty::ui
