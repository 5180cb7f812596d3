#include "ui/shell/files/MessageBar.h"

#include "ui/common/Widgets.h"

#include <QAccessible>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>

namespace liberty::ui {

MessageBar::MessageBar(QWidget *window) : QFrame(window), m_text(makeLabel("fileNews")), m_button(new QPushButton)
{
    setObjectName("messageBar");
    setAccessibleName(tr("Message"));
    setStyleSheet(
        "#messageBar { background: palette(base); border: 2px solid palette(highlight); border-radius: 6px; }");
    m_button->setObjectName("offer");
    m_button->setFocusPolicy(Qt::TabFocus);
    auto *dismiss = new QAction(tr("×"), this);
    dismiss->setToolTip(tr("Close this message (Esc)"));
    QToolButton *closer = makeButton(dismiss, Qt::ToolButtonTextOnly);
    closer->setAccessibleName(dismiss->toolTip());
    closer->setAutoRaise(true);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 8, 6, 8);
    layout->setColumnStretch(0, 1);
    layout->addWidget(m_text, 0, 0);
    layout->addWidget(closer, 0, 1, Qt::AlignTop);
    layout->addWidget(m_button, 1, 0, Qt::AlignLeft);

    m_timer.setSingleShot(true);
    m_timer.setInterval(4000);
    connect(&m_timer, &QTimer::timeout, this, &QWidget::hide);
    connect(dismiss, &QAction::triggered, this, &QWidget::hide);
    connect(m_button, &QPushButton::clicked, this, &MessageBar::takeOffer);
    window->installEventFilter(this);
    hide();
}

void MessageBar::tell(const QString &text, QAction *offer)
{
    m_timer.stop();
    m_offer = offer;
    m_text->setText(QString(text).replace('/', "/\u200b")); // So that a long path can wrap.
    m_button->setText(offer ? offer->iconText() : QString());
    m_button->setVisible(offer);
    setAccessibleDescription(text);
    show();
    raise();
    place();
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void MessageBar::mention(const QString &text)
{
    tell(text);
    m_timer.start();
}

void MessageBar::withdraw(const QAction *offer)
{
    if (offer == m_offer)
        hide();
}

bool MessageBar::eventFilter(QObject *, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        place();
    // Only watched, so that Esc still stops the running work.
    if (event->type() == QEvent::ShortcutOverride && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape)
        hide();
    return false;
}

void MessageBar::place()
{
    constexpr int gap = 10;
    const QSize room = parentWidget()->size();
    const int width = std::min(440, room.width() - 2 * gap);
    const int height = layout()->totalHeightForWidth(width);
    setGeometry(room.width() - width - gap, room.height() - height - gap, width, height);
}

void MessageBar::takeOffer()
{
    if (QMenu *menu = m_offer->menu())
        return menu->popup(m_button->mapToGlobal(m_button->rect().topRight()));
    hide();
    m_offer->trigger();
}

} // namespace liberty::ui
