#include "ui/shell/TabOrder.h"
#include "ui/common/TabTaker.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLayout>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>

namespace liberty::ui {
namespace {

void listLaidOut(const QLayout *layout, QWidgetList &widgets)
{
    for (int index = 0; layout && index < layout->count(); ++index)
        if (QWidget *widget = layout->itemAt(index)->widget())
            widgets.append(widget);
        else
            listLaidOut(layout->itemAt(index)->layout(), widgets);
}

/// All that is on show in a widget, itself first. Children outside a layout come last, in their own order.
void listInReadingOrder(QWidget *widget, QWidgetList &widgets)
{
    widgets.append(widget);
    QWidgetList children;
    listLaidOut(widget->layout(), children);
    if (const auto *splitter = qobject_cast<QSplitter *>(widget))
        for (int index = 0; index < splitter->count(); ++index)
            children.append(splitter->widget(index));
    if (const auto *tabs = qobject_cast<QTabWidget *>(widget))
        children.append(tabs->tabBar());
    for (QObject *child : widget->children())
        if (auto *loose = qobject_cast<QWidget *>(child); loose && !children.contains(loose))
            children.append(loose);
    for (QWidget *child : std::as_const(children))
        if (child->isVisible() && !child->isWindow())
            listInReadingOrder(child, widgets);
}

bool isTabStop(const QWidget *widget)
{
    return widget->isEnabled() && !widget->focusProxy() && (widget->focusPolicy() & Qt::TabFocus) != 0;
}

} // namespace

TabOrder::TabOrder(QWidget *window) : QObject(window), m_window(window)
{
    qApp->installEventFilter(this);
}

bool TabOrder::eventFilter(QObject *receiver, QEvent *event)
{
    if (event->type() != QEvent::KeyPress || !receiver->isWidgetType())
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    auto *from = static_cast<QWidget *>(receiver);
    if ((press->key() != Qt::Key_Tab && press->key() != Qt::Key_Backtab) || from->window() != m_window ||
        press->modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return false;

    const bool isBack = press->key() == Qt::Key_Backtab || press->modifiers() & Qt::ShiftModifier;
    if (auto *taker = dynamic_cast<TabTaker *>(from); taker && !isBack && taker->takeTab())
        return true;
    QWidgetList widgets;
    listInReadingOrder(m_window, widgets);
    if (isBack)
        std::ranges::reverse(widgets);
    std::ranges::rotate(widgets, widgets.begin() + widgets.indexOf(from) + 1);
    const auto next = std::ranges::find_if(widgets, isTabStop);
    if (next == widgets.end())
        return false;
    m_window->setAttribute(Qt::WA_KeyboardFocusChange); // Or the style would draw no focus frames.
    (*next)->setFocus(isBack ? Qt::BacktabFocusReason : Qt::TabFocusReason);
    return true;
}

} // namespace liberty::ui
