#pragma once

#include "ui/pages/play/Opponent.h"

#include <QWidget>

class QLabel;

namespace liberty::ui {

/// The players of a game with their clocks, and its date and result. It is hidden while there are none.
class PlayersBar : public QWidget {
    Q_OBJECT
public:
    /// It takes its place above the board.
    PlayersBar(GamePane &pane, const Opponent &opponent);

private:
    void refresh();
    void refreshClocks();

    const Document &m_document;
    const Opponent &m_opponent;
    ByColour<QLabel *> m_names;
    ByColour<QLabel *> m_clocks;
    QLabel *m_facts;
};

} // namespace liberty::ui
