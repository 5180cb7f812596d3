#pragma once

#include "core/rules/Game.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace liberty::ui {

/// The bowls, and a button for the move that no click on the board can say: to hand a prisoner back, to swap, or to
/// make the next stone red. It hides in a game that has none of these.
class TurnBar : public QWidget {
    Q_OBJECT
public:
    /// The keys work whenever `owner` is on show.
    explicit TurnBar(QWidget *owner);

    void setGame(const Game &game);
    /// Without moves, it shows only the bowls.
    void setTakesMoves(bool takesMoves);
    bool wantsRed() const { return m_red->isChecked(); }
    QList<QAction *> menuActions() const { return {m_return, m_swap, m_red}; }

signals:
    /// It may be illegal.
    void entered(const liberty::Move &move);

private:
    class Bowl;

    void refresh();

    std::optional<Game> m_game;
    bool m_takesMoves = true;
    ByColour<Bowl *> m_bowls;
    ByColour<QLabel *> m_counts;
    QAction *m_return;
    QAction *m_swap;
    QAction *m_red;
    QList<QPushButton *> m_buttons;
};

} // namespace liberty::ui
