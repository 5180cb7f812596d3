#pragma once

#include <array>
#include <cstdint>

namespace liberty::nogo::solver {

constexpr int featureCount = 64;
constexpr int mostUnits = 32;

using Features = std::array<std::uint8_t, featureCount>;

/// A network of one hidden layer that guesses who wins, and how cheaply. It orders the moves, and never decides a
/// result. It is all integers, so every processor gets the same order.
struct Weights {
    static constexpr int hiddenScale = 64;
    static constexpr int outputScale = 256;

    /// What each feature adds to one unit, which counts only if the sum is positive.
    using Unit = std::array<std::int8_t, featureCount>;
    int fromSize; ///< It rates the moves of positions with at least so many points.
    int unitCount;
    std::array<Unit, mostUnits> hidden;
    std::array<std::int32_t, mostUnits> output;
};

/// By rising size.
using WeightsBySize = std::array<Weights, 3>;

/// Written by tests/fit.
extern const WeightsBySize fittedWeights;

} // namespace liberty::nogo::solver
