#pragma once

#include <QObject>

namespace liberty::ui {

/// The arrows, Home, End and Space are shortcuts that move through a game. A list, a tab bar, a slider or a button
/// that has the keyboard needs them too, but unlike a text field it does not claim them. This claims them for it.
/// A number box claims too much: it keeps the keyboard after a click, and would swallow undo, copy and paste.
class KeyGuard : public QObject {
public:
    explicit KeyGuard(QObject *parent);

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;
};

} // namespace liberty::ui
