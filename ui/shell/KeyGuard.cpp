#include "ui/shell/KeyGuard.h"

#include <QAbstractButton>
#include <QAbstractScrollArea>
#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QClipboard>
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

bool isMeantForTheDocument(const QKeyEvent &press)
{
    if (press.matches(QKeySequence::Paste)) {
        bool isNumber = false;
        QApplication::clipboard()->text().toInt(&isNumber);
        return !isNumber;
    }
    return press.matches(QKeySequence::Undo) || press.matches(QKeySequence::Redo) || press.matches(QKeySequence::Copy);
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
    if (isOneOf<QAbstractSpinBox>(receiver) && isMeantForTheDocument(*press))
        return true;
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
