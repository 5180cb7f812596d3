#pragma once

#include "core/record/Record.h"
#include "ui/jobs/Job.h"
#include "ui/pages/Page.h"
#include "ui/pages/nopass/Ending.h"
#include "ui/pages/play/Opponent.h"

class QLabel;

namespace liberty::ui {

class CoachPanel;
class JobStatus;
class LedgerPanel;
class ReviewPanel;

/// Where a position of no-pass Go or a relative is set up, counted and played out, alone or against the program.
class EndingPage : public GamePage {
    Q_OBJECT
public:
    EndingPage(Session &session, Document &document);
    static bool canShow(const record::GameFile &game);
    static record::GameFile sample();

    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    void setProjector(bool isOn) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// A move that turned a proved win into a proved loss.
    struct Blunder {
        Move move;
        record::NodeId before;
    };
    enum class Spending { Unasked, Unlimited };

    void buildLayout();
    void connectPanels();
    void makeActions();
    void addOverlays();
    void showPanelsOfMode();
    void reveal(std::optional<int> revealed);
    void disputeLife(Point stone);
    void followDocument();
    void reviewLastMove();
    void analyse(Spending spending);
    void refreshPanels();
    void refreshStatus();

    Ending m_ending;
    Opponent m_opponent;
    Session &m_session;
    QWidget *m_side;
    QWidget *m_top;
    LedgerPanel *m_ledger;
    CoachPanel *m_coach;
    ReviewPanel *m_review;
    JobStatus *m_status;
    QLabel *m_caption;
    QAction *m_bestMoves = nullptr;
    QList<QAction *> m_revealActions;
    QAction *m_worksheet = nullptr;
    QAction *m_setUpMatch = nullptr;
    Job<Answer> m_counting;
    Job<Answer> m_judging;
    /// It goes on while the program replies.
    Job<std::optional<Blunder>> m_reviewing;
    QString m_failure;

    std::optional<QList<int>> m_sizesBeforeProjector;
    bool m_hasBeenShown = false;
    std::pair<bool, bool> m_kindOfLegend{true, false}; ///< Whether it was made for a counted game, and for an open one.
    record::NodeId m_node;                             ///< The one that was last on show.
    std::optional<Blunder> m_blunder;
};

} // namespace liberty::ui
