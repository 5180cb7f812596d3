#include "ui/pages/nopass/EndingPage.h"

#include "core/analysis/Analysis.h"
#include "core/board/Chains.h"
#include "core/games/nopass/Search.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/documents/GamePane.h"
#include "ui/documents/OptionsBar.h"
#include "ui/documents/RulesBox.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/nopass/CoachPanel.h"
#include "ui/pages/nopass/EndingExamples.h"
#include "ui/pages/nopass/EndingOverlays.h"
#include "ui/pages/nopass/EyeWords.h"
#include "ui/pages/nopass/LedgerPanel.h"
#include "ui/pages/nopass/WorksheetDialog.h"
#include "ui/pages/play/AdviceOverlays.h"
#include "ui/pages/play/MatchDialog.h"
#include "ui/pages/play/PlayersBar.h"
#include "ui/pages/review/ReviewGraph.h"
#include "ui/pages/review/ReviewPanel.h"

#include <QBoxLayout>
#include <QScreen>
#include <QTreeWidget>

namespace liberty::ui {
namespace {

// What is spent on a position before the user is asked whether to go on.
constexpr Seconds unaskedTime{10};

std::uint64_t unaskedSearchNodes(const Game &game)
{
    const bool isFarOff =
        !game.rules().isCounted(game.position()) && game.rules().searchSize(game) > Effort().solverReach;
    return isFarOff ? 5'000 : 300'000;
}

bool isProvedWin(const Game &game, const Work &work)
{
    return !game.rules().faultIn(game.position()) &&
           analyse({game, {.winner = true}, {}, {.maxNodes = unaskedSearchNodes(game)}}, work)
                   .winsMovingFirst[game.toMove()] == true;
}

/// A guess for the moment until life has been judged, so that the ledger does not flicker from move to move.
std::optional<Points> stillDead(const nopass::Territory &before, const Position &now)
{
    if (before.position().board() != now.board() || now.count(Cell::Red) > 0 || nopass::Territory(now).isSettled())
        return std::nullopt;
    Points dead;
    for (const Chain &chain : Chains(now))
        if (std::ranges::all_of(chain.stones, [&](Point stone) {
                return before.eyeAt(stone) && before.eyes()[*before.eyeAt(stone)].owner != chain.colour;
            }))
            dead.insert(dead.end(), chain.stones.begin(), chain.stones.end());
    std::ranges::sort(dead);
    return dead;
}

} // namespace

EndingPage::EndingPage(Session &session, Document &document)
    : GamePage(new GamePane(document)),
      m_ending(document.game()),
      m_opponent(session, *m_pane, Level::Strong),
      m_session(session),
      m_side(new QWidget),
      m_top(new QWidget),
      m_ledger(new LedgerPanel(m_ending)),
      m_coach(new CoachPanel(this, m_ending, m_opponent)),
      m_review(new ReviewPanel(session, *m_pane, m_opponent)),
      m_status(new JobStatus(this)),
      m_caption(makeLabel("caption", 1.6)),
      m_counting(session,
                 [this](const Answer &answer) {
                     if (answer.count)
                         m_ending.count = *answer.count;
                     refreshPanels();
                 }),
      m_judging(session,
                [this](const Answer &answer) {
                    m_ending.answer = answer;
                    m_opponent.learn(answer);
                    refreshPanels();
                }),
      m_reviewing(session,
                  [this](const std::optional<Blunder> &blunder) {
                      m_blunder = blunder ? blunder : m_blunder;
                      refreshPanels();
                  }),
      m_node(document.current())
{
    makeActions();
    buildLayout();
    addOverlays();
    m_pane->editBar().setTool(EditBar::Tool::Play);
    addEndingExamples(m_pane->examplesMenu(), [this](const Game &game) { openPosition(game); });
    connectPanels();
    m_parts.figures = {m_review->graph()};
    m_parts.tables = m_ledger->tables();
    m_parts.tables.append(m_review->table());
    m_parts.values = {m_ledger->totalLabel()};
    m_review->showIfStored();
}

void EndingPage::addOverlays()
{
    OverlayBar &bar = m_pane->overlayBar();
    bar.add("eyes", makeEyesOverlay(m_ending), true);
    m_bestMoves = bar.add("bestMoves", makeBestMovesOverlay(m_ending), true);
    bar.add("map", makeOwnershipOverlay([this] { return m_ending.revealed ? nullptr : &m_ending.answer; }), false);
    bar.addPermanent(makeCandidatesOverlay(
        [this] { return m_bestMoves->isChecked() && m_ending.showsChances() ? &m_ending.answer : nullptr; },
        [this] { return m_bestMoves->isChecked() && m_ending.isOpenGame(); }));
    bar.addPermanent(makeLedgerLightOverlay(m_ending));
}

void EndingPage::showPanelsOfMode()
{
    const bool isProjecting = m_sizesBeforeProjector.has_value();
    m_review->hide(); // First, or for a moment the window would need room for both.
    m_ledger->setHidden(m_review->isOn());
    m_coach->setHidden(m_review->isOn() || isProjecting);
    m_review->setHidden(!m_review->isOn());
    m_caption->setHidden(m_review->isOn() || !isProjecting);
}

record::GameFile EndingPage::sample()
{
    return {record::Record(firstEnding()), &eyeFillingGame()};
}

bool EndingPage::canShow(const record::GameFile &game)
{
    return !game.isTiny && !game.rules->asShort() && !game.rules->allowsPass() && game.record.board().isGrid() &&
           game.record.height() <= Document::longestLine;
}

void EndingPage::makeActions()
{
    m_revealActions = {
        makeAction(this, tr("Hide the &values, or show the next"), Qt::Key_V,
                   [this] {
                       const int next = m_ending.revealed ? *m_ending.revealed + 1 : 0;
                       reveal(next > std::ssize(m_ending.eyesToGuess()) ? std::nullopt : std::optional(next));
                   }),
        makeAction(this, tr("Show &all values"), Qt::SHIFT | Qt::Key_V, [this] { reveal(std::nullopt); })};
    m_worksheet =
        makeAction(this, tr("Make a wor&ksheet…"), {}, [this] { (new WorksheetDialog(m_session, this))->open(); });
    m_worksheet->setObjectName("worksheet");
    m_setUpMatch = MatchDialog::makeOpener(this, m_opponent);
}

void EndingPage::reveal(std::optional<int> revealed)
{
    m_ending.revealed = revealed;
    refreshPanels();
}

void EndingPage::disputeLife(Point stone)
{
    const bool isDead = m_ending.count.territory.isDead(stone);
    document()->setProperties(record::withStonesMarked(document()->properties(), document()->record().board(),
                                                       connectedPoints(document()->position(), stone), !isDead),
                              isDead ? tr("marking stones alive") : tr("marking stones dead"));
}

void EndingPage::buildLayout()
{
    auto *sideLayout = new QVBoxLayout(m_side);
    sideLayout->setContentsMargins(14, 6, 14, 2);
    auto *rows = new QVBoxLayout(m_top);
    rows->setContentsMargins({});
    rows->setSpacing(2);
    auto *top = new QHBoxLayout;
    rows->addLayout(top);
    rows->addWidget(new OptionsBar(*document()));
    top->setSpacing(2);
    top->addWidget(new RulesBox(*document()));
    top->addStretch();
    for (QAction *action : {m_review->toggle(), m_setUpMatch})
        top->addWidget(makeButton(action, Qt::ToolButtonTextOnly));
    sideLayout->addWidget(m_top);
    sideLayout->addWidget(m_review, 1);
    new PlayersBar(*m_pane, m_opponent);
    sideLayout->addWidget(m_ledger, 1);
    sideLayout->addWidget(m_coach);
    sideLayout->addWidget(m_status);
    m_caption->setAlignment(Qt::AlignCenter);
    m_caption->setMargin(8);
    m_caption->hide();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    m_parts.splitter = makeSplitter(m_pane, m_side);
    layout->addWidget(m_parts.splitter, 1);
    layout->addWidget(m_caption);
    setFocusProxy(m_pane);
}

void EndingPage::connectPanels()
{
    m_opponent.reportTo(*m_status);
    m_review->reportTo(*m_status);
    m_status->watch(m_counting, tr("Valuing the eyes"));
    m_status->watch(m_judging, tr("Searching"), JobStatus::Unit::Positions);
    connect(m_status, &JobStatus::continueRequested, this, [this] { analyse(Spending::Unlimited); });
    connect(&m_counting, &AnyJob::runningChanged, this, [this] {
        m_ending.isCounting = m_counting.isRunning();
        if (!m_ending.isCounting && !m_ending.count.total)
            refreshPanels();
    });
    for (AnyJob *job : std::initializer_list<AnyJob *>{&m_counting, &m_judging})
        connect(job, &AnyJob::failed, this, [this](const QString &reason) {
            m_failure = reason;
            refreshPanels();
        });
    connect(&m_pane->document(), &Document::changed, this, &EndingPage::followDocument);
    connect(&m_pane->document(), &Document::propertiesChanged, this, [this] { analyse(Spending::Unasked); });
    connect(&m_pane->editBar(), &EditBar::lifeDisputed, this, &EndingPage::disputeLife);
    connect(m_bestMoves, &QAction::toggled, this, &EndingPage::refreshPanels);
    connect(m_ledger, &LedgerPanel::pointed, this, [this](const Points &points) {
        m_ending.pointedAt = points;
        m_pane->view().update();
    });
    const auto setPlaying = [this](bool isPlaying) {
        m_bestMoves->setChecked(!isPlaying); // The marks would give the game away.
        if (isPlaying) {
            m_review->toggle()->setChecked(false);
            m_pane->editBar().setTool(EditBar::Tool::Play);
        }
    };
    connect(m_coach, &CoachPanel::sidesChosen, this, [this, setPlaying] { setPlaying(m_opponent.isOn()); });
    connect(&m_opponent, &Opponent::aboutToStart, this, [setPlaying] { setPlaying(true); });
    connect(m_review->toggle(), &QAction::toggled, this, [this, setPlaying](bool isReviewing) {
        if (isReviewing && m_opponent.isOn()) {
            m_opponent.setOn(false);
            setPlaying(false);
        }
        showPanelsOfMode();
    });
    connect(m_coach, &CoachPanel::takeBackRequested, this, [this] { document()->goTo(m_blunder->before); });
    // Queued, since the opponent hears of a new position before this page does.
    connect(&m_opponent, &Opponent::changed, this, &EndingPage::refreshPanels, Qt::QueuedConnection);
}

QString EndingPage::help() const
{
    return tr("<h2>No-pass Go</h2>"
              "<p>Stones are captured as in Go. Suicide is forbidden, and so is repeating any earlier position. "
              "Nobody may pass, and whoever cannot move loses.</p>"
              "<p>So an <b>eye</b> is a store of moves. One point is worth 1. Two points are worth only 3/2, because "
              "the opponent can spend a move there too. Each group must keep two eyes, and pays a <b>tax</b> of 2. "
              "The ledger adds this up; point at a line to see its eye.</p>"
              "<p>On a finished game of Go, trial games judge which stones are <b>dead</b>; the Dead tool overrules "
              "them. A large territory gets an estimate with a margin. The second tab says why the count differs from "
              "the usual scores.</p>"
              "<p>The count is <b>exact</b> only on a settled board, where every chain has two eyes whose points all "
              "touch it. Even then it assumes that a player with no safe move, who would have to fill one of "
              "two last eyes, resigns. On any other board, and on one with holes, "
              "it is an <b>estimate</b>, and a search tries to prove the true winner.</p>"
              "<p>Choose a colour for the program to play against it, or both to watch. It says when a move threw a "
              "proved win away, and takes that move back on request. Where it resigns, Play on continues to the last "
              "legal move.</p>"
              "<p>For a class, F11 enlarges the ledger. V hides the values, and then shows them one at a time.</p>") +
           tr("<h3>Its relatives</h3>"
              "<p><b>Suicide</b> and <b>prisoner return</b> are boxes under the name of the game. X hands a prisoner "
              "back.</p>"
              "<p>In <b>Gonnect</b> a chain that joins two opposite sides wins. In <b>Redstone</b> captures are made "
              "with "
              "red stones, and whoever loses their last stone loses. The right button plays a red stone. "
              "Choose either from the list of games, or from Examples.</p>");
}

QList<QAction *> EndingPage::actionsFor(Menu menu) const
{
    QList<QAction *> actions = m_pane->actionsFor(menu);
    if (menu == Menu::Edit)
        actions += m_send;
    if (menu == Menu::File)
        actions += m_worksheet;
    if (menu == Menu::View)
        actions += m_revealActions;
    if (menu == Menu::Go)
        actions +=
            m_coach->menuActions() + QList{m_setUpMatch} + m_review->menuActions() + QList{m_status->stopAction()};
    return actions;
}

void EndingPage::setProjector(bool isOn)
{
    for (QWidget *control : std::initializer_list<QWidget *>{m_top, m_status})
        control->setVisible(!isOn);
    m_ledger->setProjector(isOn ? std::optional(std::clamp(screen()->size().height() / 500.0, 1.4, 3.0))
                                : std::nullopt);
    m_side->setMinimumWidth(isOn ? screen()->size().width() * 42 / 100 : 0);
    if (isOn && !m_sizesBeforeProjector)
        m_sizesBeforeProjector = m_parts.splitter->sizes();
    else if (!isOn && m_sizesBeforeProjector)
        m_parts.splitter->setSizes(*std::exchange(m_sizesBeforeProjector, std::nullopt));
    m_review->setProjector(isOn);
    showPanelsOfMode();
    m_pane->setProjector(isOn);
}

void EndingPage::showEvent(QShowEvent *)
{
    if (!std::exchange(m_hasBeenShown, true))
        followDocument();
}

void EndingPage::followDocument()
{
    const record::NodeId node = document()->current();
    const record::NodeId before = std::exchange(m_node, node);
    if (node == before || document()->record().parent(node) != before || !document()->game().lastMove()) {
        m_blunder.reset();
        m_reviewing.cancel();
    }
    if (!m_hasBeenShown)
        return;
    analyse(Spending::Unasked);
    reviewLastMove();
}

void EndingPage::reviewLastMove()
{
    const Game &game = document()->game();
    const std::optional<Move> &last = game.lastMove();
    if (!last || last->isPass() || last->colour == game.toMove() || m_opponent.playsBoth() ||
        (m_opponent.isOn() && last->colour != m_opponent.userColour()))
        return;
    m_reviewing.start(
        [game, blunder = Blunder{*last, document()->record().parent(m_node)}](const Work &work, const auto &) {
            Game before = game;
            before.undo();
            before.setToMove(blunder.move.colour);
            return isProvedWin(game, work) && isProvedWin(before, work) ? std::optional(blunder) : std::nullopt;
        },
        unaskedTime);
}

void EndingPage::analyse(Spending spending)
{
    const Game &game = document()->game();
    std::optional<Points> dead = stillDead(m_ending.count.territory, game.position());
    const bool isGuessing = m_ending.revealed.has_value();
    m_ending = Ending(game, std::move(dead));
    m_ending.revealed = isGuessing ? std::optional(0) : std::nullopt;
    m_failure.clear();
    m_counting.cancel();
    m_judging.cancel();
    const bool isUnasked = spending == Spending::Unasked;
    const auto ask = [&](Job<Answer> &job, const Question &question) {
        job.start([question](const Work &work, const auto &publish) { return analyseToKeep(question, work, publish); },
                  isUnasked ? std::optional(unaskedTime) : std::nullopt);
    };
    if (!m_pane->showFault()) {
        const record::MarkedStones marked = stonesMarkedAt(document()->record(), document()->current());
        if (m_ending.isCounted)
            ask(m_counting, {.game = game,
                             .topics = {.ledger = true},
                             .counting = {.patience = isUnasked ? std::optional(nopass::usualPatience) : std::nullopt,
                                          .marks = {marked.dead, marked.alive}}});
        // An exact count needs no guess beside it, and on its own turn the program wants every core.
        const Topics topics{.estimate = !m_ending.count.isExact() && !m_opponent.isProgramsTurn(),
                            .winner = true,
                            .ownership = !m_opponent.isProgramsTurn()};
        ask(m_judging, {game,
                        topics,
                        {.time = Seconds(2), .solverReach = Effort::reachOfAnalysis},
                        {.maxNodes = isUnasked ? unaskedSearchNodes(game) : SolverOptions().maxNodes}});
    }
    refreshPanels();
}

void EndingPage::refreshPanels()
{
    m_ledger->refresh(m_bestMoves->isChecked() && !m_ending.revealed);
    m_coach->refresh(m_blunder ? std::optional(m_blunder->move) : std::nullopt,
                     m_bestMoves->isChecked() && !m_ending.revealed);
    m_caption->setText(m_coach->comment());
    refreshStatus();
    if (const std::pair kind(m_ending.isCounted, m_ending.isOpenGame()); std::exchange(m_kindOfLegend, kind) != kind)
        emit m_pane->overlayBar().changed(); // For the legend.
    m_pane->view().update();
}

void EndingPage::refreshStatus()
{
    const std::optional<Interrupted> &interruption = m_ending.count.interruption;
    const Position &position = m_ending.position();
    const bool isUnproved = m_ending.answer.interruption && !m_ending.answer.winsMovingFirst[m_ending.toMove];
    const bool canSearchOn =
        isUnproved && (!m_ending.isCounted ||
                       position.board().pointCount() - position.count(Cell::Hole) <= nopass::Search::maxPoints);
    const auto isInReach = [&](std::size_t eye) {
        return !m_ending.count.eyes[eye].value &&
               costOfValuing(m_ending.count.territory.eyes()[eye]) <= nopass::farthestReach;
    };
    if (interruption && interruption->cause() == Interruption::TooLarge && m_ending.count.lead)
        m_status->setIdleText(tr("Large eyes are estimated."),
                              canSearchOn || std::ranges::any_of(m_ending.eyesToGuess(), isInReach));
    else if (interruption)
        m_status->setIdleText(translated(interruption->message()),
                              canSearchOn || interruption->cause() == Interruption::Stopped ||
                                  interruption->cause() == Interruption::OutOfTime);
    else if (!m_failure.isEmpty())
        m_status->setIdleText(m_failure, true);
    else if (isUnproved)
        m_status->setIdleText(
            canSearchOn ? tr("A short search proved nothing.") : tr("The board is too large to search."), canSearchOn);
    else
        m_status->setIdleText(m_ending.fault ? QString() : tr("The analysis is complete."));
}

} // namespace liberty::ui
