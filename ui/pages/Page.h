#pragma once

#include "core/games/Registry.h"
#include "ui/common/Menu.h"
#include "ui/documents/Document.h"
#include "ui/replay/ReplayFrames.h"

#include <QWidget>

class QAbstractItemView;
class QLabel;
class QSplitter;
class QTabBar;

namespace liberty::ui {

class BoardView;
class FigureSource;
class GamePane;
class OverlayBar;

/// The game that endings are counted in: no-pass Go.
const Rules &eyeFillingGame();

/// The position, as a term of a sum. Ordinary Go has no winner, so it is taken as no-pass Go.
Game asTerm(const Game &game);
/// An empty board or, where stones move, one that is full of them in alternate colours.
Position startingPosition(const Rules &rules, const Board &board);

/// What a tab shows: the view of a document, or a study. The shell knows of a page only what it declares here.
class Page : public QWidget {
    Q_OBJECT

public:
    /// The widgets that the shell works with. Any may be missing, and the export passes over those that are hidden.
    struct Parts {
        BoardView *board = nullptr;
        QList<FigureSource *> figures; ///< Besides the board.
        QList<QAbstractItemView *> tables;
        QList<QLabel *> values; ///< Labels that offer a value to copy, the main one first.

        // The state of these is saved for the next page of this kind, and for the next start.
        QSplitter *splitter = nullptr;
        OverlayBar *overlays = nullptr;
        QTabBar *tabs = nullptr;
    };

    /// A game in another tab.
    struct OpenGame {
        QString title; ///< No two are the same.
        Game game;
    };
    using OpenGames = std::function<std::vector<OpenGame>()>;

    /// Null for a study.
    AnyDocument *anyDocument() const { return m_document; }
    /// Null unless it is a game.
    Document *document() const { return qobject_cast<Document *>(m_document); }
    void setOpenGames(OpenGames games) { m_openGames = std::move(games); }
    const Parts &parts() const { return m_parts; }

    /// For the tab, unless the document has a file. By default the document's rules and size.
    virtual QString title() const;
    /// A short guide in rich text, for F1. The shell adds the keys.
    virtual QString help() const = 0;
    virtual QList<QAction *> actionsFor(Menu menu) const = 0;
    /// Shows only what an audience should see.
    virtual void setProjector(bool isOn) = 0;
    /// The line of play on show, if there is one.
    virtual std::optional<ReplayFrames> replay() const { return std::nullopt; }
    /// What File, New opens from this page. Nothing stands for the window's usual start.
    virtual std::optional<record::GameFile> blank() const { return std::nullopt; }
    /// For the page that lessons are written on: the node on show of another tab.
    virtual void takePosition(const record::GameFile &) {}
    /// For a study with files of its own, which are no documents.
    virtual void openFile(const QString &) {}

signals:
    /// Asks for takePosition().
    void positionWanted();
    /// Asks for a new tab with that game.
    void openRequested(const liberty::record::GameFile &game);
    void sheetRequested(const liberty::calc::Sheet &sheet);
    /// The shell asks again for the actions.
    void actionsChanged();

protected:
    explicit Page(AnyDocument *document = nullptr) : m_document(document) {}

    /// The one that was on show last comes first.
    std::vector<OpenGame> openGames() const { return m_openGames(); }

    /// In a new tab.
    void openPosition(const Rules &rules, const Position &position, Colour toMove = Colour::Black,
                      const RuleOptions &options = {});
    /// Its position, with its bowls.
    void openPosition(const Game &game);
    /// A menu that opens the board's position in a new tab, under other rules.
    QAction *makeSendMenu();

    Parts m_parts;

private:
    AnyDocument *m_document;
    OpenGames m_openGames;
};

/// A page that shows its document in a GamePane.
class GamePage : public Page {
public:
    std::optional<ReplayFrames> replay() const override;
    std::optional<record::GameFile> blank() const override;

protected:
    explicit GamePage(GamePane *pane);

    GamePane *m_pane;
    QAction *m_send;
};

} // namespace liberty::ui
