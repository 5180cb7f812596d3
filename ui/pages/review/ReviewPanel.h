#pragma once

#include "ui/pages/play/Opponent.h"
#include "ui/pages/review/GameReview.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QTreeWidget;

namespace liberty::ui {

class Badge;
class ReviewGraph;

/// The review of a whole game, under any rules: its graph, its mistakes and where it was lost.
/// The page shows it in place of its other panels while toggle() is checked.
class ReviewPanel : public QWidget {
    Q_OBJECT
public:
    /// The keys work whenever `pane` is on show.
    ReviewPanel(Session &session, GamePane &pane, Opponent &opponent);

    QAction *toggle() const { return m_toggle; }
    bool isOn() const;
    QList<QAction *> menuActions() const { return {m_toggle, m_previous, m_next, m_tryAgain}; }
    ReviewGraph *graph() const { return m_graph; }
    QTreeWidget *table() const { return m_table; }
    void reportTo(JobStatus &status);
    /// Turns it on if the record comes with an analysis.
    void showIfStored();
    void setProjector(bool isOn);

private:
    void buildLayout();
    void setOn(bool isOn);
    std::optional<review::JudgedMove> mistakeTowards(int direction) const;
    void goToMistake(int direction);
    void tryAgain();
    void refresh();
    void refreshTable();
    QString story() const;
    QString summary() const;
    QString nameOf(const std::optional<Move> &move) const;

    GamePane &m_pane;
    Opponent &m_opponent;
    GameReview m_game;
    QAction *m_toggle;
    QAction *m_previous;
    QAction *m_next;
    QAction *m_tryAgain;
    QAction *m_sharpen;
    QLabel *m_headline;
    Badge *m_badge;
    QLabel *m_story;
    ReviewGraph *m_graph;
    QLabel *m_summary;
    QTreeWidget *m_table;
    QLabel *m_noMistakes;
    QWidget *m_controls;
    QCheckBox *m_stored;
    /// The line that was left to try a move again, up to that move.
    std::optional<review::Line> m_lineLeft;
};

} // namespace liberty::ui
