#include "core/longgame/tiny/GameEstimate.h"

#include "core/longgame/tiny/Walk.h"

#include <cmath>
#include <random>
#include <utility>

namespace liberty::longgame::tiny {
namespace {

/// The decimal logarithm of what one random game estimates. The number itself can be past any floating-point type.
double sampleGame(Walk &walk, std::mt19937 &random, Meter &meter)
{
    constexpr int shift = 200;
    constexpr double scale = 1e200;
    double product = 1;
    double sum = 1;
    int exponent = 0;
    std::array<const GameGraph::Arc *, std::size_t{2} * GameGraph::maxPoints> choices{};
    while (true) {
        meter.tick();
        unsigned count = 0;
        for (const GameGraph::Arc &arc : walk.graph().arcsFrom(walk.state()))
            if (walk.isFree(arc.to))
                choices[count++] = &arc;
        if (count == 0)
            break;
        walk.push(*choices[std::uniform_int_distribution(0U, count - 1)(random)]);
        product *= count;
        sum += product;
        if (sum > scale) {
            product /= scale;
            sum /= scale;
            exponent += shift;
        }
    }
    while (walk.stones() > 0)
        walk.pop();
    return std::log10(sum) + exponent;
}

} // namespace

GameEstimate estimateGames(const GameGraph &graph, const Budget &budget, std::uint64_t samples, unsigned seed)
{
    GameEstimate estimate;
    double largest = 0;
    double sumOverLargest = 0;
    estimate.interruption = attempt([&] {
        std::mt19937 random(seed);
        Meter meter(budget);
        for (Walk walk(graph); estimate.samples < samples; ++estimate.samples) {
            budget.setSteps(estimate.samples, samples);
            const double sample = sampleGame(walk, random, meter);
            if (sample > largest)
                sumOverLargest *= std::pow(10.0, std::exchange(largest, sample) - sample);
            sumOverLargest += std::pow(10.0, sample - largest);
        }
    });
    if (estimate.samples > 0)
        estimate.log10Games = largest + std::log10(sumOverLargest / static_cast<double>(estimate.samples));
    return estimate;
}

} // namespace liberty::longgame::tiny
