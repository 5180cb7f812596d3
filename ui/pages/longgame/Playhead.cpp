#include "ui/pages/longgame/Playhead.h"

namespace liberty::ui {

using longgame::Integer;

void Playhead::open(longgame::LongGame game, const Integer &move)
{
    m_game = std::move(game);
    m_moment = m_game.at(move);
    m_pinned.reset();
    emit gameChanged();
    emit moved();
}

void Playhead::goTo(const Integer &move)
{
    const Integer inGame = std::clamp<Integer>(move, 0, m_game.end());
    if (inGame == m_moment.move)
        return;
    m_moment = m_game.at(inGame);
    emit moved();
}

void Playhead::jump(bool isForwards, StageSize size)
{
    if (move() == (isForwards ? m_game.end() : Integer(0)))
        return;
    const std::vector<longgame::Stage> stages =
        isForwards ? m_moment.stages : m_game.stagesAt(m_game.after(move(), -1));
    const longgame::Stage &stage = size == StageSize::Outermost ? stages.front() : stages.back();
    goTo(isForwards ? stage.last + 1 : stage.first);
}

std::optional<longgame::Comparison> Playhead::comparison() const
{
    return m_pinned ? std::optional(compare(m_moment, *m_pinned)) : std::nullopt;
}

void Playhead::setPinned(bool isOn)
{
    m_pinned = isOn ? std::optional(m_moment) : std::nullopt;
    emit viewChanged();
}

void Playhead::swapWithPinned()
{
    if (!m_pinned)
        return;
    std::swap(m_moment, *m_pinned);
    emit moved();
}

void Playhead::setFullNumbers(bool isOn)
{
    m_showsFullNumbers = isOn;
    emit viewChanged();
}

} // namespace liberty::ui
