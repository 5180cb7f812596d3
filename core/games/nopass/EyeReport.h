#pragma once

#include "core/cgt/Thermograph.h"
#include "core/games/nopass/Bounds.h"
#include "core/games/nopass/Eye.h"

namespace liberty::nopass {

struct EyeMove {
    Point point;
    Interval after;     ///< From the owner's side.
    Interval incentive; ///< The value after less the value before, from the mover's side.
    bool isBest;        ///< No other move of that player in this eye is better.
};

/// All that is said of one eye.
struct EyeReport {
    Interval value;
    /// Of the lower and of the upper bound.
    cgt::Thermograph lowerThermograph;
    cgt::Thermograph upperThermograph;
    /// Every move, in reading order.
    std::vector<EyeMove> ownerMoves;
    std::vector<EyeMove> invaderMoves;
};

/// As in valueEye(readEye("...|X.X"), Variant::Standard, work).
/// Throws Interrupted.
EyeReport valueEye(const Eye &eye, Variant variant, const Work &work);

Points bestPointsOf(const std::vector<EyeMove> &moves);

/// What a player gains by moving from one value of an eye to another.
Bounds incentiveOf(cgt::Arithmetic &arithmetic, Bounds before, Bounds after, bool isOwner);

} // namespace liberty::nopass
