#include "ui/record/NavigationBar.h"

#include "ui/common/TransportIcons.h"
#include "ui/common/Widgets.h"
#include "ui/record/GameTreeView.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace liberty::ui {

NavigationBar::NavigationBar(QWidget *owner, Document &document)
    : QWidget(owner), m_document(document), m_moveNumber(new QSpinBox), m_tree(new GameTreeView(document))
{
    constexpr int toTheEnd = 1 << 30;
    const auto stepper = [&](const QString &text, const QKeySequence &key, int moves,
                             std::optional<Transport> icon = {}) {
        QAction *action = makeAction(owner, text, key, [this, moves] { step(moves); });
        if (icon)
            action->setIcon(transportIcon(*icon));
        explain(action, action->iconText());
        return action;
    };
    const auto switcher = [&](const QString &text, const QKeySequence &key, int direction) {
        return makeAction(owner, text, key,
                          [this, direction] { m_document.goTo(m_document.variation(direction).value()); });
    };
    m_backward = {stepper(tr("&First move"), Qt::Key_Home, -toTheEnd, Transport::First),
                  stepper(tr("Ten moves back"), Qt::SHIFT | Qt::Key_Left, -10),
                  stepper(tr("One move &back"), Qt::Key_Left, -1, Transport::Back)};
    m_forward = {stepper(tr("One move &on"), Qt::Key_Right, 1, Transport::Forward),
                 stepper(tr("Ten moves on"), Qt::SHIFT | Qt::Key_Right, 10),
                 stepper(tr("&Last move"), Qt::Key_End, toTheEnd, Transport::Last)};
    m_previousVariation = switcher(tr("&Previous variation"), Qt::Key_Up, -1);
    m_nextVariation = switcher(tr("&Next variation"), Qt::Key_Down, 1);
    m_playback =
        makeAction(owner, tr("Play or pa&use"), Qt::Key_Space, [this] { setPlaying(!m_playTimer.isActive()); });
    explain(m_playback, tr("Replay the game, or pause."));
    QAction *goToMove = makeAction(owner, tr("&Go to a move"), Qt::CTRL | Qt::Key_G, [this] {
        m_moveNumber->setFocus();
        m_moveNumber->selectAll();
    });
    m_menuActions = m_backward + m_forward + QList{makeSeparator(this), m_previousVariation, m_nextVariation,
                                                   makeSeparator(this), m_playback,          goToMove};

    m_moveNumber->setObjectName("moveNumber");
    m_moveNumber->setAccessibleName(tr("Move number"));
    m_moveNumber->setPrefix(tr("move "));
    m_moveNumber->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_moveNumber->setAlignment(Qt::AlignCenter);
    m_moveNumber->setKeyboardTracking(false);
    m_moveNumber->setMinimumWidth(
        fontMetrics().horizontalAdvance(m_moveNumber->prefix() + tr(" of %1").arg(100) + "000") + 12);
    connect(m_moveNumber, &QSpinBox::valueChanged, &document, &Document::goToMove);
    connect(m_moveNumber, &QSpinBox::editingFinished, this, [this] {
        if (m_moveNumber->hasFocus())
            emit typingFinished();
    });

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    setStyleSheet("QToolButton { padding: 4px 1px; }");
    for (QAction *action : {m_backward.front(), m_backward.back(), m_playback, m_forward.front(), m_forward.back()})
        layout->addWidget(makeButton(action, Qt::ToolButtonIconOnly));
    layout->addSpacing(6);
    layout->addWidget(m_moveNumber);
    layout->addSpacing(10);
    layout->addWidget(m_tree, 1);
    layout->addStretch();

    m_playTimer.setInterval(800);
    connect(&m_playTimer, &QTimer::timeout, this, [this] { step(1); });
    connect(&document, &Document::changed, this, &NavigationBar::refresh);
    setPlaying(false);
    refresh();
}

void NavigationBar::step(int moves)
{
    m_document.goToDepth(m_document.record().depth(m_document.current()) + moves);
}

void NavigationBar::setPlaying(bool isPlaying)
{
    m_playback->setIcon(transportIcon(isPlaying ? Transport::Pause : Transport::Play));
    if (!isPlaying)
        return m_playTimer.stop();
    if (m_forward.front()->isEnabled())
        step(1);
    else
        m_document.goToDepth(0);
    if (m_forward.front()->isEnabled())
        m_playTimer.start();
}

void NavigationBar::refresh()
{
    const int depth = m_document.record().depth(m_document.current());
    const record::NodeId end = m_document.line().back();
    const int length = m_document.record().depth(end);
    for (QAction *action : std::as_const(m_backward))
        action->setEnabled(depth > 0);
    for (QAction *action : std::as_const(m_forward))
        action->setEnabled(depth < length);
    m_playback->setEnabled(length > 0);
    m_previousVariation->setEnabled(m_document.variation(-1).has_value());
    m_nextVariation->setEnabled(m_document.variation(1).has_value());
    if (depth == length)
        setPlaying(false);

    const QSignalBlocker quiet(m_moveNumber);
    m_moveNumber->setRange(0, m_document.record().moveNumber(end));
    m_moveNumber->setSuffix(tr(" of %1").arg(m_moveNumber->maximum()));
    m_moveNumber->setValue(m_document.record().moveNumber(m_document.current()));
}

Reel NavigationBar::reel() const
{
    auto steps = std::make_shared<std::vector<record::Step>>();
    for (const record::NodeId node : m_document.line())
        steps->push_back(m_document.record().step(node));
    return {steps->size() - 1, m_document.record().depth(m_document.current()),
            [steps, position = Position(m_document.record().board()),
             taken = std::size_t(0)](const longgame::Integer &move) mutable {
                for (; taken <= move; ++taken)
                    for (const record::Change &change : (*steps)[taken].changes)
                        position.set(change.point, change.cell);
                const std::optional<Move> &last = (*steps)[taken - 1].move;
                return Reel::Still{position, last ? std::optional(last->point) : std::nullopt};
            }};
}

} // namespace liberty::ui
