#include "ui/pages/sheets/SumPlay.h"

#include "ui/common/Text.h"

namespace liberty::ui {

SumPlay::SumPlay(Session &session) : m_job(session, std::bind_front(&SumPlay::takeChoice, this)) {}

std::optional<Colour> SumPlay::awaited() const
{
    return sum().toMove() == m_user && !sum().isOver() ? std::optional(m_user) : std::nullopt;
}

QString SumPlay::story() const
{
    const QString mover = translated(playerName(sum().toMove()));
    const bool isUsersTurn = sum().toMove() == m_user;
    const QString now = sum().isOver() ? (isUsersTurn ? tr("%1 has no move on any board, so the program wins.")
                                                      : tr("%1 has no move on any board, so you win."))
                        : isUsersTurn  ? tr("Your move as %1, on any board.")
                                       : tr("The program is to move as %1.");
    return (m_lastReply + ' ' + now.arg(mover)).trimmed();
}

void SumPlay::start(calc::Sum sum, Colour user)
{
    m_states = {std::move(sum)};
    m_user = user;
    m_lastReply.clear();
    goOn();
}

void SumPlay::end()
{
    m_job.cancel();
    m_states.clear();
    emit changed();
}

void SumPlay::play(const calc::Sum::Turn &turn)
{
    calc::Sum next = sum();
    next.play(turn);
    m_states.push_back(std::move(next));
    if (turn.move.colour == m_user)
        m_lastReply.clear();
    goOn();
}

bool SumPlay::canTakeBack() const
{
    return isOn() && std::any_of(m_states.begin(), m_states.end() - 1,
                                 [this](const calc::Sum &state) { return state.toMove() == m_user; });
}

void SumPlay::takeBack()
{
    do
        m_states.pop_back();
    while (sum().toMove() != m_user);
    m_lastReply.clear();
    goOn();
}

void SumPlay::goOn()
{
    m_job.cancel();
    if (sum().toMove() != m_user && !sum().isOver())
        m_job.start([state = sum()](const Work &work, const auto &) { return state.choose(work, Seconds(3)); });
    emit changed();
}

void SumPlay::takeChoice(const calc::Sum::Choice &choice)
{
    const calc::Sum::Turn &turn = *choice.turn;
    m_lastReply = (!choice.wins   ? tr("The program guessed %1 on board %2.")
                   : *choice.wins ? tr("The program played %1 on board %2, and has a proved win.")
                                  : tr("The program played %1 on board %2. You can win."))
                      .arg(toQString(sum().boards()[turn.board].nameOf(turn.move)))
                      .arg(turn.board + 1);
    play(turn);
}

} // namespace liberty::ui
