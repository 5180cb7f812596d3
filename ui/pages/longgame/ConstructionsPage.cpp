#include "ui/pages/longgame/ConstructionsPage.h"

#include "core/board/BoardText.h"
#include "core/longgame/files/LongGameFiles.h"
#include "ui/board/BoardView.h"
#include "ui/board/Legend.h"
#include "ui/board/OverlayBar.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/common/WrapLayout.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/longgame/AnatomyOverlays.h"
#include "ui/pages/longgame/GamePicker.h"
#include "ui/pages/longgame/GrowthPlot.h"
#include "ui/pages/longgame/Ladder.h"
#include "ui/pages/longgame/LapField.h"
#include "ui/pages/longgame/LengthText.h"
#include "ui/pages/longgame/MomentOverlays.h"
#include "ui/pages/longgame/StonesPlot.h"
#include "ui/pages/longgame/StoryPanel.h"
#include "ui/pages/longgame/StretchDialog.h"
#include "ui/pages/longgame/Timeline.h"
#include "ui/pages/longgame/ZoomBar.h"
#include "ui/replay/NumberText.h"
#include "ui/replay/Stepper.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QTabWidget>

namespace liberty::ui {

ConstructionsPage::ConstructionsPage(Session &session, Document &document)
    : Page(&document),
      m_playhead(Preparation::startOf(document.file())),
      m_preparation(session, m_playhead, document.file()),
      m_view(new BoardView(this)),
      m_overlayBar(new OverlayBar(this)),
      m_legend(new Legend),
      m_subtitle(makeLabel("subtitle", 1.5)),
      m_headline(makeLabel("headline", 1.45, QFont::DemiBold)),
      m_exact(new Badge),
      m_length(makeLabel("length")),
      m_idea(makeLabel("idea")),
      m_story(new StoryPanel(m_playhead)),
      m_timeline(new Timeline(m_playhead.game())),
      m_stepper(new Stepper(this)),
      m_lapField(new LapField(m_playhead)),
      m_zoomBar(new ZoomBar(this, m_playhead, *m_timeline)),
      m_status(new JobStatus(this)),
      m_check(session, std::bind_front(&ConstructionsPage::showCheck, this)),
      m_export(session, [this](const QString &news) { m_status->setIdleText(news); })
{
    connect(&m_playhead, &Playhead::gameChanged, this, &ConstructionsPage::followGame);
    connect(&m_playhead, &Playhead::moved, this, &ConstructionsPage::followMove);
    connect(&m_playhead, &Playhead::viewChanged, this, &ConstructionsPage::followView);
    connectStepping();
    connectJobs();
    makeActions();
    m_panel = makePanelSide(session);
    buildLayout();
    addOverlays();
    followGame();
    followMove();
    m_stepper->setSpeed(10);
    m_parts.board = m_view;
    m_parts.overlays = m_overlayBar;
    m_parts.figures += m_timeline;
    m_preparation.resume();
}

void ConstructionsPage::connectStepping()
{
    m_stepper->setStepping([this](const longgame::Integer &place, const longgame::Integer &moves) {
        return m_playhead.game().after(place, moves);
    });
    connect(m_stepper, &Stepper::playbackChanged, this, [this] {
        m_playhead.setRacing(m_stepper->isRacing());
        m_view->update();
    });
    connect(m_stepper, &Stepper::moveRequested, &m_playhead, &Playhead::goTo);
    connect(m_stepper, &Stepper::numberEntered, this, [this](const longgame::Integer &number) {
        const std::optional<longgame::LapMove> &inLap = m_playhead.moment().inLap;
        m_playhead.goTo(inLap ? m_playhead.game().after(m_playhead.move(), number - inLap->move) : number);
    });
    connect(m_timeline, &Timeline::moveRequested, this, [this](const longgame::Integer &move) {
        m_playhead.goTo(move);
        m_view->setFocus();
    });
    connect(m_lapField, &LapField::entered, m_view, qOverload<>(&QWidget::setFocus));
    const auto refuse = [this](const QString &reason) { m_view->setNotice(Notice{reason}); };
    connect(m_stepper, &Stepper::refused, this, refuse);
    connect(m_lapField, &LapField::refused, this, refuse);
}

void ConstructionsPage::connectJobs()
{
    m_status->watch(m_preparation.job(), tr("Preparing the tables"));
    m_status->watch(m_check, tr("Refereeing"), JobStatus::Unit::Moves);
    m_status->watch(m_export, tr("Writing the moves"));
    for (const AnyJob *job : std::initializer_list<AnyJob *>{&m_preparation.job(), &m_check, &m_export})
        connect(job, &AnyJob::failed, this,
                [this](const QString &reason) { m_status->setIdleText(reason, m_preparation.isPending()); });
    connect(m_status, &JobStatus::continueRequested, &m_preparation, &Preparation::resume);
    connect(&m_preparation, &Preparation::mismatched, this, [this](record::GameFile file) {
        m_status->setIdleText(tr("The file's position is not the one at its move, so it has a tab of its own."));
        file.construction.reset();
        emit openRequested(file);
    });
}

bool ConstructionsPage::canShow(const record::GameFile &game)
{
    return longgame::holdsConstruction(game);
}

record::GameFile ConstructionsPage::sample()
{
    return fileOf(longgame::LongGame("staged", "19x19"), 52'185); // An empty board would be a poor first sight.
}

std::optional<record::GameFile> ConstructionsPage::blank() const
{
    return longgame::fileOf({&m_playhead.game().recipe(), m_playhead.game().board()});
}

QString ConstructionsPage::title() const
{
    const Board &board = m_playhead.game().board();
    return tr("Long game %1×%2").arg(board.rows()).arg(board.columns());
}

void ConstructionsPage::makeActions()
{
    m_checkAction = makeAction(this, tr("Chec&k this game"), Qt::CTRL | Qt::Key_K, [this] { check(); });
    m_checkAction->setObjectName("check");
    explain(m_checkAction, tr("A referee that knows only the rules of Go replays the whole game or, if that is too "
                              "long, a stretch around this move."));
    m_copy = makeAction(this, tr("&Copy the position"), Qt::CTRL | Qt::Key_C, [this] {
        QGuiApplication::clipboard()->setText(toQString(toText(m_playhead.moment().position)));
    });
    m_exportAction =
        makeAction(this, tr("Export a stretch as S&GF…"), Qt::CTRL | Qt::Key_E, [this] { exportStretch(); });
    m_send = makeSendMenu();
    m_fullNumbers = makeAction(this, tr("Full numbers"), Qt::Key_N,
                               [this] { m_playhead.setFullNumbers(m_fullNumbers->isChecked()); });
    m_fullNumbers->setObjectName("fullNumbers");
    m_fullNumbers->setCheckable(true);
    explain(m_fullNumbers, tr("Writes out all the digits, in place of powers of ten."));
    m_pin = makeAction(this, tr("Pin to compare"), Qt::Key_P, [this] { m_playhead.setPinned(m_pin->isChecked()); });
    m_pin->setObjectName("pin");
    m_pin->setCheckable(true);
    explain(m_pin,
            tr("Pin this moment and go to any other: the board marks the points that prove that the two differ."));
    m_swap = makeAction(this, tr("Swap with the pinned moment"), Qt::SHIFT | Qt::Key_P,
                        [this] { m_playhead.swapWithPinned(); });

    using enum Playhead::StageSize;
    const auto jumper = [this](const QString &text, Qt::Key key, bool isForwards, Playhead::StageSize size) {
        return makeAction(this, text, key, [this, isForwards, size] { m_playhead.jump(isForwards, size); });
    };
    QAction *previous = jumper(tr("&Previous stage"), Qt::Key_PageUp, false, Outermost);
    QAction *next = jumper(tr("&Next stage"), Qt::Key_PageDown, true, Outermost);
    previous->setObjectName("previousStage");
    next->setObjectName("nextStage");
    m_stepper->addJumps(previous, next);
    m_partJumps = {jumper(tr("Previous part of the stage"), Qt::Key_Up, false, Innermost),
                   jumper(tr("Next part of the stage"), Qt::Key_Down, true, Innermost), makeSeparator(this)};
}

QWidget *ConstructionsPage::makeBoardSide()
{
    m_subtitle->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
    m_subtitle->setMinimumHeight(3 * m_subtitle->fontMetrics().lineSpacing());
    m_subtitle->hide();
    auto *side = new QWidget;
    auto *layout = new QVBoxLayout(side);
    layout->setContentsMargins(8, 4, 8, 0);
    layout->setSpacing(0);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_legend);
    layout->addWidget(m_subtitle);
    return side;
}

QWidget *ConstructionsPage::makePanelSide(Session &session)
{
    m_headline->setWordWrap(false);
    m_length->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_length->setFocusPolicy(Qt::NoFocus);
    m_length->setToolTip(
        toolTipText(tr("Moves are stones and passes. The two passes that end the game are not counted.")));
    m_idea->setForegroundRole(QPalette::PlaceholderText);
    auto *top = new WrapLayout;
    auto *picker = new GamePicker(m_playhead);
    connect(picker, &GamePicker::finished, m_view, qOverload<>(&QWidget::setFocus));
    connect(picker, &GamePicker::chosen, this,
            [this](const longgame::Bookmark &game) { m_preparation.open(fileOf(game)); });
    top->addWidget(picker);
    top->addSpacing(14);
    top->addWidget(m_headline, 1);
    auto *lengthRow = new QHBoxLayout;
    lengthRow->setSpacing(8);
    lengthRow->addWidget(m_exact);
    lengthRow->addWidget(m_length, 1);

    auto *plots = new QTabWidget;
    plots->setAccessibleName(tr("Plots"));
    plots->setUsesScrollButtons(false);
    auto *stones = new StonesPlot(session, m_playhead, *m_timeline);
    auto *growth = new GrowthPlot(m_playhead);
    auto *ladder = new Ladder(m_playhead);
    connect(ladder, &Ladder::chosen, this,
            [this](const longgame::Bookmark &game) { emit openRequested(fileOf(game)); });
    m_parts.figures = {ladder, growth->figure(), stones};
    m_parts.tabs = plots->tabBar();
    plots->addTab(ladder, tr("Ladder"));
    plots->addTab(growth, tr("All constructions"));
    plots->addTab(stones, tr("Stones"));
    auto *middle = new QHBoxLayout;
    middle->setSpacing(10);
    auto *switches = new WrapLayout;
    switches->addWidget(makeFramedButton(m_pin));
    switches->addSpacing(14);
    switches->addWidget(m_overlayBar);
    switches->addWidget(makeButton(m_fullNumbers, Qt::ToolButtonTextOnly));
    middle->addWidget(m_story, 1);
    middle->addWidget(plots, 1);

    QToolButton *send = makeButton(m_send, Qt::ToolButtonTextOnly);
    send->setPopupMode(QToolButton::InstantPopup);
    top->addWidget(send);
    auto *bottom = new QHBoxLayout;
    bottom->setSpacing(10);
    bottom->addWidget(makeFramedButton(m_checkAction));
    bottom->addWidget(m_status, 1);

    auto *side = new QWidget;
    auto *layout = new QVBoxLayout(side);
    layout->setContentsMargins(14, 8, 10, 0);
    layout->setSpacing(5);
    layout->addLayout(top);
    layout->addWidget(m_idea);
    layout->addLayout(lengthRow);
    layout->addLayout(middle, 1);
    layout->addLayout(switches);
    layout->addLayout(bottom);
    return side;
}

void ConstructionsPage::buildLayout()
{
    QSplitter *splitter = m_parts.splitter = makeSplitter(makeBoardSide(), m_panel);
    splitter->setStretchFactor(0, 1);
    splitter->setSizes({560, 800});
    auto *controls = new QHBoxLayout(m_controls = new QWidget);
    controls->setContentsMargins(8, 0, 8, 0);
    controls->addWidget(m_stepper, 1000);
    controls->addWidget(m_lapField, 100'000);
    controls->addStretch(1);
    controls->addWidget(m_zoomBar);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 2);
    layout->setSpacing(4);
    layout->addWidget(splitter, 1);
    layout->addWidget(m_controls);
    layout->addWidget(m_timeline);
    setFocusProxy(m_view);
}

void ConstructionsPage::addOverlays()
{
    connect(m_overlayBar, &OverlayBar::changed, this, [this] {
        m_view->setOverlays(m_overlayBar->active());
        m_legend->setOverlays(m_overlayBar->active());
    });
    m_overlayBar->add("captures", makeCapturesOverlay(m_playhead, *m_view), true);
    m_digits = m_overlayBar->add("digits", makeDigitsOverlay(m_playhead), true);
    m_anatomy = m_overlayBar->add("roles", makeAnatomyOverlay(m_playhead), true);
    m_overlayBar->addPermanent(makeComparisonOverlay(m_playhead));
    m_overlayBar->addPermanent(makeLastTurnOverlay(m_playhead));
}

QString ConstructionsPage::help() const
{
    return tr(
        "<h2>Long games</h2>"
        "<p>Captures free points for new stones, so a game of Go can outlast its board by far. Only one rule "
        "ends it: no stone may bring back an earlier position. Each <b>construction</b> is a legal game in "
        "which both players do their best to go on. A player passes while the other adds stones.</p>"
        "<p>Every position is computed from its move number, so any jump is instant. Type a number such as "
        "10^48 into the move field, or drag along the timeline. There the wheel zooms (with Ctrl, a hundredfold), "
        "the right button pans, and a double click zooms to a stage. Hatched rows hold stages that are too "
        "narrow to draw.</p>"
        "<p>In <b>Halves</b> and <b>Quarters</b> a move is given by its lap and its number in that lap. To test "
        "that no position comes twice, press <b>Pin to compare</b> and go anywhere else. The <b>Ladder</b> opens "
        "each construction on its full board.</p>"
        "<p><b>Check this game</b> has a referee replay the moves under positional superko, without suicide. It "
        "says whether it checked the whole game or a stretch of it.</p>");
}

QList<QAction *> ConstructionsPage::actionsFor(Menu menu) const
{
    switch (menu) {
    case Menu::File: return {m_send, m_exportAction};
    case Menu::Edit: return {m_copy};
    case Menu::View:
        return m_overlayBar->toggles() + QList{m_fullNumbers} + m_zoomBar->menuActions() + m_view->zoomActions();
    case Menu::Go: break;
    }
    return m_stepper->menuActions() + m_partJumps + QList{m_pin, m_swap, m_checkAction, m_status->stopAction()};
}

void ConstructionsPage::setProjector(bool isOn)
{
    for (QWidget *control : std::initializer_list<QWidget *>{m_panel, m_legend, m_controls})
        control->setVisible(!isOn);
    m_subtitle->setVisible(isOn);
    m_subtitle->setText(m_story->summary());
    m_view->setFocus();
}

void ConstructionsPage::followGame()
{
    const longgame::LongGame &game = m_playhead.game();
    m_check.cancel();
    m_status->setIdleText({});
    m_timeline->setGame(game);
    m_headline->setText(headlineOf(game.length()));
    m_exact->setKind(game.length().isExact ? Badge::Kind::Exact : Badge::Kind::None);
    m_idea->setText(translated(game.recipe().idea));
    m_digits->setEnabled(m_playhead.moment().spelling.has_value());
    m_anatomy->setEnabled(!m_playhead.moment().anatomy.parts.empty());
    m_lapField->setVisible(m_playhead.moment().inLap.has_value());
    for (QAction *action : {m_checkAction, m_exportAction, m_pin})
        action->setEnabled(!m_preparation.isPending());
    followView();
}

void ConstructionsPage::followView()
{
    const longgame::Length &length = m_playhead.game().length();
    m_length->setText(breakable(detailsOf(length, m_playhead.showsFullNumbers())) + '\n' + durationOf(length));
    m_pin->setChecked(m_playhead.pinned().has_value());
    m_swap->setEnabled(m_pin->isChecked());
    m_legend->setOverlays(m_overlayBar->active());
    m_view->update();
}

void ConstructionsPage::followMove()
{
    const longgame::Moment &moment = m_playhead.moment();
    m_view->setPosition(moment.position, moment.toMove());
    m_timeline->setMove(moment.move);
    m_stepper->setPlace(moment.move, m_preparation.isPending() ? 0 : m_playhead.game().end());
    if (moment.inLap)
        m_stepper->setNumbers(moment.inLap->move, moment.inLap->length);
    if (!m_preparation.isPending())
        document()->goToConstruction({std::string(m_playhead.game().recipe().name), moment.moveText()}, moment.position,
                                     moment.toMove());
    if (!m_subtitle->isHidden())
        m_subtitle->setText(m_story->summary());
}

/// Of a game of laps, the lap on show.
std::optional<ReplayFrames> ConstructionsPage::replay() const
{
    if (m_preparation.isPending())
        return std::nullopt;
    const longgame::LongGame &game = m_playhead.game();
    const std::optional<longgame::LapMove> &inLap = m_playhead.moment().inLap;
    const longgame::Integer start = inLap ? game.after(m_playhead.move(), -inLap->move) : 0;
    return ReplayFrames{inLap ? inLap->length : game.end(), inLap ? inLap->move : m_playhead.move(),
                        [game, start](const longgame::Integer &move) {
                            const longgame::Moment moment = game.at(game.after(start, move));
                            return ReplayFrames::Still{moment.position, moment.last ? moment.last->point : std::nullopt,
                                                       translated(moment.briefStageName())};
                        }};
}

void ConstructionsPage::exportStretch()
{
    m_stepper->play(Stepper::Direction::Still);
    auto *dialog = new StretchDialog(this, m_playhead.game(), m_playhead.move());
    connect(dialog, &StretchDialog::chosen, this,
            [this](const QString &path, const longgame::Integer &from, const longgame::Integer &count) {
                m_export.start([game = m_playhead.game(), path, from, count](const Work &work, const auto &) {
                    const int moves = writeStretch(path.toStdString(), game, from, count, work.budget);
                    return tr("Moves written to %1: %2").arg(QFileInfo(path).fileName(), commaText(moves));
                });
            });
    dialog->open();
}

void ConstructionsPage::check()
{
    m_status->setIdleText({});
    m_check.start([game = m_playhead.game(), move = m_playhead.move()](const Work &work, const auto &) {
        return checkGame(game, stretchToCheck(game, move, *work.budget.memory()), work.budget);
    });
}

void ConstructionsPage::showCheck(const longgame::GameCheck &check)
{
    const QString cause = check.interruption ? translated(check.interruption->message()) + ' ' : QString();
    m_status->setIdleText(cause + breakable(translated(check.verdict())));
}

} // namespace liberty::ui
