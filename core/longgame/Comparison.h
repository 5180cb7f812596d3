#pragma once

#include "core/longgame/Moment.h"

namespace liberty::longgame {

/// What tells two moments of one game apart.
struct Comparison {
    Points differing;
    /// Those of them in the first part of the anatomy that has any, or all if no part has.
    Points proof;
    Message verdict;
};

/// By the parts of `moment`.
Comparison compare(const Moment &moment, const Moment &other);

} // namespace liberty::longgame
