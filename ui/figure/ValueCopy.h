#pragma once

#include "core/cgt/GameStore.h"

#include <QLabel>

namespace liberty::ui {

/// Says which value a label shows, if any, so that it can be copied from the label's own menu and from the Edit menu.
/// The label keeps the value, and so its store.
void offerValue(QLabel &label, const std::optional<cgt::Value> &value);

/// The actions that copy, as text, as LaTeX and for CGSuite, the value of the label that `find` gives, unless that is
/// null.
QList<QAction *> makeValueCopyActions(QWidget *owner, const std::function<const QLabel *()> &find);

bool offersValue(const QLabel &label);

} // namespace liberty::ui
