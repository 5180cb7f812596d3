#pragma once

#include "core/longgame/Integer.h"

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>

#include <functional>

class QBoxLayout;
class QComboBox;
class QLabel;
class QLineEdit;
class QSlider;

namespace liberty::ui {

/// The buttons, keys, speeds and move field that go along a line of play of any length. It asks for a move, and is
/// then told where the line stands. Playback pauses when anything else moves along the line.
class Stepper : public QWidget {
    Q_OBJECT

public:
    using Integer = longgame::Integer;

    /// The keys work whenever `owner` is on show, even if the stepper is hidden. After typing, it gets the keyboard.
    explicit Stepper(QWidget *owner);

    /// For a line whose moves fit an int.
    void addSlider();
    /// Buttons for a line that has larger steps of its own, and with them one that plays backwards.
    void addJumps(QAction *back, QAction *on);

    /// For a line whose places are not all one move apart: the place that is so many moves from another.
    void setStepping(std::function<Integer(const Integer &place, const Integer &moves)> after)
    {
        m_after = std::move(after);
    }

    void setPlace(const Integer &move, const Integer &lastMove);
    /// After setPlace(), for a line whose places are not what the field is to count.
    void setNumbers(const Integer &number, const Integer &lastNumber);
    const Integer &move() const { return m_move; }
    const Integer &lastMove() const { return m_lastMove; }

    enum class Direction { Backwards = -1, Still = 0, Forwards = 1 };
    /// From the other end, if there is nothing left to play.
    void play(Direction direction);
    /// One of the speeds on offer.
    void setSpeed(double movesPerSecond);
    /// Too quick for the eye to follow single moves.
    bool isRacing() const { return m_direction != Direction::Still && speed() > 10; }

    const QList<QAction *> &menuActions() const { return m_menuActions; }

signals:
    /// From 0 to the last move.
    void moveRequested(const liberty::longgame::Integer &move);
    /// As the field counts.
    void numberEntered(const liberty::longgame::Integer &number);
    /// What was typed is no move of this line.
    void refused(const QString &reason);
    void playbackChanged();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QAction *addStep(int direction, const QString &text, const QKeySequence &key, std::optional<int> moves);
    void makeActions();
    void fillSpeeds();
    double speed() const;
    double speedOfAllInAMinute() const { return m_lastMove.get_d() / 60; }
    bool isAtEnd(Direction direction) const;
    void toggle(Direction direction);
    void advance();
    void request(const Integer &move);
    void enterNumber();

    QWidget *m_owner;
    QBoxLayout *m_row;
    QComboBox *m_speeds;
    QLineEdit *m_field;
    QLabel *m_total;
    QSlider *m_slider = nullptr;
    QAction *m_play = nullptr;
    QAction *m_playBackwards = nullptr;
    QList<QAction *> m_menuActions;
    std::vector<std::pair<QAction *, Direction>> m_steps;

    std::function<Integer(const Integer &, const Integer &)> m_after = std::plus<Integer>();
    Integer m_move;
    Integer m_lastMove;
    Integer m_number;
    Integer m_lastNumber;
    Direction m_direction = Direction::Still;
    double m_movesDue = 0;
    bool m_isAdvancing = false;
    QTimer m_timer;
    QElapsedTimer m_clock;
};

} // namespace liberty::ui
