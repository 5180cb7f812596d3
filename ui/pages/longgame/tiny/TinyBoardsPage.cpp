#include "ui/pages/longgame/tiny/TinyBoardsPage.h"

#include "core/board/BoardText.h"
#include "core/longgame/files/LongGameFiles.h"
#include "core/longgame/tiny/KnownGames.h"
#include "ui/board/BoardView.h"
#include "ui/board/Legend.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/common/WrapLayout.h"
#include "ui/pages/longgame/tiny/GameGraphView.h"
#include "ui/pages/longgame/tiny/RecordsPanel.h"
#include "ui/replay/Stepper.h"

#include <QBoxLayout>

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QMenu>

namespace liberty::ui {
namespace {

/// Lends the legend the signs of the graph.
class GraphSigns : public Overlay {
public:
    void paint(const Canvas &, Layer) const override {}
    QList<LegendEntry> legend() const override { return GameGraphView::legend(); }
};

std::vector<Board> tinyBoards()
{
    std::vector<Board> boards;
    for (int rows = 1; rows * rows <= tiny::GameGraph::maxPoints; ++rows)
        for (int columns = rows; rows * columns <= tiny::GameGraph::maxPoints; ++columns)
            boards.emplace_back(rows, columns);
    for (int points = 2; points <= tiny::GameGraph::maxPoints; ++points)
        boards.push_back(Board::completeGraph(points));
    return boards;
}

/// In the order of the box that chooses them.
constexpr std::array<tiny::TinyRules, 3> ruleChoices{{{}, {Superko::Situational}, {.allowsPass = false}}};

} // namespace

TinyBoardsPage::TinyBoardsPage(Session &session, Document &document)
    : Page(&document),
      m_hand(document),
      m_boards(tinyBoards()),
      m_graphSigns(std::make_unique<GraphSigns>()),
      m_view(new BoardView(this)),
      m_graph(new GameGraphView(m_hand)),
      m_legend(new Legend),
      m_subtitle(makeLabel("tinySubtitle", 1.6)),
      m_stepper(new Stepper(this)),
      m_records(new RecordsPanel(this, m_hand, session)),
      m_boardChoice(new QComboBox),
      m_koChoice(new QComboBox),
      m_suicide(makeAction(this, tr("&Allow suicide"), Qt::Key_S, [this] { changeRules(); })),
      m_examples(new QMenu(tr("&Examples"), this)),
      m_send(makeSendMenu())
{
    makeActions();
    buildLayout();
    m_view->setOverlays({&m_overlay});
    connect(m_view, &BoardView::pressed, this, [this](Point point, Qt::MouseButton button) {
        if (button == Qt::RightButton) // The player to move passes, and the other plays.
            tryTurns({std::nullopt, point});
        else
            tryTurns({point});
    });
    connect(&m_hand, &HandGame::settingChanged, this, &TinyBoardsPage::followSetting);
    connect(&m_hand, &HandGame::changed, this, &TinyBoardsPage::followGame);
    m_stepper->addSlider();
    m_stepper->setSpeed(2);
    connect(m_stepper, &Stepper::moveRequested, this,
            [this](const Stepper::Integer &move) { m_hand.goTo(static_cast<int>(move.get_si())); });
    connect(m_stepper, &Stepper::refused, this, [this](const QString &reason) { m_view->setNotice(Notice{reason}); });
    m_parts.board = m_view;
    m_parts.figures = {m_graph};
    followSetting();
    followGame();
}

void TinyBoardsPage::makeActions()
{
    m_clear = makeAction(this, tr("C&lear"), {}, [this] { document()->startOver(*blank()); });
    m_clear->setObjectName("newGame");
    explain(m_clear, tr("Clears the board, for your own try at the record."));
    m_pass = makeAction(this, tr("&Pass"), Qt::Key_P, [this] { tryTurns({std::nullopt}); });
    m_pass->setObjectName("pass");
    explain(m_pass, tr("Gives up the turn. Two passes in a row end the game."));

    // A game is read only when it is chosen, since the longest has thousands of moves.
    const auto addExample = [this](const QString &title, tiny::TinyGame (*game)()) {
        m_examples->addAction(title, this, [this, game] { emit openRequested(longgame::fileOf(game(), 0)); });
    };
    m_examples->setObjectName("tinyExamples");
    addExample(tr("2x2, situational superko: %1 moves in four quarter turns (after Sensei's Library)").arg(58),
               tiny::quarterTurnGame);
    addExample(tr("2x2, situational superko: %1 moves").arg(65), tiny::beamSearchGame);
    addExample(tr("2x3: a longest game, as recorded from our search"), tiny::longestGameOf2x3);
    addExample(tr("1x8, with suicide: a game through every position, as recorded from our search"),
               tiny::symmetricGameOf1x8);

    const auto copy = [](const std::string &text) { QGuiApplication::clipboard()->setText(toQString(text)); };
    m_editActions = {m_pass,
                     m_suicide,
                     makeSeparator(this),
                     makeAction(this, tr("&Copy the position"), Qt::CTRL | Qt::Key_C,
                                [this, copy] { copy(toText(m_hand.game().position())); }),
                     makeAction(this, tr("Copy the &moves"), Qt::CTRL | Qt::SHIFT | Qt::Key_C,
                                [this, copy] { copy(tiny::toText(m_hand.board(), m_hand.line())); }),
                     makeAction(this, tr("Paste mo&ves"), Qt::CTRL | Qt::Key_V, [this] { pasteMoves(); })};
}

QWidget *TinyBoardsPage::makeToolRow()
{
    m_boardChoice->setObjectName("tinyBoard");
    m_boardChoice->setAccessibleName(tr("Board"));
    m_boardChoice->setToolTip(
        toolTipText(tr("On a complete graph every point touches every other: Totally Connected Go.")));
    for (const Board &board : m_boards)
        m_boardChoice->addItem(board.isGrid() ? tr("%1x%2 grid").arg(board.rows()).arg(board.columns())
                                              : tr("Complete graph K%1").arg(board.pointCount()));
    m_boardChoice->setMaxVisibleItems(m_boardChoice->count());
    m_koChoice->setObjectName("superko");
    m_koChoice->setAccessibleName(tr("Superko and passes"));
    m_koChoice->addItems({tr("Positional superko"), tr("Situational superko"), tr("No passes")});
    m_koChoice->setToolTip(toolTipText(tr("Positional: no stone may bring back an earlier position. Situational: only "
                                          "one with the same player to move is forbidden. No passes: superko is "
                                          "positional, and a player who cannot move loses.")));
    m_suicide->setObjectName("suicide");
    m_suicide->setCheckable(true);
    explain(m_suicide, tr("Allows a stone that leaves its own chain without a liberty, which removes it."));
    for (QComboBox *choice : {m_boardChoice, m_koChoice})
        choice->setFocusPolicy(Qt::TabFocus);
    connect(m_boardChoice, &QComboBox::activated, this, [this](int index) {
        if (m_boards[index] != m_hand.board())
            document()->startOver(longgame::fileOf(tiny::TinyGame(m_boards[index], m_hand.rules()), 0));
    });
    connect(m_koChoice, &QComboBox::activated, this, &TinyBoardsPage::changeRules);

    auto *tools = new QWidget;
    auto *row = new WrapLayout(tools);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_boardChoice, m_koChoice, makeButton(m_suicide)})
        row->addWidget(widget);
    row->addSpacing(12);
    row->addWidget(makeButton(m_clear));
    row->addWidget(makeButton(m_pass));
    row->addStretch();
    for (QAction *menu : {m_examples->menuAction(), m_send}) {
        QToolButton *button = makeButton(menu, Qt::ToolButtonTextOnly);
        button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
    }
    return tools;
}

void TinyBoardsPage::buildLayout()
{
    m_tools = makeToolRow();
    m_subtitle->setAlignment(Qt::AlignCenter);
    m_subtitle->hide();
    m_view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_view->setMinimumWidth(200);
    auto *pictures = new QHBoxLayout;
    pictures->addWidget(m_view, 2);
    pictures->addWidget(m_graph, 3);
    auto *side = new QWidget;
    auto *column = new QVBoxLayout(side);
    column->setContentsMargins(8, 6, 8, 4);
    column->setSpacing(3);
    column->addWidget(m_tools);
    column->addLayout(pictures, 1);
    column->addWidget(m_legend);
    column->addWidget(m_subtitle);
    column->addWidget(m_stepper);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    m_parts.splitter = makeSplitter(side, m_records);
    layout->addWidget(m_parts.splitter);
    setFocusProxy(m_view);
}

QString TinyBoardsPage::help() const
{
    return tr("<h2>Tiny boards</h2>"
              "<p>How long can a game of Go last on four points? Play both colours, and pass when one of them should "
              "move twice: the right button passes and plays. The <b>superko</b> rule forbids a stone that brings back "
              "an earlier position, so every game "
              "ends. The panel says how far yours is from the longest.</p>"
              "<p>With <b>No passes</b> the players must take turns with their stones, until one cannot move.</p>"
              "<p>On up to four points the <b>game graph</b> is drawn: every legal position, with the empty board in "
              "the middle and one more stone on each ring. A game is a path through it. Point at a position to see "
              "where a stone can lead from it, and click one that can come next to play there.</p>"
              "<p>On a <b>complete graph</b> every point touches every other, so stones are captured only when the "
              "board is full.</p>"
              "<p>Moves are copied and pasted as text such as <tt>A1 B2 - B1</tt>, where - is a pass.</p>");
}

QList<QAction *> TinyBoardsPage::actionsFor(Menu menu) const
{
    switch (menu) {
    case Menu::File: return {m_clear, m_examples->menuAction(), m_send};
    case Menu::Edit: return m_editActions;
    case Menu::View: return m_view->zoomActions();
    case Menu::Go: break;
    }
    return m_stepper->menuActions() + m_records->menuActions();
}

void TinyBoardsPage::setProjector(bool isOn)
{
    for (QWidget *control : std::initializer_list<QWidget *>{m_tools, m_stepper, m_records})
        control->setVisible(!isOn);
    m_subtitle->setVisible(isOn);
    m_legend->setProjector(isOn);
}

bool TinyBoardsPage::canShow(const record::GameFile &game)
{
    return longgame::tinyGameIn(game).has_value();
}

record::GameFile TinyBoardsPage::sample()
{
    return longgame::fileOf(tiny::TinyGame(Board(2, 2), {}), 0);
}

std::optional<record::GameFile> TinyBoardsPage::blank() const
{
    return longgame::fileOf(tiny::TinyGame(m_hand.board(), m_hand.rules()), 0);
}

QString TinyBoardsPage::title() const
{
    const Board &board = m_hand.board();
    return board.isGrid() ? tr("Tiny board %1×%2").arg(board.rows()).arg(board.columns())
                          : tr("Tiny board K%1").arg(board.pointCount());
}

std::optional<ReplayFrames> TinyBoardsPage::replay() const
{
    return ReplayFrames{
        m_hand.lastMove(), m_hand.move(),
        [game = tiny::TinyGame(m_hand.board(), m_hand.rules(), m_hand.line())](const longgame::Integer &move) {
            const std::size_t index = move.get_ui();
            return ReplayFrames::Still{game.positions()[index], index > 0 ? game.turns()[index - 1] : std::nullopt};
        }};
}

void TinyBoardsPage::showEvent(QShowEvent *)
{
    if (!std::exchange(m_hasBegun, true))
        m_records->begin();
}

void TinyBoardsPage::followSetting()
{
    m_boardChoice->setCurrentIndex(static_cast<int>(std::ranges::find(m_boards, m_hand.board()) - m_boards.begin()));
    const tiny::TinyRules choice{.ko = m_hand.rules().ko, .allowsPass = m_hand.rules().allowsPass};
    m_koChoice->setCurrentIndex(static_cast<int>(std::ranges::find(ruleChoices, choice) - ruleChoices.begin()));
    m_suicide->setChecked(m_hand.rules().allowsSuicide);
    m_send->setEnabled(m_hand.board().isGrid());
    m_graph->setVisible(m_graph->hasGraph());
    m_legend->setOverlays(m_graph->hasGraph() ? Overlays{&m_overlay, m_graphSigns.get()} : Overlays{&m_overlay});
}

void TinyBoardsPage::followGame()
{
    const tiny::TinyGame &game = m_hand.game();
    m_view->setPosition(game.position(), game.toMove());
    m_view->setGhost(game.isOver() ? std::nullopt : std::optional(game.toMove()));
    m_pass->setEnabled(game.rules().allowsPass && !game.isOver());
    m_stepper->setPlace(m_hand.move(), m_hand.lastMove());
    m_subtitle->setText(tr("Move %L1.  Stones played: %L2.  Positions used: %L3.")
                            .arg(m_hand.move())
                            .arg(game.stones())
                            .arg(game.positionsUsed()));
}

void TinyBoardsPage::changeRules()
{
    tiny::TinyRules rules = ruleChoices.at(m_koChoice->currentIndex());
    rules.allowsSuicide = m_suicide->isChecked();
    if (rules == m_hand.rules())
        return;
    if (const std::optional<Message> reason = m_hand.openWhatIsLegal(rules, m_hand.line(), m_hand.move()))
        m_view->setNotice(Notice{tr("These rules cut the game short. %1").arg(translated(*reason))});
}

void TinyBoardsPage::tryTurns(const tiny::Turns &turns)
{
    tiny::TinyGame trial = m_hand.game();
    for (const tiny::Turn &turn : turns) {
        if (const std::optional<Message> refusal = trial.refusal(turn))
            return m_view->setNotice(Notice{translated(*refusal), turns.back()});
        trial.play(turn);
    }
    m_hand.play(turns);
}

void TinyBoardsPage::pasteMoves()
{
    try {
        const tiny::Turns turns =
            tiny::readTurns(m_hand.board(), QGuiApplication::clipboard()->text().toUpper().toStdString());
        if (turns.empty())
            return m_view->setNotice(Notice{tr("Nothing was pasted. The clipboard holds no moves.")});
        if (const auto reason = m_hand.openWhatIsLegal(m_hand.rules(), turns, static_cast<int>(turns.size())))
            m_view->setNotice(Notice{tr("Only the legal start was pasted. %1").arg(translated(*reason))});
    } catch (const InputError &error) {
        m_view->setNotice(Notice{tr("Nothing was pasted. %1").arg(translated(error.message()))});
    }
}

} // namespace liberty::ui
