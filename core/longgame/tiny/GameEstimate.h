#pragma once

#include "core/longgame/tiny/GameGraph.h"

namespace liberty::longgame::tiny {

struct GameEstimate {
    double log10Games = 0;
    std::uint64_t samples = 0; ///< The random games behind it. With none, there is no estimate.
    std::optional<Interrupted> interruption;
};

constexpr std::uint64_t defaultSamples = 10'000;

/// Estimates the number of games by Knuth's method, with many random games at once: the product of the mean numbers of
/// choices so far estimates the games of that many stones. The expected value is right, but on larger boards the
/// spread is huge and small samples run low.
GameEstimate estimateGames(const GameGraph &graph, const Budget &budget = {}, std::uint64_t samples = defaultSamples,
                           unsigned seed = 1);

} // namespace liberty::longgame::tiny
