#pragma once

#include "core/rules/Game.h"

#include <functional>

class QMenu;

namespace liberty::ui {

/// The ending that a first start shows.
Position firstEnding();

void addEndingExamples(QMenu &menu, const std::function<void(const Game &)> &open);

} // namespace liberty::ui
