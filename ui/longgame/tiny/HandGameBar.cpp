#include "ui/longgame/tiny/HandGameBar.h"

#include "ui/common/TransportIcons.h"
#include "ui/common/Widgets.h"

#include <QBoxLayout>
#include <QSlider>
#include <QSpinBox>

namespace liberty::ui {

HandGameBar::HandGameBar(QWidget *owner, HandGame &hand)
    : QWidget(owner),
      m_hand(hand),
      m_playback(makeAction(owner, tr("Play or pa&use"), Qt::Key_Space, [this] { setPlaying(!m_timer.isActive()); })),
      m_number(new QSpinBox),
      m_slider(new QSlider(Qt::Horizontal))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    const auto addStep = [&](int moves, const QString &text, const QKeySequence &key, std::optional<Transport> sign) {
        QAction *action = makeAction(owner, text, key, [this, moves] { m_hand.goTo(m_hand.move() + moves); });
        m_steps.emplace_back(action, moves);
        m_menuActions.append(action);
        if (!sign)
            return;
        explain(action, action->iconText());
        action->setIcon(transportIcon(*sign));
        layout->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    };
    constexpr int allTheWay = 1 << 20;
    addStep(-allTheWay, tr("&First move"), Qt::Key_Home, Transport::First);
    addStep(-10, tr("Ten moves back"), Qt::SHIFT | Qt::Key_Left, {});
    addStep(-1, tr("One move &back"), Qt::Key_Left, Transport::Back);
    layout->addWidget(makeButton(m_playback, Qt::ToolButtonIconOnly));
    addStep(1, tr("One move &on"), Qt::Key_Right, Transport::Forward);
    addStep(10, tr("Ten moves on"), Qt::SHIFT | Qt::Key_Right, {});
    addStep(allTheWay, tr("&Last move"), Qt::Key_End, Transport::Last);
    explain(m_playback, tr("Replay the game, or pause."));
    m_menuActions +=
        {makeSeparator(this), m_playback, makeAction(owner, tr("&Go to a move"), Qt::CTRL | Qt::Key_G, [this] {
             m_number->setFocus();
             m_number->selectAll();
         })};

    m_number->setObjectName("tinyMove");
    m_number->setAccessibleName(tr("Move number"));
    m_number->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_number->setKeyboardTracking(false);
    m_number->setAlignment(Qt::AlignCenter);
    m_number->setPrefix(tr("move "));
    m_number->setFixedWidth(fontMetrics().horizontalAdvance(m_number->prefix() + "0000" + tr(" of %1").arg(1000)) + 16);
    m_slider->setAccessibleName(tr("Move"));
    m_slider->setFocusPolicy(Qt::TabFocus);
    layout->addSpacing(6);
    layout->addWidget(m_number);
    layout->addSpacing(10);
    layout->addWidget(m_slider, 1);

    connect(m_number, &QSpinBox::valueChanged, &hand, &HandGame::goTo);
    connect(m_number, &QSpinBox::editingFinished, owner, [this, owner] {
        if (m_number->hasFocus())
            owner->setFocus();
    });
    connect(m_slider, &QSlider::valueChanged, &hand, &HandGame::goTo);
    connect(&m_timer, &QTimer::timeout, this, [this] { m_hand.goTo(m_hand.move() + 1); });
    connect(&hand, &HandGame::changed, this, &HandGameBar::refresh);
    refresh();
}

void HandGameBar::setPlaying(bool isPlaying)
{
    if (isPlaying && m_hand.move() == m_hand.lastMove())
        m_hand.goTo(0);
    m_playback->setIcon(transportIcon(isPlaying ? Transport::Pause : Transport::Play));
    if (isPlaying)
        m_timer.start(std::clamp(60'000 / (m_hand.lastMove() + 1), 40, 600)); // A long game takes about a minute.
    else
        m_timer.stop();
}

void HandGameBar::refresh()
{
    const int move = m_hand.move();
    const int last = m_hand.lastMove();
    if (move == last)
        setPlaying(false);
    m_playback->setEnabled(last > 0);
    for (const auto &[action, moves] : m_steps)
        action->setEnabled(moves < 0 ? move > 0 : move < last);
    const QSignalBlocker quietNumber(m_number);
    const QSignalBlocker quietSlider(m_slider);
    m_number->setSuffix(tr(" of %1").arg(last));
    m_number->setMaximum(last);
    m_number->setValue(move);
    m_slider->setMaximum(last);
    m_slider->setValue(move);
    m_slider->setEnabled(last > 0);
}

Reel HandGameBar::reel() const
{
    return {m_hand.lastMove(), m_hand.move(),
            [game = tiny::TinyGame(m_hand.board(), m_hand.rules(), m_hand.line())](const longgame::Integer &move) {
                const std::size_t index = move.get_ui();
                return Reel::Still{game.positions()[index], index > 0 ? game.turns()[index - 1] : std::nullopt};
            }};
}

} // namespace liberty::ui
