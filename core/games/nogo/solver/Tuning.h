#pragma once

#include "core/games/nogo/solver/Kernel.h"

namespace liberty::nogo::solver {

/// Choices that change the course of a search, and never its result.
struct Tuning {
    /// Any seed but 0 gives another hash function and another order of moves, so that one run can check another.
    std::uint64_t seed = 0;
    Instructions instructions = availableInstructions().back();
    /// Whether strips get their own search.
    bool usesStripPath = true;
    const WeightsBySize *weights = &fittedWeights;
    /// From so many points, a position of a graph is large: the search looks ahead before it chooses a move.
    int largeFromSize = 18;
    /// If both may take so many points of a large position, the trained network advises on the order.
    int advisedFromSize = 20;
};

} // namespace liberty::nogo::solver
