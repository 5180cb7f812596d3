#include "ui/nogo/NoGoWorkspace.h"

#include "core/nogo/Analysis.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/jobs/JobStatus.h"
#include "ui/nogo/AnswerPanel.h"
#include "ui/nogo/CalculatorTab.h"
#include "ui/nogo/Examples.h"
#include "ui/nogo/FormTab.h"
#include "ui/nogo/MovesTab.h"
#include "ui/nogo/RegionsTab.h"
#include "ui/nogo/overlays/Overlays.h"
#include "ui/record/GamePane.h"

#include <QBoxLayout>
#include <QMenu>
#include <QTabWidget>

namespace liberty::ui {
namespace {

/// Work that nobody asked for should not heat a laptop for the length of a lecture.
constexpr Seconds unaskedTimeLimit{60};

Findings findingsFor(const Document &document)
{
    return {nogo::Survey(document.position()), document.toMove(), missingLiberty(document.position())};
}

QString activityOf(nogo::Report::Stage stage)
{
    using Stage = nogo::Report::Stage;
    switch (stage) {
    case Stage::SmallParts: return NoGoWorkspace::tr("Valuing the small parts");
    case Stage::Outcome: return NoGoWorkspace::tr("Solving");
    case Stage::WinningMoves: return NoGoWorkspace::tr("Judging each move");
    case Stage::Value: return NoGoWorkspace::tr("Finding the value");
    case Stage::Regions: return NoGoWorkspace::tr("Adding the regions");
    case Stage::MoveValues: return NoGoWorkspace::tr("Valuing each move");
    case Stage::Finished: break;
    }
    return NoGoWorkspace::tr("The analysis is complete.");
}

} // namespace

NoGoWorkspace::NoGoWorkspace(Engine &engine, const std::optional<Position> &start)
    : m_pane(new GamePane(start ? *start : nogoExamples().front().examples.front().position, requireLiberties)),
      m_findings(findingsFor(m_pane->document())),
      m_side(new QWidget),
      m_answer(new AnswerPanel(m_findings)),
      m_regions(new RegionsTab(m_findings)),
      m_moves(new MovesTab(m_findings)),
      m_form(new FormTab(m_findings)),
      m_calculator(new CalculatorTab(engine)),
      m_status(new JobStatus(this)),
      m_analysis(engine, std::bind_front(&NoGoWorkspace::showReport, this)),
      m_lineSearch(engine, std::bind_front(&NoGoWorkspace::startShowing, this))
{
    buildLayout();
    addOverlays();
    addExamples();
    connectPanels();
    m_calculator->setBoard(m_findings.survey.position());
    analyse(unaskedTimeLimit);
}

void NoGoWorkspace::buildLayout()
{
    auto *tabs = new QTabWidget;
    tabs->setAccessibleName(tr("Details"));
    tabs->addTab(m_regions, tr("Regions"));
    tabs->addTab(m_moves, tr("Moves"));
    tabs->addTab(m_form, tr("Form"));
    tabs->addTab(m_calculator, tr("Calculator"));
    m_openCalculator = makeAction(this, tr("&Calculator"), Qt::CTRL | Qt::Key_K, [this, tabs] {
        tabs->setCurrentWidget(m_calculator);
        m_calculator->startTyping();
    });

    auto *sideLayout = new QVBoxLayout(m_side);
    sideLayout->setContentsMargins(14, 12, 14, 6);
    sideLayout->addWidget(m_answer);
    sideLayout->addWidget(tabs, 1);
    sideLayout->addWidget(m_status);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(makeSplitter(m_pane, m_side));
    setFocusProxy(m_pane);
}

void NoGoWorkspace::addOverlays()
{
    OverlayBar &bar = m_pane->overlayBar();
    bar.add("liberties", makeLibertiesOverlay(m_findings), true);
    bar.add("legality", makeLegalityOverlay(m_findings), true);
    bar.add("regions", makeRegionsOverlay(m_findings), true);
    bar.add("coupling", makeCouplingOverlay(m_findings), true);
    bar.add("parts", makePartsOverlay(m_findings), false);
    bar.add("moves", makeMovesOverlay(m_findings), false);
}

void NoGoWorkspace::addExamples()
{
    for (const ExampleGroup &group : nogoExamples()) {
        QMenu *menu = m_pane->examplesMenu().addMenu(group.title);
        for (const Example &example : group.examples)
            menu->addAction(example.title, this, [this, example] { m_pane->open(example.position); });
    }
}

void NoGoWorkspace::connectPanels()
{
    m_status->watch(m_lineSearch, tr("Looking for a line"));
    m_status->watch(m_calculator->job(), tr("Calculating"));
    m_status->watch(m_analysis);
    connect(m_status, &JobStatus::continueRequested, this, [this] { analyse({}); });
    connect(&m_analysis, &AnyJob::failed, this, [this](const QString &reason) { m_status->setIdleText(reason); });
    connect(&m_lineSearch, &AnyJob::failed, m_regions, &RegionsTab::setRemark);
    connect(&m_pane->document(), &Document::changed, this, &NoGoWorkspace::followDocument);
    connect(&m_pane->editBar(), &EditBar::moveRequested, this, &NoGoWorkspace::tryMove);
    connect(m_moves, &MovesTab::chosen, this, &NoGoWorkspace::tryMove);
    connect(m_moves, &MovesTab::pointed, &m_pane->view(), &BoardView::setSpotlight);
    connect(m_regions, &RegionsTab::pointed, &m_pane->view(), &BoardView::setSpotlight);
    connect(m_regions, &RegionsTab::showMeRequested, this, &NoGoWorkspace::findCouplingLine);
    m_lineTimer.setSingleShot(true);
    m_lineTimer.setInterval(700);
    connect(&m_lineTimer, &QTimer::timeout, this, &NoGoWorkspace::showNextMove);
}

QString NoGoWorkspace::help() const
{
    return tr("<h2>NoGo</h2>"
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
              "<b>Parts</b> always add.</p>");
}

QList<QAction *> NoGoWorkspace::actionsFor(Menu menu) const
{
    QList<QAction *> actions = m_pane->actionsFor(menu);
    if (menu == Menu::View)
        actions.append(m_openCalculator);
    if (menu == Menu::Go)
        actions.append(m_status->stopAction());
    return actions;
}

QUndoStack *NoGoWorkspace::undoStack()
{
    return &m_pane->document().undoStack();
}

void NoGoWorkspace::setProjector(bool isOn)
{
    m_side->setVisible(!isOn);
    m_pane->setProjector(isOn);
}

bool NoGoWorkspace::receive(const Handover &handover)
{
    if (handover.game != Handover::Game::NoGo)
        return false;
    m_pane->open(handover.position, handover.toMove);
    return true;
}

void NoGoWorkspace::followDocument()
{
    const Document &document = m_pane->document();
    m_lineSearch.cancel();
    m_lineTimer.stop();
    m_regions->setRemark({});
    if (document.position() == m_findings.survey.position()) {
        m_findings.toMove = document.toMove(); // The report covers both players.
        refreshPanels();
    } else {
        m_findings = findingsFor(document);
        m_calculator->setBoard(document.position());
        analyse(unaskedTimeLimit);
    }
}

void NoGoWorkspace::analyse(std::optional<Seconds> timeLimit)
{
    m_findings.report = {};
    m_status->setIdleText({});
    m_status->setActivity(m_analysis, activityOf(m_findings.report.stage));
    refreshPanels();
    if (m_findings.fault)
        return m_analysis.cancel();
    const nogo::Request request{.regionSums = true, .moves = true, .toMove = m_findings.toMove};
    m_analysis.start(
        [survey = m_findings.survey, request](const Work &work, const auto &publish) {
            return nogo::analyse(survey, request, work, publish);
        },
        timeLimit);
}

void NoGoWorkspace::showReport(const nogo::Report &report)
{
    m_findings.report = report;
    m_status->setActivity(m_analysis, activityOf(report.stage));
    if (!report.interruption)
        m_status->setIdleText(activityOf(report.stage));
    else if (const Interruption cause = report.interruption->cause(); cause != Interruption::TooLarge)
        m_status->setIdleText(translated(report.interruption->message()), cause != Interruption::OutOfMemory);
    refreshPanels();
}

void NoGoWorkspace::refreshPanels()
{
    m_answer->refresh();
    m_regions->refresh();
    m_moves->refresh();
    m_form->refresh();
    if (m_findings.fault)
        showFault();
    m_pane->view().update();
}

void NoGoWorkspace::showFault()
{
    Points culprits;
    for (const Chain &chain : m_findings.survey.chains())
        if (chain.liberties.empty())
            culprits.insert(culprits.end(), chain.stones.begin(), chain.stones.end());
    m_pane->view().setNotice(Notice{translated(*m_findings.fault), culprits.front(), culprits});
}

void NoGoWorkspace::tryMove(Move move)
{
    if (m_findings.fault)
        showFault();
    else if (!m_findings.survey.isLegal(move))
        showRefusal(move);
    else
        m_pane->document().play(move, m_findings.survey.position().with(move));
}

void NoGoWorkspace::showRefusal(Move move, const QString &lead)
{
    const nogo::Refusal refusal = m_findings.survey.refusal(move).value();
    QStringList sentences{lead, translated(refusal.explanation)};
    if (m_findings.survey.legalPoints(move.colour).empty() && lead.isEmpty())
        sentences.append(tr("%1 has no move left, and loses.").arg(translated(playerName(move.colour))));
    m_pane->view().setNotice(Notice{sentences.join(' ').trimmed(), move.point, refusal.stones});
}

void NoGoWorkspace::findCouplingLine()
{
    m_lineTimer.stop();
    m_lineSearch.start([survey = m_findings.survey](const Work &work, const auto &) {
        return nogo::shortestCouplingLine(survey, work.budget);
    });
}

void NoGoWorkspace::startShowing(const std::optional<nogo::CouplingLine> &line)
{
    m_line = line;
    if (line)
        showNextMove();
    else
        m_regions->setRemark(
            tr("There is no such line: moves in one region alone never change what is legal in another."));
}

void NoGoWorkspace::showNextMove()
{
    const Move move = m_line->moves.front();
    m_line->moves.erase(m_line->moves.begin());
    tryMove(move);
    if (!m_line->moves.empty())
        return m_lineTimer.start();
    showRefusal(m_line->forbidden, tr("Play in one region has taken away a move in another."));
    m_regions->setRemark(tr("The line is now a variation. The Left key steps back through it."));
}

} // namespace liberty::ui
