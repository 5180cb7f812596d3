#include "ui/pages/nopass/CoachPanel.h"

#include "ui/board/Stones.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/pages/nopass/EyeWords.h"

#include <QActionGroup>
#include <QGridLayout>

namespace liberty::ui {

CoachPanel::CoachPanel(QWidget *owner, const Ending &ending, Opponent &opponent)
    : m_ending(ending),
      m_opponent(opponent),
      m_sides(new QActionGroup(this)),
      m_blunder(makeLabel("blunder", 1.05, QFont::Bold)),
      m_turn(makeLabel("turn", 1.05)),
      m_takeBack(makeAction(owner, tr("&Take it back"), Qt::Key_R, [this] { emit takeBackRequested(); })),
      m_playOn(makeAction(owner, tr("Play &on"), Qt::Key_O, [this] { m_opponent.resume(); }))
{
    auto *choice = new QHBoxLayout;
    choice->setSpacing(3);
    choice->addWidget(new QLabel(tr("Program:")));
    choice->addStretch();
    const auto addSide = [&](const char *id, const QString &name, const QString &sentence, Qt::Key key,
                             const QIcon &icon) {
        QAction *side = m_sides->addAction(makeAction(owner, sentence, Qt::SHIFT | key, [this] { chooseSides(); }));
        side->setObjectName(id);
        side->setIconText(name);
        side->setIcon(icon);
        side->setIconVisibleInMenu(false);
        side->setCheckable(true);
        explain(side, sentence);
        choice->addWidget(makeButton(side));
    };
    addSide("programOff", tr("neither"), tr("Play both sides yourself"), Qt::Key_N, {});
    addSide("programBlack", tr("Black"), tr("The program plays Black"), Qt::Key_B, stoneIcon(Colour::Black));
    addSide("programWhite", tr("White"), tr("The program plays White"), Qt::Key_W, stoneIcon(Colour::White));
    addSide("programBoth", tr("both"), tr("The program plays both sides while you watch"), Qt::Key_A, {});
    m_sides->actions().front()->setChecked(true);
    m_takeBack->setObjectName("takeBack");
    explain(m_takeBack, tr("Goes back to before the move that lost. The line stays as a variation."));
    m_playOn->setObjectName("playOn");
    explain(m_playOn, tr("Has the program move now, even where it would resign."));
    m_takeBackButton = makeFramedButton(m_takeBack);
    m_playOnButton = makeFramedButton(m_playOn);
    m_turn->setMinimumHeight(2 * m_turn->fontMetrics().lineSpacing());

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(choice, 0, 0, 1, 2);
    layout->addWidget(m_blunder, 1, 0);
    layout->addWidget(m_takeBackButton, 1, 1);
    layout->addWidget(m_turn, 2, 0);
    layout->addWidget(m_playOnButton, 2, 1, Qt::AlignRight);
    layout->setColumnStretch(0, 1);
}

void CoachPanel::chooseSides()
{
    const qsizetype index = m_sides->actions().indexOf(m_sides->checkedAction());
    m_opponent.setOn(index > 0);
    if (index > std::ssize(bothColours))
        m_opponent.playBothSides();
    else if (index > 0)
        m_opponent.setUserColour(opponent(bothColours[index - 1]));
    emit sidesChosen();
}

QList<QAction *> CoachPanel::menuActions() const
{
    return m_sides->actions() + QList{m_takeBack, m_playOn};
}

QString CoachPanel::comment() const
{
    return (m_blunder->text() + ' ' + m_turn->text()).trimmed();
}

void CoachPanel::refresh(const std::optional<Move> &blunder, bool revealsBestMove)
{
    m_blunder->setText(blunder ? tr("%1's move at %2 threw the win away.")
                                     .arg(colourText(blunder->colour), toQString(m_ending.game.nameOf(*blunder)))
                               : QString());
    QPalette warning;
    warning.setColor(QPalette::WindowText, readable(ink::vermilion, palette()));
    m_blunder->setPalette(warning);
    m_blunder->setVisible(blunder.has_value());
    m_takeBack->setEnabled(blunder.has_value());
    m_takeBackButton->setVisible(blunder.has_value());

    m_sides
        ->actions()[!m_opponent.isOn()                         ? 0
                    : m_opponent.playsBoth()                   ? 3
                    : m_opponent.userColour() == Colour::White ? 1
                                                               : 2]
        ->setChecked(true);
    m_playOn->setEnabled(m_opponent.phase() == Opponent::Phase::Paused ||
                         m_opponent.phase() == Opponent::Phase::Resigned);
    m_playOnButton->setVisible(m_playOn->isEnabled());
    m_turn->setText(m_ending.fault ? QString() : turnText(revealsBestMove));
}

QString CoachPanel::turnText(bool revealsBestMove) const
{
    const QString mover = colourText(m_ending.toMove);
    if (const std::optional<Colour> victor = m_ending.game.victor())
        return translated(m_ending.game.rules().describeVictory(*victor));
    if (m_ending.isOver)
        return tr("%1 has no legal move, and loses.").arg(mover);
    if (m_opponent.phase() == Opponent::Phase::Over)
        return translated(m_opponent.result()->explanation());
    if (m_opponent.phase() == Opponent::Phase::Thinking)
        return tr("The program is choosing %1's move…").arg(mover);
    if (m_opponent.phase() == Opponent::Phase::Resigned)
        return tr("%1 resigns: any move would fill one of two last eyes.").arg(mover);
    if (m_opponent.isProgramsTurn())
        return tr("It is the program's turn, as %1.").arg(mover);
    if (const auto &safe = m_ending.count.moves[m_ending.toMove]; m_ending.count.isExact() && safe && safe->empty())
        return tr("%1 has no safe move, and may resign or fill an eye and play on.").arg(mover);
    const auto nameOf = [&](Point point) { return toQString(m_ending.position().board().nameOf(point)); };
    if (const std::optional<Move> win = m_ending.provedWin(); win && revealsBestMove)
        return win->kind == Move::Kind::Plain ? tr("%1 to move wins at %2.").arg(mover, nameOf(*win->point))
                                              : tr("This wins: %1").arg(translated(m_ending.game.describe(*win)));
    if (revealsBestMove && m_ending.restsOnTrialGames()) {
        const Move &move = m_ending.answer.advice->candidates.front().move;
        if (move.kind != Move::Kind::Plain)
            return tr("In trial games this looks best: %1").arg(translated(m_ending.game.describe(move)));
        const Point point = *move.point;
        const std::optional<std::size_t> eye = m_ending.count.territory.eyeAt(point);
        const bool invades = eye && m_ending.count.territory.eyes()[*eye].owner != m_ending.toMove;
        return (invades ? tr("%1 to move. In trial games the invasion at %2 looks best.")
                        : tr("%1 to move. In trial games %2 looks best."))
            .arg(mover, nameOf(point));
    }
    if (const nopass::SafeMove *best = m_ending.count.bestMove(m_ending.toMove); best && revealsBestMove)
        return (!m_ending.count.isExact() ? tr("%1 to move. By the estimate %2 is best, and %3.")
                : best->wins              ? tr("%1 to move wins at %2, which %3.")
                                          : tr("%1 to move cannot win. The best try is %2, which %3."))
            .arg(mover, nameOf(best->point), costText(best->incentive));
    if (const auto &safe = m_ending.count.moves[m_ending.toMove];
        safe && safe->empty() && m_ending.count.prisoners[m_ending.toMove] > 0)
        return tr("%1 has no safe stone to play, but can hand a prisoner back.").arg(mover);
    return (m_opponent.isOn() ? tr("Your move, as %1.") : tr("%1 to move.")).arg(mover);
}

} // namespace liberty::ui
