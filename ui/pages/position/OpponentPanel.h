#pragma once

#include "ui/pages/play/Opponent.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace liberty::ui {

class Badge;
class GamePane;
class ShareBar;

/// Stands in place of the analysis during a game against the program: whose turn it is, who is ahead, and the settings.
class OpponentPanel : public QWidget {
    Q_OBJECT
public:
    /// The keys work whenever `pane` is on show, so they work on a projector too.
    OpponentPanel(Opponent &opponent, GamePane &pane);

    QList<QAction *> menuActions() const { return {m_findHint, m_takeBack, m_resume, m_setUp}; }

private:
    void buildLayout();
    QLayout *makeSettings();
    void refresh();
    void refreshForecast();
    QString headline() const;
    QString story() const;
    QString hintText() const;
    QString nameOf(const Move &move) const;

    Opponent &m_opponent;
    GamePane &m_pane;
    QAction *m_findHint;
    QAction *m_takeBack;
    QAction *m_resume;
    QAction *m_setUp;
    QLabel *m_headline;
    QLabel *m_story;
    QLabel *m_forecast;
    Badge *m_badge;
    ShareBar *m_bar;
    QLabel *m_grounds;
    QLabel *m_mobility;
    QComboBox *m_colour;
    QComboBox *m_level;
    QLabel *m_levelNote;
};

} // namespace liberty::ui
