#pragma once

#include "core/longgame/tiny/TinyGame.h"
#include "ui/documents/Document.h"

namespace liberty::ui {

namespace tiny = longgame::tiny;

/// A document read as one line of play on a tiny board, under the rules that it names.
class HandGame : public QObject {
    Q_OBJECT
public:
    explicit HandGame(Document &document);

    /// Up to the move on show.
    const tiny::TinyGame &game() const { return m_game; }
    const Board &board() const { return m_game.board(); }
    tiny::TinyRules rules() const { return m_game.rules(); }
    int move() const { return static_cast<int>(m_game.turns().size()); }
    int lastMove() const { return static_cast<int>(m_line.size()); }
    const tiny::Turns &line() const { return m_line; }

    /// Shows a legal line on this board at that move. It can be undone.
    void open(tiny::TinyRules rules, const tiny::Turns &line, int move);
    /// Keeps as much of the line as the rules allow, and says why if that is not all.
    std::optional<Message> openWhatIsLegal(tiny::TinyRules rules, const tiny::Turns &line, int move);
    /// Legal turns from the move on show. If they leave the line, they replace the rest of it.
    void play(const tiny::Turns &turns);
    /// The stone, after a pass if it is not that colour's turn. Nothing if the rules refuse it.
    std::optional<tiny::Turns> turnsFor(Stone stone) const;
    void goTo(int move) { m_document.goToDepth(move); }

signals:
    /// The board or the rules. changed() follows.
    void settingChanged();
    void changed();

private:
    void replace(tiny::TinyRules rules, const tiny::Turns &line, int move, const QString &description);
    void follow();

    Document &m_document;

    tiny::TinyGame m_game;
    tiny::Turns m_line;
    std::optional<std::uint64_t> m_readRevision;
};

} // namespace liberty::ui
