#pragma once

#include "core/board/BoardText.h"
#include "core/cgt/Parser.h"
#include "core/cgt/Summary.h"
#include "core/placement/Ruleset.h"

#include <variant>

namespace liberty::calc {

/// A value, or whether a comparison holds.
using Answer = std::variant<cgt::Summary, bool>;

/// What reads the text in nogo(...). Only the command lets it name a file.
using BoardReader = Position (*)(std::string_view);

/// The functions eye(), nogo(), col(), snort() and cram(). `work` must outlive them.
cgt::Vocabulary vocabulary(const Work &work, BoardReader readBoard = readPosition);

/// Evaluates an expression that may name positions of any of our games, as in nogo(.X...).
/// The word "board" stands for the value of `board` under `ruleset`, if there is a board.
/// Throws InputError and Interrupted.
Answer calculate(std::string_view expression, const Work &work, const std::optional<Position> &board = {},
                 Ruleset ruleset = Ruleset::NoGo, BoardReader readBoard = readPosition);

} // namespace liberty::calc
