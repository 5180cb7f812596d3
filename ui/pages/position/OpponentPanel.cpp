#include "ui/pages/position/OpponentPanel.h"

#include "ui/board/Stones.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/documents/GamePane.h"
#include "ui/documents/MoveEntry.h"
#include "ui/pages/play/ForecastWords.h"
#include "ui/pages/play/MatchDialog.h"
#include "ui/pages/play/ShareBar.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>
#include <QPushButton>

namespace liberty::ui {
namespace {

using Phase = Opponent::Phase;

class HintOverlay : public Overlay {
public:
    HintOverlay(const Opponent &opponent, const Document &document) : m_opponent(opponent), m_document(document) {}

    void paint(const Canvas &canvas, Layer layer) const override
    {
        if (const auto &advice = m_opponent.hint(); advice && layer == Layer::Marks) {
            const QRectF place = placeOf(advice->candidates.front().move, m_document.rules(), canvas.layout);
            Mark{Shape::Circle, 0.42, withAlpha(Qt::white, 150), ink::blue, 0.09}.paint(canvas.painter, place);
            Mark{Shape::Circle, 0.14, ink::blue}.paint(canvas.painter, place);
        }
    }

    QString hint(Point point) const override
    {
        const auto &advice = m_opponent.hint();
        return advice && touches(advice->candidates.front().move, point)
                   ? OpponentPanel::tr("The program would play here.")
                   : QString();
    }

private:
    const Opponent &m_opponent;
    const Document &m_document;
};

QString levelNote(Level level)
{
    switch (level) {
    case Level::Beginner: return OpponentPanel::tr("Looks at a few moves, mostly near yours, and misses the rest.");
    case Level::Casual: return OpponentPanel::tr("Looks a little wider, and makes no mistake in a simple ending.");
    case Level::Club: return OpponentPanel::tr("Sees most good moves, and answers at once.");
    case Level::Strong: return OpponentPanel::tr("Thinks for up to a second a move, and on your time.");
    case Level::Expert: break;
    }
    return OpponentPanel::tr("Thinks for up to five seconds a move, and on your time.");
}

QFrame *makeRule()
{
    auto *rule = new QFrame;
    rule->setFrameShape(QFrame::HLine);
    rule->setForegroundRole(QPalette::Mid);
    return rule;
}

} // namespace

OpponentPanel::OpponentPanel(Opponent &opponent, GamePane &pane)
    : m_opponent(opponent),
      m_pane(pane),
      m_findHint(makeAction(&pane, tr("H&int"), Qt::Key_I, [this] { m_opponent.findHint(); })),
      m_takeBack(makeAction(&pane, tr("&Take back"), Qt::Key_Backspace, [this] { m_opponent.takeBack(); })),
      m_resume(makeAction(&pane, tr("&Resume"), Qt::Key_R, [this] { m_opponent.resume(); })),
      m_setUp(MatchDialog::makeOpener(&pane, opponent)),
      m_headline(makeLabel("gameHeadline", 1.5, QFont::Bold)),
      m_story(makeLabel("gameStory", 1.05)),
      m_forecast(makeLabel("forecast", 1.15, QFont::DemiBold)),
      m_badge(new Badge),
      m_bar(new ShareBar),
      m_grounds(makeLabel("forecastGrounds")),
      m_mobility(makeLabel("mobility")),
      m_colour(new QComboBox),
      m_level(new QComboBox),
      m_levelNote(makeLabel("levelNote"))
{
    m_findHint->setObjectName("hint");
    explain(m_findHint, tr("Marks the move that the program would make in your place."));
    m_takeBack->setObjectName("takeBack");
    explain(m_takeBack, tr("Goes back to before your last move. The line stays in the game tree."));
    m_resume->setObjectName("resume");
    explain(m_resume, tr("Lets the program move in this position."));
    m_badge->setObjectName("forecastBadge");
    m_mobility->setToolTip(toolTipText(tr("The moves that each player could make now. Whoever runs out first loses.")));
    buildLayout();
    pane.overlayBar().addPermanent(std::make_unique<HintOverlay>(opponent, pane.document()));
    connect(&opponent, &Opponent::changed, this, &OpponentPanel::refresh);
    refresh();
}

void OpponentPanel::buildLayout()
{
    // Room for the longest texts is kept, so that no button moves from under the pointer.
    for (const auto &[label, lines] : {std::pair(m_story, 3), {m_grounds, 2}, {m_levelNote, 2}}) {
        label->setMinimumHeight(lines * label->fontMetrics().lineSpacing() + 2);
        label->setAlignment(Qt::AlignTop);
    }
    m_grounds->setForegroundRole(QPalette::PlaceholderText);
    m_levelNote->setForegroundRole(QPalette::PlaceholderText);
    auto *buttons = new QHBoxLayout;
    for (QAction *action : {m_findHint, m_takeBack, m_resume})
        buttons->addWidget(makeFramedButton(action));
    auto *verdict = new QHBoxLayout;
    verdict->addWidget(m_forecast, 1);
    verdict->addWidget(m_badge);
    verdict->addStrut(fontMetrics().height() + 10);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(9);
    layout->addWidget(m_headline);
    layout->addWidget(m_story);
    layout->addLayout(buttons);
    layout->addWidget(makeRule());
    layout->addLayout(verdict);
    layout->addWidget(m_bar);
    layout->addWidget(m_grounds);
    layout->addWidget(m_mobility);
    layout->addWidget(makeRule());
    layout->addLayout(makeSettings());
    layout->addStretch();
}

QLayout *OpponentPanel::makeSettings()
{
    m_colour->setObjectName("userColour");
    m_colour->setPlaceholderText(tr("neither"));
    m_colour->setToolTip(toolTipText(tr("You may change sides at any time. Black starts a new game.")));
    for (const Colour colour : bothColours)
        m_colour->addItem(stoneIcon(colour), translated(playerName(colour)));
    m_level->setObjectName("level");
    m_level->setToolTip(
        toolTipText(tr("How well the program plays. Only the beginner lets go of a win that is proved.")));
    for (const Level level : allLevels)
        m_level->addItem(levelName(level));
    m_colour->setFocusPolicy(Qt::TabFocus);
    m_level->setFocusPolicy(Qt::TabFocus);
    connect(m_colour, &QComboBox::activated, this, [this](int index) { m_opponent.setUserColour(bothColours[index]); });
    connect(m_level, &QComboBox::activated, this, [this](int index) { m_opponent.setLevel(allLevels[index]); });

    auto *sizes = new QHBoxLayout;
    for (const int side : Opponent::usualSides) {
        auto *action = new QAction(tr("%1×%1").arg(side), this);
        action->setObjectName(QString("newGame%1").arg(side));
        explain(action, tr("Starts a new game on a board of this size. For any other board, set it up on the "
                           "left. Undo brings the old game back."));
        connect(action, &QAction::triggered, this, [this, side] { m_opponent.startGame(side); });
        QPushButton *button = makeFramedButton(action);
        button->setMinimumWidth(fontMetrics().horizontalAdvance(action->text()) + 12);
        sizes->addWidget(button);
    }
    auto *form = new QFormLayout;
    form->addRow(tr("New game"), sizes);
    form->addRow(tr("You play"), m_colour);
    form->addRow(tr("Level"), m_level);
    form->addRow(QString(), m_levelNote);
    form->addRow(QString(), makeFramedButton(m_setUp));
    return form;
}

void OpponentPanel::refresh()
{
    const Phase phase = m_opponent.phase();
    m_findHint->setEnabled(phase == Phase::UsersTurn && !m_opponent.isFindingHint());
    m_takeBack->setEnabled(m_opponent.canTakeBack());
    m_resume->setEnabled(phase == Phase::Paused);
    m_pane.view().update();
    if (phase == Phase::Off)
        return;
    m_headline->setText(headline());
    m_story->setText(story());
    m_mobility->setText(tr("Legal moves: Black %1, White %2")
                            .arg(m_pane.document().game().legalMoves(Colour::Black).size())
                            .arg(m_pane.document().game().legalMoves(Colour::White).size()));
    m_colour->setCurrentIndex(m_opponent.playsBoth() ? -1 : static_cast<int>(m_opponent.userColour()));
    m_level->setCurrentIndex(static_cast<int>(m_opponent.level()));
    m_levelNote->setText(levelNote(m_opponent.level()));
    refreshForecast();
    if (phase == Phase::Over)
        m_pane.view().setNotice(Notice{tr("%1. %2").arg(headline(), story())});
}

void OpponentPanel::refreshForecast()
{
    std::optional<Forecast> forecast = m_opponent.forecast();
    if (m_opponent.phase() == Phase::Over)
        forecast = Proved{*m_opponent.result()->winner};
    if (!forecast) {
        m_forecast->setText(tr("No verdict yet"));
        m_grounds->setText(tr("One comes with each move of the program, and with each hint."));
        m_badge->setKind(Badge::Kind::None);
        return m_bar->setBlacksShare({});
    }
    const QString favourite = translated(playerName(forecast->favourite()));
    if (m_opponent.phase() == Phase::Over) {
        m_forecast->setText(tr("%1 has won").arg(favourite));
        m_grounds->setText(tr("Take a move back to try again, or start a new game."));
    } else if (forecast->isProved()) {
        m_forecast->setText(tr("%1 wins with best play").arg(favourite));
        m_grounds->setText(tr("Proved by a complete search."));
    } else {
        m_forecast->setText(estimateText(*forecast));
        m_grounds->setText(groundsText(*forecast));
    }
    const bool isByDefault = m_opponent.phase() == Phase::Over && m_opponent.result()->cause != Result::Cause::NoMove;
    m_badge->setKind(isByDefault            ? Badge::Kind::None
                     : forecast->isProved() ? Badge::Kind::Exact
                                            : Badge::Kind::Estimate);
    m_bar->setBlacksShare(forecast->chanceOf(Colour::Black));
}

QString OpponentPanel::headline() const
{
    switch (m_opponent.phase()) {
    case Phase::UsersTurn: return tr("Your move, as %1").arg(translated(playerName(m_opponent.userColour())));
    case Phase::Thinking:
        return m_opponent.playsBoth() ? tr("%1 is thinking…").arg(translated(playerName(m_pane.document().toMove())))
                                      : tr("The program is thinking…");
    case Phase::Paused: return tr("The game is paused");
    case Phase::Resigned: return tr("The program resigns");
    case Phase::Over:
        if (m_opponent.playsBoth())
            return tr("%1 has won").arg(translated(playerName(*m_opponent.result()->winner)));
        return m_opponent.result()->winner == m_opponent.userColour() ? tr("You win") : tr("The program wins");
    case Phase::Unplayable:
    case Phase::Off: break;
    }
    return tr("This cannot be played");
}

QString OpponentPanel::story() const
{
    const Game &game = m_pane.document().game();
    const QString mover = translated(playerName(game.toMove()));
    const Phase phase = m_opponent.phase();
    if (phase == Phase::Unplayable)
        return translated(game.rules().faultIn(game.position())->explanation);
    if (phase == Phase::Over)
        return translated(m_opponent.result()->explanation());
    if (phase == Phase::Paused)
        return tr("It is the program's turn, as %1. Resume lets it move here, or you can change sides below.")
            .arg(mover);
    if (m_opponent.hint())
        return hintText();
    if (const std::optional<Move> &last = game.lastMove(); last && last->point)
        return tr("%1 played %2.").arg(translated(playerName(last->colour)), nameOf(*last));
    return tr("%1 Whoever cannot move loses.").arg(translated(game.rules().rule()));
}

QString OpponentPanel::hintText() const
{
    const Advice &advice = *m_opponent.hint();
    const QString point = nameOf(advice.candidates.front().move);
    if (!advice.forecast.isProved())
        return tr("Hint: %1 looks best. That is an estimate.").arg(point);
    if (advice.forecast.favourite() == m_opponent.userColour())
        return tr("Hint: %1 wins. That is proved.").arg(point);
    return tr("Hint: every move is proved to lose, but %1 looks the best try.").arg(point);
}

QString OpponentPanel::nameOf(const Move &move) const
{
    return toQString(m_pane.document().game().nameOf(move));
}

} // namespace liberty::ui
