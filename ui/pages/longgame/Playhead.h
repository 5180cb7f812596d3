#pragma once

#include "core/longgame/Comparison.h"
#include "core/longgame/LongGame.h"

#include <QObject>

namespace liberty::ui {

/// The long game on show, and what is known of its current move.
class Playhead : public QObject {
    Q_OBJECT

public:
    explicit Playhead(const std::pair<longgame::LongGame, longgame::Integer> &place)
        : m_game(place.first), m_moment(m_game.at(place.second))
    {
    }

    const longgame::LongGame &game() const { return m_game; }
    const longgame::Moment &moment() const { return m_moment; }
    const longgame::Integer &move() const { return m_moment.move; }

    void open(longgame::LongGame game, const longgame::Integer &move);
    /// To that move, or to the nearer end of the game.
    void goTo(const longgame::Integer &move);

    enum class StageSize { Outermost, Innermost };
    /// Forwards to the start of the next stage, or backwards to the latest start before the current move.
    void jump(bool isForwards, StageSize size);

    /// Whether playback is too quick for the eye to follow single moves.
    bool isRacing() const { return m_isRacing; }
    void setRacing(bool isRacing) { m_isRacing = isRacing; }

    /// The moment that the current one is compared with.
    const std::optional<longgame::Moment> &pinned() const { return m_pinned; }
    std::optional<longgame::Comparison> comparison() const;
    /// Pins the current moment, or none.
    void setPinned(bool isOn);
    /// Goes to the pinned moment, and pins the one that it leaves.
    void swapWithPinned();

    /// Whether long numbers are written out, and not as powers of ten.
    bool showsFullNumbers() const { return m_showsFullNumbers; }
    void setFullNumbers(bool isOn);

signals:
    /// The pin has changed, or how numbers are written.
    void viewChanged();
    /// Comes before the moved() of the new game.
    void gameChanged();
    void moved();

private:
    longgame::LongGame m_game;
    longgame::Moment m_moment;
    std::optional<longgame::Moment> m_pinned;
    bool m_isRacing = false;
    bool m_showsFullNumbers = false;
};

} // namespace liberty::ui
