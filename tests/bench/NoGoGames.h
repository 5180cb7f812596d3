#pragma once

#include "core/rules/Game.h"
#include "tests/bench/Bench.h"

#include <QString>

namespace liberty::test {

/// A quick game of NoGo on 9x9 by trial games alone, which the network has had no part in.
Game quickGame(std::uint64_t seed);

/// As `--first` takes it.
QString moverOf(const Game &game);

struct SolverLimits {
    int threads;
    int seconds;
};

/// Runs the command `solve` of this `liberty` or another. Nothing if the time was too short.
std::optional<Timing> timeSolver(const QString &program, const Game &game, SolverLimits limits);

} // namespace liberty::test
