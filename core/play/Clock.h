#pragma once

#include "core/work/Budget.h"

namespace liberty {

/// One player's time: a main time, and then Canadian overtime of so many stones in each period.
class Clock {
public:
    /// As in GTP, a period without stones means that there is no limit.
    struct Settings {
        Seconds mainTime{};
        Seconds period{1};
        int stones = 0;
        bool operator==(const Settings &) const = default;
    };

    Clock() = default;
    explicit Clock(const Settings &settings)
        : m_settings(settings),
          m_left(settings.mainTime),
          m_isRunning(settings.period <= Seconds() || settings.stones > 0)
    {
    }

    const Settings &settings() const { return m_settings; }
    bool isRunning() const { return m_isRunning; }
    /// Of the main time, or of the period for stonesLeft() moves.
    Seconds left() const { return m_left; }
    int stonesLeft() const { return m_stonesLeft; }
    /// The longest that the next move may take.
    Seconds leftForMove() const;
    bool hasRunOut() const { return m_isRunning && m_left < Seconds(); }

    /// `stones` is 0 in the main time.
    void setLeft(Seconds left, int stones);
    /// For the next move, if the player expects to make about `movesLeft` more. Nothing if there is no limit.
    std::optional<Seconds> allowance(int movesLeft) const;
    /// For thought that has not ended in a move.
    void charge(Seconds spent);
    void chargeMove(Seconds spent);

private:
    Settings m_settings;
    Seconds m_left{};
    int m_stonesLeft = 0;
    bool m_isRunning = false;
};

} // namespace liberty
