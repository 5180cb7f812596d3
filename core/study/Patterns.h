#pragma once

#include "core/cgt/Dyadic.h"

#include <functional>
#include <vector>

namespace liberty::study {

/// From `start` on, each term of a sequence is the one `period` before it, plus `step`.
struct Pattern {
    int start = 0; ///< The first term of the first period.
    int period = 1;
    cgt::Dyadic step;
    std::optional<int> breaksAt; ///< The first term that does not fit. Nothing if all do.

    bool operator==(const Pattern &) const = default;
};

/// What must be added to one term to get another, if any number will do.
using StepBetween = std::function<std::optional<cgt::Dyadic>(int from, int to)>;

/// The best attested pattern that lasts to the end and, before it, the best one that starts earlier and breaks. Each
/// must show two whole periods, and foretell two terms.
std::vector<Pattern> findPatterns(int terms, const StepBetween &stepBetween);

} // namespace liberty::study
