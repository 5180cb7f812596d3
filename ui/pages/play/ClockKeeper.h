#pragma once

#include "core/play/Match.h"

#include <QElapsedTimer>
#include <QTimer>

namespace liberty::ui {

/// Runs the clocks of a match in real time.
class ClockKeeper : public QObject {
    Q_OBJECT
public:
    explicit ClockKeeper(Match &match);

    /// At this moment.
    Clock clockOf(Colour colour) const;
    /// Lets that player's time run, or nobody's.
    void run(std::optional<Colour> colour);
    /// That player has moved, and presses the clock.
    void press(Colour colour);

signals:
    void ticked();
    void ranOut(liberty::Colour colour);

private:
    Seconds spent() const { return std::chrono::nanoseconds(m_since.nsecsElapsed()); }

    Match &m_match;
    std::optional<Colour> m_running;
    QElapsedTimer m_since;
    QTimer m_timer;
};

} // namespace liberty::ui
