#pragma once

#include <QTimer>
#include <QWidget>

class QSlider;
class QSpinBox;

namespace liberty::ui {

/// The buttons, keys and move field that go along a line of play. It asks for a move, and is then told where the
/// line stands.
class Stepper : public QWidget {
    Q_OBJECT
public:
    /// The keys work whenever `owner` is on show, even if the stepper is hidden.
    explicit Stepper(QWidget *owner);

    /// For a line in which each step is a move, so that the slider and the field both ask for that move.
    void addSlider();
    void setPlace(int move, int lastMove);
    /// After setPlace(), for a line that has edits among its steps: the field then counts only the moves.
    void setNumbers(int number, int lastNumber);
    int move() const { return m_move; }
    int lastMove() const { return m_lastMove; }

    /// Playing from the last move starts again.
    void setPlaying(bool isPlaying);
    void setPace(std::chrono::milliseconds perMove) { m_timer.setInterval(perMove); }

    const QList<QAction *> &menuActions() const { return m_menuActions; }

signals:
    /// From 0 to the last move.
    void moveRequested(int move);
    void numberEntered(int number);
    /// The user has finished with the field, and the keyboard can go back to the board.
    void typingFinished();

private:
    void addStep(QWidget *owner, int moves, const QString &text, const QKeySequence &key, const QIcon &icon = {});
    void addField();
    void step(int moves);
    void playOrPause();

    int m_move = 0;
    int m_lastMove = 0;
    std::vector<std::pair<QAction *, int>> m_steps;
    QAction *m_playback;
    QAction *m_goToMove;
    QList<QAction *> m_menuActions;
    QSpinBox *m_field;
    QSlider *m_slider = nullptr;
    QTimer m_timer;
};

} // namespace liberty::ui
