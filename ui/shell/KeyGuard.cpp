#include "ui/shell/KeyGuard.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QTabBar>

namespace liberty::ui {
namespace {

template <class... Widgets>
bool isOneOf(QObject *object)
{
    return (qobject_cast<Widgets *>(object) || ...);
}

} // namespace

KeyGuard::KeyGuard(QObject *parent) : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool KeyGuard::eventFilter(QObject *receiver, QEvent *event)
{
    if (event->type() != QEvent::ShortcutOverride)
        return false;
    const auto *press = static_cast<QKeyEvent *>(event);
    const bool movesAbout = press->key() >= Qt::Key_Home && press->key() <= Qt::Key_PageDown;
    const bool isNeeded =
        (movesAbout && isOneOf<QAbstractScrollArea, QAbstractSlider, QAbstractSpinBox, QComboBox, QTabBar>(receiver)) ||
        (press->key() == Qt::Key_Space && isOneOf<QAbstractButton, QComboBox>(receiver));
    if (!isNeeded || press->modifiers() & (Qt::ControlModifier | Qt::AltModifier))
        return false;
    event->accept();
    return true;
}

} // namespace liberty::ui
