#include "core/play/Clock.h"

#include <algorithm>

namespace liberty {

void Clock::setLeft(Seconds left, int stones)
{
    m_left = left;
    m_stonesLeft = stones;
    m_isRunning = true;
}

std::optional<Seconds> Clock::allowance(int movesLeft) const
{
    constexpr double shareUsed = 0.8; // The rest is for the controller and the network.
    constexpr Seconds shortest{0.002};
    if (!m_isRunning)
        return std::nullopt;
    Seconds share = m_left / (m_stonesLeft > 0 ? m_stonesLeft : movesLeft);
    if (m_stonesLeft == 0 && m_settings.stones > 0)
        share = std::max(share, m_settings.period / m_settings.stones);
    return std::max(shareUsed * share, shortest);
}

Seconds Clock::leftForMove() const
{
    return m_left + (m_stonesLeft == 0 && m_settings.stones > 0 ? m_settings.period : Seconds());
}

void Clock::charge(Seconds spent)
{
    m_left -= spent;
    if (m_stonesLeft == 0 && m_left < Seconds() && m_settings.stones > 0) {
        m_left += m_settings.period;
        m_stonesLeft = m_settings.stones;
    }
}

void Clock::chargeMove(Seconds spent)
{
    charge(spent);
    if (hasRunOut())
        return;
    if (m_stonesLeft > 1) {
        --m_stonesLeft;
    } else if (m_stonesLeft == 1) {
        m_left = m_settings.period;
        m_stonesLeft = m_settings.stones;
    }
}

} // namespace liberty
