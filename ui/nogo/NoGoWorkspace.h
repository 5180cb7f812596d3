#pragma once

#include "core/nogo/CouplingLine.h"
#include "ui/common/Workspace.h"
#include "ui/jobs/Job.h"
#include "ui/nogo/Findings.h"

#include <QTimer>

namespace liberty::ui {

class AnswerPanel;
class CalculatorTab;
class FormTab;
class GamePane;
class JobStatus;
class MovesTab;
class RegionsTab;

/// Where a NoGo position is set up, played and explained. It applies the rules, and starts the analysis.
class NoGoWorkspace : public Workspace {
    Q_OBJECT
public:
    /// Without a position it starts on the first example.
    explicit NoGoWorkspace(Engine &engine, const std::optional<Position> &start = {});

    QString title() const override { return tr("NoGo"); }
    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    QUndoStack *undoStack() override;
    void setProjector(bool isOn) override;
    bool receive(const Handover &handover) override;

    const Findings &findings() const { return m_findings; }

private:
    void buildLayout();
    void addOverlays();
    void addExamples();
    void connectPanels();

    void followDocument();
    void analyse(std::optional<Seconds> timeLimit);
    void showReport(const nogo::Report &report);
    void refreshPanels();
    void showFault();
    void tryMove(Move move);
    void showRefusal(Move move, const QString &lead = {});

    void findCouplingLine();
    void startShowing(const std::optional<nogo::CouplingLine> &line);
    void showNextMove();

    GamePane *m_pane;
    Findings m_findings;
    QWidget *m_side;
    AnswerPanel *m_answer;
    RegionsTab *m_regions;
    MovesTab *m_moves;
    FormTab *m_form;
    CalculatorTab *m_calculator;
    JobStatus *m_status;
    QAction *m_openCalculator = nullptr;
    Job<nogo::Report> m_analysis;
    Job<std::optional<nogo::CouplingLine>> m_lineSearch;
    /// What "Show me" still has to play.
    std::optional<nogo::CouplingLine> m_line;
    QTimer m_lineTimer;
};

} // namespace liberty::ui
