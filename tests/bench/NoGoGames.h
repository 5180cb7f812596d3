#pragma once

#include "core/rules/Game.h"

#include <QString>

namespace liberty::test {

/// A quick game of NoGo on 9x9 by trial games alone, which the network has had no part in.
Game quickGame(std::uint64_t seed);

/// As `--first` takes it.
QString moverOf(const Game &game);

} // namespace liberty::test
