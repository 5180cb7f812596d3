#pragma once

#include "ui/board/OverlayBar.h"
#include "ui/common/Menu.h"
#include "ui/documents/EditBar.h"
#include "ui/replay/ReplayFrames.h"

class QLabel;
class QMenu;

namespace liberty::ui {

class CommentBox;
class GameTreeView;
class Legend;
class MoveEntry;
class NavigationBar;
class TurnBar;

/// The left side of a page where positions are set up and played: tools, board, overlays and game tree,
/// round one document. It says on the board why a move or a position is illegal.
class GamePane : public QWidget {
    Q_OBJECT
public:
    /// A replay has no tools, and its owner finds places for the comment and the tree.
    enum class Use { Editing, Replay };

    explicit GamePane(Document &document, Use use = Use::Editing);

    Document &document() { return m_document; }
    BoardView &view() { return *m_view; }
    EditBar &editBar() { return *m_editBar; }
    OverlayBar &overlayBar() { return *m_overlayBar; }
    QMenu &examplesMenu() { return *m_examples; }
    CommentBox &commentBox() { return *m_comment; }
    GameTreeView &tree();

    ReplayFrames replay() const;
    QList<QAction *> actionsFor(Menu menu) const;
    /// It stays on a projector.
    void addAboveBoard(QWidget *widget);
    /// Gives the room of the tools to the board, which then takes moves alone.
    void setToolsAside(bool areAside);
    /// Leaves only the board and its legend.
    void setProjector(bool isOn);

    void tryPlay(const Move &move);
    /// `lead` goes before the reason.
    void showRefusal(const Move &move, const QString &lead = {});
    /// False if the position is legal.
    bool showFault();

signals:
    /// With the Play tool. It is for the page to pass on to tryPlay().
    void moveEntered(const liberty::Move &move);
    void played();

private:
    void followDocument();
    void showFoul();
    QWidget *makeTools();
    void makeEditActions();
    void showCommentsIfAny();
    void transform(const Symmetry &symmetry, const QString &description);
    void swapColours();
    void copy();

    Document &m_document;

    BoardView *m_view;
    EditBar *m_editBar = nullptr;
    OverlayBar *m_overlayBar;
    Legend *m_legend;
    QLabel *m_foul;
    MoveEntry *m_entry = nullptr;
    TurnBar *m_turnBar;
    const Rules *m_rulesOfLegend = nullptr;
    NavigationBar *m_navigation;
    CommentBox *m_comment;
    QMenu *m_examples = nullptr;
    QWidget *m_tools = nullptr;
    bool m_areToolsAside = false;
    QList<QAction *> m_editActions;
};

} // namespace liberty::ui
