#pragma once

#include "core/cgt/Parser.h"
#include "core/cgt/Summary.h"
#include "core/placement/Ruleset.h"

#include <variant>

namespace liberty::calc {

/// A value, or whether a comparison holds.
using Answer = std::variant<cgt::Summary, bool>;

/// The functions eye(), nogo(), col(), snort() and cram(). `work` must outlive them.
cgt::Vocabulary vocabulary(const Work &work);

/// Evaluates an expression that may name positions of any of our games, as in nogo(.X...).
/// The word "board" stands for the value of `board` under `ruleset`, if there is a board.
/// Throws InputError and Interrupted.
Answer calculate(std::string_view expression, const Work &work, const std::optional<Position> &board = {},
                 placement::Ruleset ruleset = placement::Ruleset::NoGo);

} // namespace liberty::calc
