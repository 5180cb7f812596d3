#pragma once

#include "core/longgame/tiny/GameGraph.h"

#include <functional>

namespace liberty::longgame::tiny {

struct GameEstimate {
    double log10Games = 0;
    std::uint64_t samples = 0; ///< The random games behind it. With none, there is no estimate.
    std::optional<Interrupted> interruption;
};

/// As many as take a few seconds at most.
std::uint64_t usualSamples(const GameGraph &graph);

/// Estimates the number of games from random ones, which an Outlook steers to where most games are. The expected value
/// is right, but on larger boards the spread is huge and most samples run low. `publish` gets the estimates
/// on the way.
GameEstimate estimateGames(const GameGraph &graph, const Budget &budget, std::uint64_t samples, unsigned seed = 1,
                           const std::function<void(const GameEstimate &)> &publish = {});

} // namespace liberty::longgame::tiny
