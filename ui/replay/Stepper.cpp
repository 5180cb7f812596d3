#include "ui/replay/Stepper.h"

#include "ui/charts/Ticks.h"
#include "ui/common/Text.h"
#include "ui/common/TransportIcons.h"
#include "ui/common/Widgets.h"
#include "ui/replay/NumberText.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSlider>

#include <cmath>

namespace liberty::ui {

namespace {

/// A longer line is offered the speed that shows all of it in a minute.
constexpr int longestWatched = 600;

QToolButton *makeStepButton(QAction *action, Transport sign)
{
    action->setIcon(transportIcon(sign));
    explain(action, captionOf(*action));
    return makeButton(action, Qt::ToolButtonIconOnly);
}

} // namespace

Stepper::Stepper(QWidget *owner)
    : QWidget(owner),
      m_owner(owner),
      m_row(new QHBoxLayout(this)),
      m_speeds(new QComboBox),
      m_field(new QLineEdit),
      m_total(new QLabel)
{
    setStyleSheet("QToolButton { padding: 4px 2px; }");
    m_speeds->setObjectName("speed");
    m_speeds->setAccessibleName(tr("Speed"));
    m_speeds->setToolTip(toolTipText(tr("The speed of playback, in moves a second. The keys [ and ] change it.")));
    m_speeds->setFocusPolicy(Qt::TabFocus);
    m_speeds->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_field->setObjectName("moveNumber");
    m_field->setAccessibleName(tr("Move number"));
    m_field->setToolTip(toolTipText(tr("Type a move number of any length, or a power such as 10^48 or 2^100, and "
                                       "press Enter (Ctrl+G).")));
    m_total->setObjectName("lastMoveNumber");

    m_row->setContentsMargins({});
    m_row->setSpacing(0);
    makeActions();
    for (QWidget *widget : std::initializer_list<QWidget *>{m_speeds, m_field, m_total}) {
        m_row->addSpacing(4);
        m_row->addWidget(widget, widget == m_field ? 1 : 0);
    }

    m_field->installEventFilter(this);
    owner->installEventFilter(this);
    m_timer.setInterval(16);
    connect(&m_timer, &QTimer::timeout, this, &Stepper::advance);
    connect(m_field, &QLineEdit::returnPressed, this, &Stepper::enterNumber);
    connect(m_speeds, &QComboBox::currentIndexChanged, this, &Stepper::playbackChanged);
    fillSpeeds();
    setPlace(0, 0);
}

/// Without `moves`, all the way.
QAction *Stepper::addStep(int direction, const QString &text, const QKeySequence &key, std::optional<int> moves)
{
    QAction *action = makeAction(m_owner, text, key, [this, direction, moves] {
        request(moves ? m_after(m_move, direction * *moves) : Integer(direction * m_lastMove));
    });
    m_steps.emplace_back(action, Direction{direction});
    m_menuActions.append(action);
    return action;
}

void Stepper::makeActions()
{
    m_play = makeAction(m_owner, tr("Play or pa&use"), Qt::Key_Space, [this] { toggle(Direction::Forwards); });
    m_playBackwards =
        makeAction(m_owner, tr("Play back&wards"), Qt::SHIFT | Qt::Key_Space, [this] { toggle(Direction::Backwards); });

    m_row->addWidget(makeStepButton(addStep(-1, tr("&First move"), Qt::Key_Home, {}), Transport::First));
    addStep(-1, tr("Ten moves back"), Qt::SHIFT | Qt::Key_Left, 10);
    m_row->addWidget(makeStepButton(addStep(-1, tr("One move &back"), Qt::Key_Left, 1), Transport::Back));
    m_row->addWidget(makeStepButton(m_play, Transport::Play));
    m_row->addWidget(makeStepButton(addStep(1, tr("One move &on"), Qt::Key_Right, 1), Transport::Forward));
    addStep(1, tr("Ten moves on"), Qt::SHIFT | Qt::Key_Right, 10);
    m_row->addWidget(makeStepButton(addStep(1, tr("&Last move"), Qt::Key_End, {}), Transport::Last));

    const auto shifter = [this](int step) {
        return [this, step] {
            m_speeds->setCurrentIndex(std::clamp(m_speeds->currentIndex() + step, 0, m_speeds->count() - 1));
        };
    };
    m_menuActions += {makeSeparator(this),
                      m_play,
                      m_playBackwards,
                      makeAction(m_owner, tr("Slower"), Qt::Key_BracketLeft, shifter(-1)),
                      makeAction(m_owner, tr("Faster"), Qt::Key_BracketRight, shifter(1)),
                      makeAction(m_owner, tr("&Go to a move"), Qt::CTRL | Qt::Key_G,
                                 [this] {
                                     m_field->setFocus();
                                     m_field->selectAll();
                                 }),
                      makeSeparator(this)};
}

void Stepper::addSlider()
{
    m_slider = new QSlider(Qt::Horizontal);
    m_slider->setAccessibleName(tr("Move"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    m_row->addSpacing(10);
    m_row->addWidget(m_slider, 1);
    connect(this, &Stepper::numberEntered, this, &Stepper::moveRequested);
    connect(m_slider, &QSlider::valueChanged, this, [this](int move) { request(move); });
}

void Stepper::addJumps(QAction *back, QAction *on)
{
    m_playBackwards->setObjectName("playBackwards");
    m_row->insertWidget(4, makeStepButton(on, Transport::FarForward));
    m_row->insertWidget(2, makeStepButton(m_playBackwards, Transport::PlayBackwards));
    m_row->insertWidget(1, makeStepButton(back, Transport::FarBack));
    m_steps.insert(m_steps.end(), {{back, Direction::Backwards}, {on, Direction::Forwards}});
    m_menuActions += {back, on};
}

void Stepper::fillSpeeds()
{
    const QString inAMinute = tr("All in a minute");
    const QString chosen = m_speeds->currentText();
    const double wholeLine = speedOfAllInAMinute();
    std::map<double, QString> speeds;
    for (const double speed : {1, 2, 5, 10, 30, 100, 300})
        speeds[speed] = tr("%1/s").arg(speed);
    for (int exponent = 3; std::pow(10.0, exponent) < wholeLine; ++exponent)
        speeds[std::pow(10.0, exponent)] =
            tr("%1/s").arg(exponent < 6 ? commaText(std::pow(10.0, exponent)) : powerOfTenText(exponent));
    if (m_lastMove > longestWatched)
        speeds[wholeLine] = inAMinute;

    m_speeds->clear();
    for (const auto &[speed, text] : speeds)
        m_speeds->addItem(text, speed);
    if (!chosen.isEmpty())
        m_speeds->setCurrentText(m_speeds->findText(chosen) >= 0 ? chosen
                                 : m_lastMove > longestWatched   ? inAMinute
                                                                 : speeds[10]);
}

double Stepper::speed() const
{
    return m_speeds->currentData().toDouble();
}

void Stepper::setSpeed(double movesPerSecond)
{
    m_speeds->setCurrentIndex(m_speeds->findData(movesPerSecond));
}

void Stepper::setPlace(const Integer &move, const Integer &lastMove)
{
    if (!m_isAdvancing)
        play(Direction::Still);
    m_move = move;
    if (const Integer before = std::exchange(m_lastMove, lastMove);
        before != lastMove && std::max(before, lastMove) > longestWatched)
        fillSpeeds();
    for (const auto &[action, direction] : m_steps)
        action->setEnabled(!isAtEnd(direction));
    for (QAction *action : {m_play, m_playBackwards})
        action->setEnabled(lastMove > 0);
    setNumbers(move, lastMove);
    if (m_slider) {
        const QSignalBlocker quiet(m_slider);
        m_slider->setMaximum(static_cast<int>(lastMove.get_si()));
        m_slider->setValue(static_cast<int>(move.get_si()));
        m_slider->setEnabled(lastMove > 0);
    }
}

void Stepper::setNumbers(const Integer &number, const Integer &lastNumber)
{
    constexpr int longestBeside = 14;
    m_number = number;
    m_lastNumber = lastNumber;
    const QString last = commaText(lastNumber);
    const bool isShort = last.size() <= longestBeside;
    const int width =
        fontMetrics().horizontalAdvance(QString(std::clamp<int>(last.size(), 3, longestBeside), '0')) + 12;
    m_field->setMinimumWidth(width);
    m_field->setMaximumWidth(isShort ? width : QWIDGETSIZE_MAX);
    m_field->setAlignment(isShort ? Qt::AlignCenter : Qt::AlignLeft);
    m_field->setText(commaText(number));
    m_total->setText(isShort ? tr("of %1").arg(last) : QString());
}

void Stepper::enterNumber()
{
    const std::optional<Integer> number = longgame::readInteger(withoutBreaks(m_field->text()).toStdString());
    if (!number || *number > m_lastNumber) {
        m_field->selectAll();
        emit refused(breakable(tr("There is no such move. Type a number from 0 to %1.").arg(commaText(m_lastNumber))));
        return;
    }
    emit numberEntered(*number);
    m_owner->setFocus();
}

/// Playback would overwrite what is being typed, so it pauses. Text that was not entered is dropped.
bool Stepper::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_owner) {
        if (event->type() == QEvent::Hide && !event->spontaneous())
            play(Direction::Still);
    } else if (event->type() == QEvent::FocusIn) {
        play(Direction::Still);
    } else if (event->type() == QEvent::FocusOut) {
        if (const auto reason = static_cast<QFocusEvent *>(event)->reason();
            reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason)
            m_field->setText(commaText(m_number));
    } else if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) {
        m_owner->setFocus();
    }
    return false;
}

void Stepper::request(const Integer &move)
{
    if (const Integer onLine = std::clamp<Integer>(move, 0, m_lastMove); onLine != m_move)
        emit moveRequested(onLine);
}

bool Stepper::isAtEnd(Direction direction) const
{
    return (direction == Direction::Forwards && m_move == m_lastMove) ||
           (direction == Direction::Backwards && m_move == 0);
}

void Stepper::play(Direction direction)
{
    if (direction == m_direction)
        return;
    if (isAtEnd(direction))
        request(m_lastMove - m_move);
    m_direction = direction;
    m_movesDue = 0;
    m_clock.start();
    if (direction == Direction::Still)
        m_timer.stop();
    else
        m_timer.start();
    m_play->setIcon(transportIcon(direction == Direction::Still ? Transport::Play : Transport::Pause));
    emit playbackChanged();
}

void Stepper::toggle(Direction direction)
{
    const bool isResuming = !isAtEnd(direction);
    const bool pauses = m_direction == direction || m_direction == Direction::Backwards;
    play(pauses ? Direction::Still : direction);
    m_movesDue = isResuming ? 1 : 0; // At once, or the key would seem to do nothing.
}

void Stepper::advance()
{
    m_movesDue += speed() * static_cast<double>(m_clock.restart()) / 1000;
    const double moves = std::floor(m_movesDue);
    m_movesDue -= moves;
    const QScopedValueRollback advancing(m_isAdvancing, true);
    const Integer step = Integer(moves) * static_cast<int>(m_direction);
    // That one speed is in places.
    request(speed() == speedOfAllInAMinute() ? Integer(m_move + step) : m_after(m_move, step));
    if (isAtEnd(m_direction))
        play(Direction::Still);
}

} // namespace liberty::ui
