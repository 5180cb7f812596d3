#include "ui/pages/lessons/LessonBoard.h"

#include "core/lesson/Annotations.h"
#include "ui/board/Legend.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>

namespace liberty::ui {
namespace {

/// Marks are an aid, and have no stop button of their own.
constexpr Seconds timeForMarks{10};

} // namespace

LessonBoard::LessonBoard(Session &session)
    : m_view(new BoardView(this)),
      m_entry(*m_view),
      m_turnBar(new TurnBar(this)),
      m_legend(new Legend),
      m_stepper(new Stepper(this)),
      m_caption(makeLabel("caption")),
      m_annotation(session, [this](const std::vector<lesson::Mark> &marks) {
          m_overlay.marks.insert(m_overlay.marks.begin(), marks.begin(), marks.end());
          m_view->update();
      })
{
    m_stepper->addSlider();
    m_caption->setAlignment(Qt::AlignCenter);
    m_view->setOverlays({&m_standing, &m_overlay, &m_entry});
    setFocusProxy(m_view);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 10, 8, 6);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_turnBar);
    m_turnBar->setTakesMoves(false);
    layout->addWidget(m_legend);
    layout->addWidget(m_caption);
    layout->addWidget(m_stepper);

    connect(m_stepper, &Stepper::moveRequested, this,
            [this](const Stepper::Integer &move) { showFrame(static_cast<int>(move.get_si())); });
    connect(m_stepper, &Stepper::refused, this, [this](const QString &reason) { m_view->setNotice(Notice{reason}); });
}

void LessonBoard::setPage(const lesson::Page &page)
{
    m_writtenMarks = page.marks;
    m_life = page.life;
    m_overlay.displays = page.displays;
    m_legend->setOverlays({&m_overlay});
    m_stepper->setSpeed(page.excerpt ? 5 : 1);
}

void LessonBoard::setReplay(const lesson::Replay &replay, int frame)
{
    m_replay = replay;
    m_stepper->setVisible(replay.length() > 0);
    showFrame(frame);
}

bool LessonBoard::isAtEnd() const
{
    return m_stepper->move() == m_stepper->lastMove();
}

void LessonBoard::setProjector(bool isOn)
{
    m_legend->setProjector(isOn);
}

void LessonBoard::setCompact(bool isCompact)
{
    // Otherwise the room is kept, so that the board does not jump when a refutation starts.
    QSizePolicy policy = m_stepper->sizePolicy();
    policy.setRetainSizeWhenHidden(!isCompact);
    m_stepper->setSizePolicy(policy);
    m_caption->setVisible(!isCompact);
}

void LessonBoard::play()
{
    if (!isAtEnd())
        m_stepper->play(Stepper::Direction::Forwards);
}

void LessonBoard::showFrame(int index)
{
    const lesson::Frame frame = m_replay->frame(index);
    m_stepper->setPlace(index, m_replay->length());
    m_caption->setText(frame.caption ? translated(*frame.caption) : QString());
    m_overlay.marks = m_writtenMarks;
    m_overlay.lastMove = frame.lastMove;
    m_entry.drop();
    m_game = frame.game;
    m_turnBar->setGame(frame.game);
    m_view->setPosition(frame.game.position(), frame.game.toMove());
    if (m_overlay.displays.empty())
        return m_annotation.cancel();
    m_annotation.start([game = frame.game, displays = m_overlay.displays, life = m_life](
                           const Work &work, const auto &) { return lesson::annotate(game, displays, life, work); },
                       timeForMarks);
}

std::optional<ReplayFrames> LessonBoard::replay() const
{
    if (!m_replay)
        return std::nullopt;
    const auto stillAt = [replay = *m_replay, written = m_writtenMarks, life = m_life,
                          displays = m_overlay.displays](const longgame::Integer &move) {
        const lesson::Frame frame = replay.frame(static_cast<int>(move.get_si()));
        const auto overlay = std::make_shared<MarksOverlay>();
        attempt([&] {
            overlay->marks = lesson::annotate(frame.game, displays, life, Work::fresh(Budget().within(timeForMarks)));
        });
        overlay->marks.insert(overlay->marks.end(), written.begin(), written.end());
        overlay->lastMove = frame.lastMove;
        return ReplayFrames::Still{.position = frame.game.position(), .overlays = {overlay}};
    };
    return ReplayFrames{m_replay->length(), m_stepper->move(), stillAt};
}

} // namespace liberty::ui
