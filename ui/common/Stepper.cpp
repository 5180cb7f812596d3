#include "ui/common/Stepper.h"

#include "ui/common/TransportIcons.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QSlider>
#include <QSpinBox>

namespace liberty::ui {

Stepper::Stepper(QWidget *owner)
    : QWidget(owner),
      m_playback(makeAction(owner, tr("Play or pa&use"), Qt::Key_Space, [this] { playOrPause(); })),
      m_goToMove(makeAction(owner, tr("&Go to a move"), Qt::CTRL | Qt::Key_G,
                            [this] {
                                m_field->setFocus();
                                m_field->selectAll();
                            })),
      m_field(new QSpinBox)
{
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(0);
    setStyleSheet("QToolButton { padding: 4px 2px; }");
    constexpr int allTheWay = 1 << 30;
    addStep(owner, -allTheWay, tr("&First move"), Qt::Key_Home, transportIcon(Transport::First));
    addStep(owner, -10, tr("Ten moves back"), Qt::SHIFT | Qt::Key_Left);
    addStep(owner, -1, tr("One move &back"), Qt::Key_Left, transportIcon(Transport::Back));
    explain(m_playback, tr("Replay the game, or pause."));
    row->addWidget(makeButton(m_playback, Qt::ToolButtonIconOnly));
    addStep(owner, 1, tr("One move &on"), Qt::Key_Right, transportIcon(Transport::Forward));
    addStep(owner, 10, tr("Ten moves on"), Qt::SHIFT | Qt::Key_Right);
    addStep(owner, allTheWay, tr("&Last move"), Qt::Key_End, transportIcon(Transport::Last));
    m_menuActions += {makeSeparator(this), m_playback, m_goToMove};
    row->addSpacing(6);
    addField();

    m_timer.setInterval(800);
    connect(&m_timer, &QTimer::timeout, this, [this] { step(1); });
    setPlace(0, 0);
}

void Stepper::addStep(QWidget *owner, int moves, const QString &text, const QKeySequence &key, const QIcon &icon)
{
    QAction *action = makeAction(owner, text, key, [this, moves] {
        setPlaying(false);
        step(moves);
    });
    m_steps.emplace_back(action, moves);
    m_menuActions.append(action);
    if (icon.isNull())
        return;
    action->setIcon(icon);
    explain(action, captionOf(*action));
    layout()->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
}

void Stepper::addField()
{
    m_field->setObjectName("moveNumber");
    m_field->setAccessibleName(tr("Move number"));
    m_field->setPrefix(tr("move "));
    m_field->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_field->setAlignment(Qt::AlignCenter);
    m_field->setKeyboardTracking(false);
    layout()->addWidget(m_field);
    connect(m_field, &QSpinBox::valueChanged, this, &Stepper::numberEntered);
    connect(m_field, &QSpinBox::editingFinished, this, [this] {
        if (m_field->hasFocus())
            emit typingFinished();
    });
}

void Stepper::addSlider()
{
    m_slider = new QSlider(Qt::Horizontal);
    m_slider->setAccessibleName(tr("Move"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    auto *row = static_cast<QHBoxLayout *>(layout());
    row->addSpacing(10);
    row->addWidget(m_slider, 1);
    connect(this, &Stepper::numberEntered, this, &Stepper::moveRequested);
    connect(m_slider, &QSlider::valueChanged, this, &Stepper::moveRequested);
}

void Stepper::setPlace(int move, int lastMove)
{
    m_move = move;
    m_lastMove = lastMove;
    if (move == lastMove) {
        m_timer.stop();
        m_playback->setIcon(transportIcon(Transport::Play));
    }
    for (const auto &[action, moves] : m_steps)
        action->setEnabled(moves < 0 ? move > 0 : move < lastMove);
    m_playback->setEnabled(lastMove > 0);
    m_goToMove->setEnabled(lastMove > 0);

    setNumbers(move, lastMove);
    if (m_slider) {
        const QSignalBlocker quiet(m_slider);
        m_slider->setMaximum(lastMove);
        m_slider->setValue(move);
        m_slider->setEnabled(lastMove > 0);
    }
}

void Stepper::setNumbers(int number, int lastNumber)
{
    const QSignalBlocker quiet(m_field);
    const QString widest = QString::number(std::max(lastNumber, 100));
    m_field->setFixedWidth(fontMetrics().horizontalAdvance(m_field->prefix() + widest + tr(" of %1").arg(widest)) + 14);
    m_field->setSuffix(tr(" of %1").arg(lastNumber));
    m_field->setMaximum(lastNumber);
    m_field->setValue(number);
}

void Stepper::step(int moves)
{
    emit moveRequested(std::clamp(m_move + moves, 0, m_lastMove));
}

void Stepper::setPlaying(bool isPlaying)
{
    if (isPlaying && m_move == m_lastMove)
        emit moveRequested(0);
    if (isPlaying && m_move < m_lastMove)
        m_timer.start();
    else
        m_timer.stop();
    m_playback->setIcon(transportIcon(m_timer.isActive() ? Transport::Pause : Transport::Play));
}

void Stepper::playOrPause()
{
    const bool isResuming = !m_timer.isActive() && m_move < m_lastMove;
    setPlaying(!m_timer.isActive());
    if (isResuming)
        step(1); // At once, or the key would seem to do nothing.
}

} // namespace liberty::ui
