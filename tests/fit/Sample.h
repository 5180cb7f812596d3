#pragma once

#include "core/games/nogo/solver/Weights.h"

#include <cstdint>
#include <vector>

namespace liberty::fit {

/// One move of a solved position.
struct Choice {
    nogo::solver::Features features;
    float nodes; ///< What it cost to solve alone.
    bool wins;
};

/// A solved position: those of its moves that no bound settles.
struct Sample {
    int size;
    std::vector<Choice> choices;
};

/// Solves positions such as a search with the present weights meets, below random openings of up to `largestSize`
/// points.
std::vector<Sample> collectSamples(int openings, int largestSize, std::uint32_t seed);

nogo::solver::WeightsBySize train(const std::vector<Sample> &samples);

} // namespace liberty::fit
