#include "ui/lessons/LessonBoard.h"

#include "core/lesson/Annotations.h"
#include "ui/board/Legend.h"
#include "ui/common/Text.h"
#include "ui/common/TransportIcons.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QSlider>

namespace liberty::ui {

LessonBoard::LessonBoard(Engine &engine)
    : m_view(new BoardView(this)),
      m_legend(new Legend),
      m_controls(new QWidget),
      m_slider(new QSlider(Qt::Horizontal)),
      m_caption(makeLabel("caption")),
      m_playback(makeAction(this, tr("Play or pa&use"), Qt::Key_Space, [this] { setPlaying(!m_timer.isActive()); })),
      m_annotation(engine, [this](const std::vector<lesson::Mark> &marks) {
          m_overlay.marks.insert(m_overlay.marks.begin(), marks.begin(), marks.end());
          m_view->update();
      })
{
    const auto stepper = [this](const QString &text, const QKeySequence &key, int moves) {
        return makeAction(this, text, key, [this, moves] {
            setPlaying(false);
            m_slider->setValue(m_slider->value() + moves);
        });
    };
    constexpr int far = lesson::Replay::maxLength;
    m_stepActions = {stepper(tr("&First move"), Qt::Key_Home, -far),
                     stepper(tr("One move &back"), Qt::Key_Left, -1),
                     m_playback,
                     stepper(tr("One move &on"), Qt::Key_Right, 1),
                     stepper(tr("&Last move"), Qt::Key_End, far),
                     stepper(tr("Ten moves back"), Qt::SHIFT | Qt::Key_Left, -10),
                     stepper(tr("Ten moves on"), Qt::SHIFT | Qt::Key_Right, 10)};
    auto *controls = new QHBoxLayout(m_controls);
    controls->setContentsMargins(0, 0, 8, 0);
    controls->setSpacing(0);
    for (const Transport sign :
         {Transport::First, Transport::Back, Transport::Play, Transport::Forward, Transport::Last}) {
        QAction *action = m_stepActions[controls->count()];
        action->setIcon(transportIcon(sign));
        explain(action, action->iconText());
        controls->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    }
    controls->addSpacing(10);
    controls->addWidget(m_slider, 1);
    m_slider->setObjectName("frames");
    m_slider->setAccessibleName(tr("Move"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_caption->setAlignment(Qt::AlignCenter);
    m_view->setOverlays({&m_overlay});
    setFocusProxy(m_view);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 10, 8, 6);
    layout->addWidget(m_view, 1);
    layout->addWidget(m_legend);
    // Their room is kept, so that the board does not jump when a refutation starts.
    for (QWidget *widget : std::initializer_list<QWidget *>{m_caption, m_controls}) {
        QSizePolicy policy = widget->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        widget->setSizePolicy(policy);
        layout->addWidget(widget);
    }

    connect(m_slider, &QSlider::valueChanged, this, &LessonBoard::showFrame);
    connect(&m_timer, &QTimer::timeout, this, [this] { m_slider->setValue(m_slider->value() + 1); });
}

void LessonBoard::setPage(const lesson::Page &page)
{
    m_writtenMarks = page.marks;

    m_overlay.displays = page.displays;
    m_legend->setOverlays({&m_overlay});
    m_timer.setInterval(page.excerpt ? 250 : 900);
}

void LessonBoard::setReplay(const lesson::Replay &replay, int frame)
{
    setPlaying(false);
    m_replay = replay;
    const QSignalBlocker quiet(m_slider);
    m_slider->setRange(0, replay.length());
    m_slider->setValue(frame);
    m_controls->setVisible(replay.length() > 0);
    for (QAction *action : std::as_const(m_stepActions))
        action->setEnabled(replay.length() > 0);
    showFrame(frame);
}

bool LessonBoard::isAtEnd() const
{
    return m_slider->value() == m_slider->maximum();
}

Colour LessonBoard::toMove() const
{
    return m_replay->frame(m_slider->value()).situation.toMove();
}

void LessonBoard::play()
{
    if (!isAtEnd())
        setPlaying(true);
}

void LessonBoard::setPlaying(bool isPlaying)
{
    m_playback->setIcon(transportIcon(isPlaying ? Transport::Pause : Transport::Play));
    if (!isPlaying)
        return m_timer.stop();
    if (isAtEnd())
        m_slider->setValue(0);
    m_timer.start();
}

void LessonBoard::showFrame(int index)
{
    const lesson::Frame frame = m_replay->frame(index);
    if (isAtEnd())
        setPlaying(false);
    m_caption->setText(frame.caption ? translated(*frame.caption) : QString());
    m_overlay.marks = m_writtenMarks;
    m_overlay.lastMove = frame.lastMove;
    m_view->setPosition(frame.situation.position());
    if (m_overlay.displays.empty())
        return m_annotation.cancel();
    constexpr Seconds patience{10}; // Marks are an aid, and have no stop button of their own.
    m_annotation.start([situation = frame.situation, displays = m_overlay.displays](
                           const Work &work, const auto &) { return lesson::annotate(situation, displays, work); },
                       patience);
}

Reel LessonBoard::reel() const
{
    return {m_replay->length(), m_slider->value(), [replay = *m_replay](const longgame::Integer &move) {
                const lesson::Frame frame = replay.frame(static_cast<int>(move.get_si()));
                return Reel::Still{frame.situation.position(),
                                   frame.lastMove ? std::optional(frame.lastMove->point) : std::nullopt};
            }};
}

} // namespace liberty::ui
