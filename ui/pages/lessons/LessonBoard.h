#pragma once

#include "core/lesson/Replay.h"
#include "ui/board/BoardView.h"
#include "ui/documents/MoveEntry.h"
#include "ui/documents/StandingOverlay.h"
#include "ui/documents/TurnBar.h"
#include "ui/jobs/Job.h"
#include "ui/pages/lessons/MarksOverlay.h"
#include "ui/replay/ReplayFrames.h"
#include "ui/replay/Stepper.h"

class QLabel;

namespace liberty::ui {

class Legend;

/// The board of a lesson, with its marks and the controls that step through a replay.
class LessonBoard : public QWidget {
    Q_OBJECT
public:
    explicit LessonBoard(Session &session);

    /// Takes the page's marks. Its board comes with setReplay().
    void setPage(const lesson::Page &page);
    void setReplay(const lesson::Replay &replay, int frame = 0);
    /// Plays on to the last frame.
    void play();
    bool isAtEnd() const;
    std::optional<ReplayFrames> replay() const;
    void setProjector(bool isOn);
    /// Gives the room of the controls to the board, while they are hidden.
    void setCompact(bool isCompact);
    QLabel *caption() const { return m_caption; }

    MoveEntry &entry() { return m_entry; }
    TurnBar &turnBar() { return *m_turnBar; }
    /// The frame on show. There must be one.
    const Game &game() const { return *m_game; }
    BoardView &view() { return *m_view; }
    const QList<QAction *> &stepActions() const { return m_stepper->menuActions(); }

private:
    void showFrame(int index);

    std::optional<lesson::Replay> m_replay;
    std::vector<lesson::Mark> m_writtenMarks;
    nopass::LifeMarks m_life;

    std::optional<Game> m_game;

    MarksOverlay m_overlay;
    StandingOverlay m_standing{[this] { return m_game ? &*m_game : nullptr; }};
    BoardView *m_view;
    MoveEntry m_entry;
    TurnBar *m_turnBar;
    Legend *m_legend;
    Stepper *m_stepper;
    QLabel *m_caption;
    Job<std::vector<lesson::Mark>> m_annotation;
};

} // namespace liberty::ui
