#pragma once

#include "core/play/Player.h"

#include <QString>

namespace liberty::ui {

/// From 1 to 99 for an estimate, which must never look certain.
int percentFor(const Forecast &forecast, Colour colour);
/// "Black is ahead by about 3 moves". It never says who wins. `lead` is Black's.
QString estimateText(const Forecast &forecast, double lead = 0);
/// What an estimate rests on.
QString groundsText(const Forecast &forecast);
QString levelName(Level level);

} // namespace liberty::ui
