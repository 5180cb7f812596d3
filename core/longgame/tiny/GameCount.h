#pragma once

#include "core/longgame/tiny/GameGraph.h"

#include <gmpxx.h>

namespace liberty::longgame::tiny {

struct GameCount {
    mpz_class games; ///< After an interruption, those counted so far: a lower bound.
    std::optional<Interrupted> interruption;
};

/// Counts the games, with that of two passes. Past 128 states, or 128 positions without passes, there are far too
/// many, and it is interrupted at once.
GameCount countGames(const GameGraph &graph, const Budget &budget = {});

} // namespace liberty::longgame::tiny
