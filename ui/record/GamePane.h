#pragma once

#include "ui/board/OverlayBar.h"
#include "ui/common/Workspace.h"
#include "ui/record/EditBar.h"

class QMenu;
class QToolButton;

namespace liberty::ui {

class Legend;
class NavigationBar;

/// The left side of a workspace where positions are set up and played: tools, board, overlays and game tree,
/// round one document. It knows no rules.
class GamePane : public QWidget {
    Q_OBJECT
public:
    /// Throws InputError if a pasted position is illegal in the workspace's game.
    using Validator = std::function<void(const Position &)>;

    GamePane(const Position &start, Validator validator);

    Document &document() { return m_document; }
    BoardView &view() { return *m_view; }
    EditBar &editBar() { return *m_editBar; }
    OverlayBar &overlayBar() { return *m_overlayBar; }
    QMenu &examplesMenu() { return *m_examples; }

    /// Starts a new game from this position. Undo brings the old one back.
    void open(const Position &position, Colour toMove = Colour::Black);
    QList<QAction *> actionsFor(Menu menu) const;
    /// Leaves only the board and its legend.
    void setProjector(bool isOn);

private:
    void makeEditActions();
    void transform(const Symmetry &symmetry, const QString &description);
    void copy();
    void paste();

    Document m_document;
    Validator m_validator;
    BoardView *m_view;
    EditBar *m_editBar;
    OverlayBar *m_overlayBar;
    Legend *m_legend;
    NavigationBar *m_navigation;
    QMenu *m_examples;
    QToolButton *m_examplesButton;
    QAction *m_new;
    QList<QAction *> m_editActions;
};

} // namespace liberty::ui
