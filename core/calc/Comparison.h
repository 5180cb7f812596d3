#pragma once

#include "core/calc/Positions.h"
#include "core/cgt/GameStore.h"
#include "core/play/Advice.h"

namespace liberty::calc {

/// What is known so far of boards that stand side by side. Its values pin no store but a small one.
struct Comparison {
    struct Entry {
        std::optional<cgt::Value> value;
        std::optional<Advice> estimate; ///< With Black to move, while there is no value.
        std::optional<Message> whyNoValue;

        /// Black's spare moves less White's: between the stops, or as estimated.
        std::optional<double> lead() const;
    };

    std::vector<Entry> boards;
    std::optional<cgt::Value> sum;
    std::optional<cgt::Outcome> order; ///< The outcome of the difference, which comes sooner than its value.
    std::optional<cgt::Value> difference;
    std::optional<Interrupted> interruption;
};

/// The boards whose difference is wanted: the first less the second.
using BoardPair = std::pair<std::size_t, std::size_t>;

/// Every legal board gets a value or an estimate within a second or so. `publish` hears of each step.
Comparison compare(const std::vector<Game> &boards, std::optional<BoardPair> pair, const Work &work,
                   const std::function<void(const Comparison &)> &publish);

} // namespace liberty::calc
