#include "ui/pages/play/ClockKeeper.h"

namespace liberty::ui {

ClockKeeper::ClockKeeper(Match &match) : m_match(match)
{
    m_timer.setInterval(100);
    connect(&m_timer, &QTimer::timeout, this, [this] {
        emit ticked();
        if (const Colour colour = *m_running; clockOf(colour).hasRunOut())
            emit ranOut(colour);
    });
}

Clock ClockKeeper::clockOf(Colour colour) const
{
    Clock clock = m_match.clock(colour);
    if (colour == m_running)
        clock.charge(spent());
    return clock;
}

void ClockKeeper::run(std::optional<Colour> colour)
{
    if (colour && !m_match.clock(*colour).isRunning())
        colour.reset();
    if (colour == m_running)
        return;
    if (m_running)
        m_match.clock(*m_running).charge(spent());
    m_running = colour;
    m_since.start();
    if (colour)
        m_timer.start();
    else
        m_timer.stop();
}

void ClockKeeper::press(Colour colour)
{
    const bool wasRunning = colour == m_running;
    run({});
    if (wasRunning)
        m_match.clock(colour).chargeMove({});
}

} // namespace liberty::ui
