#pragma once

#include "core/cgt/Arithmetic.h"
#include "core/cgt/Notation.h"

namespace liberty::nopass {

/// The value of a game in which play may cycle: `lower` if endless play is a loss for Left, `upper` if it is a win.
struct Bounds {
    cgt::Game lower{};
    cgt::Game upper{};
    /// The sweeps over a cycle were cut off. These are still bounds, but not the best, and their forms mean little.
    bool isRough = false;

    static Bounds exactly(cgt::Game game) { return {game, game}; }
    bool isExact() const { return lower == upper; }
    bool operator==(const Bounds &) const = default;
};

/// Bounds together with their store, as results are handed to a front end.
struct Interval : Bounds {
    std::shared_ptr<const cgt::GameStore> store;

    cgt::Value lowerValue() const { return {store, lower}; }
    cgt::Value upperValue() const { return {store, upper}; }
    /// The one value, if the bounds meet.
    std::optional<cgt::Value> value() const { return isExact() ? std::optional(lowerValue()) : std::nullopt; }
    /// Who wins, if that is the same at both bounds.
    std::optional<cgt::Outcome> outcome() const;
    Interval negated() const;

    // What is worth saying of rough bounds, whose own forms tell only how many sweeps were made.
    /// The least right stop and the greatest left stop, rounded outwards to sixteenths.
    std::pair<cgt::Dyadic, cgt::Dyadic> roundedStops() const;
    /// A number with "over" added or taken away: above the number, and below every number above it.
    struct Limit {
        cgt::Dyadic number;
        bool isOver = true;
        /// "1+over" or "-1-over", as scripts have it.
        std::string toString() const;
        /// "1 + over" or "-1 + under".
        std::string toText(cgt::Notation notation) const;
    };
    /// The limit that the bounds are closing in on, if it is of that form. It is recognised, not proved.
    std::optional<Limit> limit() const;
};

Interval intervalOf(const cgt::Arithmetic &arithmetic, Bounds bounds);
Bounds negative(const cgt::GameStore &store, Bounds bounds);
Bounds sum(cgt::Arithmetic &arithmetic, Bounds a, Bounds b);
/// Whether `a` is at least `b` at both bounds, and differs from it.
bool isBetter(cgt::Arithmetic &arithmetic, Bounds a, Bounds b);

} // namespace liberty::nopass
