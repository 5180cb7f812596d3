#include "ui/pages/position/PositionPage.h"

#include "core/analysis/Analysis.h"
#include "ui/charts/ThermographView.h"
#include "ui/common/Text.h"
#include "ui/common/TransportIcons.h"
#include "ui/common/Widgets.h"
#include "ui/documents/GamePane.h"
#include "ui/documents/RulesBox.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/play/PlayersBar.h"
#include "ui/pages/position/AnswerPanel.h"
#include "ui/pages/position/CalculatorTab.h"
#include "ui/pages/position/Examples.h"
#include "ui/pages/position/FormTab.h"
#include "ui/pages/position/MovesTab.h"
#include "ui/pages/position/OpponentPanel.h"
#include "ui/pages/position/RegionsTab.h"
#include "ui/pages/position/overlays/Toggles.h"
#include "ui/pages/review/ReviewGraph.h"
#include "ui/pages/review/ReviewPanel.h"

#include <QBoxLayout>
#include <QHideEvent>
#include <QMenu>
#include <QTabWidget>
#include <QTableWidget>
#include <QTreeWidget>

namespace liberty::ui {
namespace {

/// Work that nobody asked for should not heat a laptop for the length of a lecture.
constexpr Seconds unaskedTimeLimit{60};
/// During a game the analysis only serves the overlays, and should be over before the next move.
constexpr Seconds timeLimitInGame{0.1};
/// So it does in a review, which wants the cores.
constexpr Seconds timeLimitInReview{2};

/// The exact tiers wait for the estimate, so it gets little time where they have a chance.
Effort effortOfEstimate(const Game &game)
{
    const bool isInReach = game.rules().searchSize(game) <= Effort::reachOfAnalysis;
    return {.time = Seconds(isInReach ? 1.5 : 8), .solverReach = Effort::reachOfAnalysis};
}

/// With wrapping labels inside, Qt would take the height that the tabs prefer for their least, and squeeze the answer.
class DetailTabs : public QTabWidget {
public:
    bool hasHeightForWidth() const override { return false; }
};

QString activityOf(Answer::Stage stage)
{
    using Stage = Answer::Stage;
    switch (stage) {
    case Stage::Estimate: return PositionPage::tr("Estimating");
    case Stage::Ledger:
    case Stage::SmallParts: return PositionPage::tr("Valuing the small parts");
    case Stage::Outcome: return PositionPage::tr("Solving");
    case Stage::WinningMoves: return PositionPage::tr("Judging each move");
    case Stage::Value: return PositionPage::tr("Finding the value");
    case Stage::Regions: return PositionPage::tr("Adding the regions");
    case Stage::MoveValues: return PositionPage::tr("Valuing each move");
    case Stage::Finished: break;
    }
    return PositionPage::tr("The analysis is complete.");
}

} // namespace

PositionPage::PositionPage(Session &session, Document &document)
    : GamePage(new GamePane(document)),
      m_findings(document.game()),
      m_opponent(session, *m_pane, Level::Casual),
      m_demo(session, *m_pane, m_findings),
      m_side(new QWidget),
      m_analysisPage(new QWidget),
      m_opponentPage(new OpponentPanel(m_opponent, *m_pane)),
      m_review(new ReviewPanel(session, *m_pane, m_opponent)),
      m_top(new QWidget),
      m_answer(new AnswerPanel(m_findings)),
      m_regions(new RegionsTab(m_findings)),
      m_moves(new MovesTab(m_findings)),
      m_form(new FormTab(m_findings)),
      m_calculator(new CalculatorTab(session)),
      m_status(new JobStatus(this)),
      m_playProgram(makeAction(this, tr("Play against the pr&ogram"), Qt::Key_O, [] {})),
      m_analysis(session, std::bind_front(&PositionPage::showAnswer, this))
{
    buildLayout();
    addOverlays(m_pane->overlayBar(), m_findings);
    addExamples();
    connectPanels();
    m_calculator->setBoard(document.game());
    fitOverlaysToGame();
    m_parts.figures = {m_answer->thermograph(), m_review->graph()};
    m_parts.tables = {m_regions->table(), m_moves->table(), m_review->table()};
    m_parts.values = {m_answer->valueLabel(), m_calculator->valueLabel()};
    m_review->showIfStored();
}

bool PositionPage::canShow(const record::GameFile &game)
{
    return game.rules->asShort() && game.record.board().isGrid();
}

record::GameFile PositionPage::sample()
{
    const Example first = positionExamples().front().examples.front();
    return {record::Record(first.position), first.rules};
}

void PositionPage::showEvent(QShowEvent *)
{
    if (std::exchange(m_isAnalysisDue, false))
        analyse(timeLimitOfMode());
}

/// The cores belong to the tab on show, unless the user has asked for this work.
void PositionPage::hideEvent(QHideEvent *event)
{
    if (event->spontaneous() || !m_analysis.isRunning() || !m_isAnalysisLimited)
        return;
    m_analysis.cancel();
    m_isAnalysisDue = true;
}

QWidget *PositionPage::makeTabs()
{
    auto *tabs = new DetailTabs;
    tabs->setAccessibleName(tr("Details"));
    m_parts.tabs = tabs->tabBar();
    tabs->addTab(m_regions, tr("Regions"));
    tabs->addTab(m_moves, tr("Moves"));
    tabs->addTab(m_form, tr("Form"));
    tabs->addTab(m_calculator, tr("Calculator"));
    for (int index = 0; index < tabs->count(); ++index) {
        const QKeySequence key = Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index);
        m_openTab.append(makeAction(this, tabs->tabText(index), key, [this, tabs, index] {
            m_playProgram->setChecked(false);
            m_review->toggle()->setChecked(false);
            tabs->setCurrentIndex(index);
            if (tabs->currentWidget() == m_calculator)
                m_calculator->startTyping();
            else
                tabs->currentWidget()->setFocus(Qt::TabFocusReason);
        }));
    }
    m_openTab.back()->setShortcuts({Qt::CTRL | Qt::Key_K, m_openTab.back()->shortcut()});
    return tabs;
}

void PositionPage::buildLayout()
{
    m_playProgram->setObjectName("playProgram");
    m_playProgram->setCheckable(true);
    m_playProgram->setIcon(transportIcon(Transport::Play));
    m_playProgram->setIconVisibleInMenu(false);
    explain(m_playProgram,
            tr("Play against the program, from this position or on a new board, or go back to the analysis."));

    auto *top = new QHBoxLayout(m_top);
    top->setContentsMargins({});
    top->setSpacing(2);
    top->addWidget(new RulesBox(*document()));
    top->addStretch();
    top->addWidget(makeButton(m_review->toggle(), Qt::ToolButtonTextOnly));
    top->addWidget(makeButton(m_playProgram));
    auto *analysisLayout = new QVBoxLayout(m_analysisPage);
    analysisLayout->setContentsMargins(0, 0, 0, 0);
    analysisLayout->addWidget(m_answer);
    analysisLayout->addWidget(makeTabs(), 1);
    auto *sideLayout = new QVBoxLayout(m_side);
    sideLayout->setContentsMargins(14, 6, 14, 6);
    sideLayout->addWidget(m_top);
    sideLayout->addWidget(m_analysisPage, 1);
    sideLayout->addWidget(m_opponentPage, 1);
    sideLayout->addWidget(m_review, 1);
    m_opponentPage->hide();
    new PlayersBar(*m_pane, m_opponent);
    sideLayout->addWidget(m_status);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    m_parts.splitter = makeSplitter(m_pane, m_side);
    layout->addWidget(m_parts.splitter);
    setFocusProxy(m_pane);
}

void PositionPage::addExamples()
{
    for (const ExampleGroup &group : positionExamples()) {
        QMenu *menu = m_pane->examplesMenu().addMenu(group.title);
        for (const Example &example : group.examples)
            menu->addAction(example.title, this, [this, example] { openPosition(*example.rules, example.position); });
    }
}

void PositionPage::connectPanels()
{
    m_opponent.reportTo(*m_status);
    m_review->reportTo(*m_status);
    m_status->watch(m_demo.job(), tr("Looking for a line"), JobStatus::Unit::Positions);
    m_status->watch(m_calculator->job(), tr("Calculating"));
    m_status->watch(m_analysis);
    connect(m_status, &JobStatus::continueRequested, this, [this] { analyse({}); });
    connect(&m_analysis, &AnyJob::failed, this, [this](const QString &reason) { m_status->setIdleText(reason); });
    connect(m_playProgram, &QAction::toggled, this, &PositionPage::setPlaying);
    connect(&m_opponent, &Opponent::aboutToStart, this, [this] { m_playProgram->setChecked(true); });
    connect(m_review->toggle(), &QAction::toggled, this, &PositionPage::setReviewing);
    connect(&m_demo, &CouplingDemo::remarked, m_regions, &RegionsTab::setRemark);
    connect(&m_pane->document(), &Document::changed, this, &PositionPage::followDocument);
    connect(m_moves, &MovesTab::chosen, m_pane, &GamePane::tryPlay);
    connect(m_moves, &MovesTab::pointed, &m_pane->view(), &BoardView::setSpotlight);
    connect(m_regions, &RegionsTab::pointed, &m_pane->view(), &BoardView::setSpotlight);
    connect(m_regions, &RegionsTab::showMeRequested, &m_demo, &CouplingDemo::start);
}

QString PositionPage::help() const
{
    return tr(
        "<h2>NoGo</h2>"
        "<p>The players place stones in turn. No move may leave a chain of either colour without a liberty, so "
        "nothing is ever captured. Whoever cannot move loses.</p>"
        "<p>With the Black tool, the left button puts a black stone and the right button a white one. A click on "
        "a stone removes it, and dragging paints. The Play tool makes moves by the rules. A move or an edit in "
        "the middle of a game starts a variation. The wheel zooms, and the middle button pans.</p>"
        "<p>A <b>value</b> says all that matters about a position, from Black's side. A number counts spare "
        "moves; 0 means that whoever starts loses; * is one move that either player may take; {2 | *} is a "
        "position that Black can move to 2, and White to *.</p>"
        "<p>A <b>region</b> is a connected set of empty points. A chain with liberties in two regions ties them "
        "together, and then their values may not add up to the whole. The Regions tab shows whether they do. "
        "<b>Parts</b> always add.</p>"
        "<p>On a large board the answer is first an <b>estimate</b>, and the best moves are marked with their "
        "chances. A proof replaces it when there is one. <b>Review</b> graphs a whole game, and lists its mistakes.</p>"
        "<p><b>Play against the program</b> starts a game from the position on the board, or on a new board. Esc "
        "makes the program move at once.</p>"
        "<p>The box above the answer changes the rules, and keeps the moves. Where a move has two points, as a "
        "domino does, click both or drag.</p>");
}

QList<QAction *> PositionPage::actionsFor(Menu menu) const
{
    QList<QAction *> actions = m_pane->actionsFor(menu);
    if (menu == Menu::Edit)
        actions += m_send;
    if (menu == Menu::View)
        actions += m_openTab;
    if (menu == Menu::Go)
        actions += QList{m_playProgram} + m_opponentPage->menuActions() + m_review->menuActions() +
                   QList{m_status->stopAction()};
    return actions;
}

void PositionPage::setProjector(bool isOn)
{
    m_isProjecting = isOn;
    m_top->setVisible(!isOn);
    m_status->setVisible(!isOn);
    m_review->setProjector(isOn);
    showPanelOfMode();
    m_pane->setProjector(isOn);
}

void PositionPage::showPanelOfMode()
{
    QWidget *wanted = m_opponent.isOn() ? m_opponentPage : m_review->isOn() ? m_review : m_analysisPage;
    for (QWidget *panel : std::initializer_list<QWidget *>{m_opponentPage, m_review, m_analysisPage})
        if (panel != wanted) // First, or for a moment the window would need room for both.
            panel->hide();
    wanted->show();
    m_side->setHidden(m_isProjecting && !m_review->isOn());
}

Seconds PositionPage::timeLimitOfMode() const
{
    return m_opponent.isOn() ? timeLimitInGame : m_review->isOn() ? timeLimitInReview : unaskedTimeLimit;
}

void PositionPage::setPlaying(bool isPlaying)
{
    m_demo.stop();
    m_opponent.setOn(isPlaying);
    m_playProgram->setIconText(isPlaying ? tr("Back to the analysis") : tr("Play against the program"));
    m_playProgram->setIcon(transportIcon(isPlaying ? Transport::Back : Transport::Play));
    if (isPlaying) {
        m_review->toggle()->setChecked(false);
        m_pane->editBar().setTool(EditBar::Tool::Play);
        m_analysis.stop();
        m_opponent.learn(m_findings.answer);
        m_status->setIdleText({});
    } else {
        m_pane->view().setNotice({});
        analyse(timeLimitOfMode());
    }
    showPanelOfMode();
    fitOverlaysToGame();
    m_pane->setFocus();
}

void PositionPage::setReviewing(bool isReviewing)
{
    m_demo.stop();
    if (isReviewing)
        m_playProgram->setChecked(false);
    showPanelOfMode();
    if (!m_opponent.isOn() && isVisible())
        analyse(timeLimitOfMode());
}

void PositionPage::fitOverlaysToGame()
{
    fitOverlays(m_pane->overlayBar(), m_findings, m_opponent.isOn());
}

std::optional<ReplayFrames> PositionPage::replay() const
{
    ReplayFrames frames = m_pane->replay();
    frames.stillAt = [plain = frames.stillAt, rules = &document()->rules(),
                      overlaysFor = overlaysForFrames(m_pane->overlayBar())](const longgame::Integer &move) {
        ReplayFrames::Still still = plain(move);
        const auto overlays = overlaysFor(Game(*rules, still.position));
        still.overlays.insert(still.overlays.begin(), overlays.begin(), overlays.end());
        return still;
    };
    return frames;
}

void PositionPage::followDocument()
{
    const Game &game = document()->game();
    const bool hasOtherRules = &game.rules() != &m_findings.game.rules();
    m_demo.stop();
    if (game.position() == m_findings.game.position() && game.toMove() == m_findings.toMove() && !hasOtherRules) {
        m_opponent.learn(m_findings.answer);
        return refreshPanels();
    }
    const bool neededEstimate = m_findings.needsEstimate();
    m_findings = Findings(game);
    m_calculator->setBoard(game);
    analyse(timeLimitOfMode());
    if (hasOtherRules || neededEstimate != m_findings.needsEstimate())
        fitOverlaysToGame();
}

void PositionPage::analyse(std::optional<Seconds> timeLimit)
{
    m_findings.answer = {};
    m_isAnalysisLimited = timeLimit.has_value();
    m_status->setIdleText({});
    showStage();
    refreshPanels();
    if (m_findings.fault || m_opponent.isProgramsTurn()) // The program wants every core.
        return m_analysis.cancel();
    const bool isStudying = !m_opponent.isOn();
    const Topics topics{.estimate = isStudying,
                        .value = true,
                        .moves = true,
                        .gist = isStudying,
                        .regionSums = isStudying,
                        .ownership = true};
    m_analysis.start([question = Question{m_findings.game, topics, effortOfEstimate(m_findings.game)}](
                         const Work &work, const auto &publish) { return analyseToKeep(question, work, publish); },
                     timeLimit);
}

void PositionPage::showStage()
{
    const Answer::Stage stage = m_findings.answer.stage;
    m_status->setActivity(m_analysis, activityOf(stage),
                          stage == Answer::Stage::Estimate ? JobStatus::Unit::Playouts : JobStatus::Unit::Steps);
}

void PositionPage::showAnswer(const Answer &answer)
{
    m_findings.answer = answer;
    showStage();
    m_opponent.learn(answer);
    const std::optional<Interrupted> &end = answer.interruption;
    if (m_opponent.isOn() || m_review->isOn() || (end && end->cause() == Interruption::TooLarge))
        m_status->setIdleText({});
    else if (end)
        m_status->setIdleText(translated(end->message()), end->cause() != Interruption::OutOfMemory);
    else
        m_status->setIdleText(activityOf(answer.stage));
    refreshPanels();
}

void PositionPage::refreshPanels()
{
    m_answer->refresh();
    m_regions->refresh();
    m_moves->refresh();
    m_form->refresh();
    if (m_findings.fault)
        m_pane->showFault();
    m_pane->view().update();
}

} // namespace liberty::ui
