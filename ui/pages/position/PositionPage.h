#pragma once

#include "ui/pages/Page.h"
#include "ui/pages/play/Opponent.h"
#include "ui/pages/position/CouplingDemo.h"

namespace liberty::ui {

class AnswerPanel;
class CalculatorTab;
class FormTab;
class JobStatus;
class MovesTab;
class OpponentPanel;
class RegionsTab;
class ReviewPanel;

/// Where a position of any game with short values is set up, played and explained. It starts the analysis.
class PositionPage : public GamePage {
    Q_OBJECT
public:
    PositionPage(Session &session, Document &document);
    static bool canShow(const record::GameFile &game);
    static record::GameFile sample();

    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    void setProjector(bool isOn) override;
    std::optional<ReplayFrames> replay() const override;

    const Findings &findings() const { return m_findings; }

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    QWidget *makeTabs();
    void buildLayout();
    void addExamples();
    void connectPanels();

    void setPlaying(bool isPlaying);
    void setReviewing(bool isReviewing);
    void showPanelOfMode();
    Seconds timeLimitOfMode() const;
    void fitOverlaysToGame();
    void followDocument();
    void analyse(std::optional<Seconds> timeLimit);
    void showStage();
    void showAnswer(const Answer &answer);
    void refreshPanels();

    Findings m_findings;
    Opponent m_opponent;
    CouplingDemo m_demo;
    QWidget *m_side;
    QWidget *m_analysisPage;
    OpponentPanel *m_opponentPage;
    ReviewPanel *m_review;
    QWidget *m_top;
    AnswerPanel *m_answer;
    RegionsTab *m_regions;
    MovesTab *m_moves;
    FormTab *m_form;
    CalculatorTab *m_calculator;
    JobStatus *m_status;
    QList<QAction *> m_openTab;
    QAction *m_playProgram;
    Job<Answer> m_analysis;
    bool m_isProjecting = false;
    bool m_isAnalysisLimited = true;
    bool m_isAnalysisDue = true; ///< It waits while the tab is hidden.
};

} // namespace liberty::ui
