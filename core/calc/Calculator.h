#pragma once

#include "core/board/Position.h"
#include "core/cgt/Summary.h"

#include <variant>

namespace liberty::calc {

/// A value, or whether a comparison holds.
using Answer = std::variant<cgt::Summary, bool>;

/// Evaluates an expression that may name positions of any of our games, as in nogo(.X...).
/// The word "board" stands for the NoGo value of `board`, if there is one. Throws InputError and Interrupted.
Answer calculate(std::string_view expression, const Work &work, const std::optional<Position> &board = {});

} // namespace liberty::calc
