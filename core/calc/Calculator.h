#pragma once

#include "core/calc/Positions.h"
#include "core/cgt/Notation.h"
#include "core/cgt/Parser.h"
#include "core/cgt/Summary.h"

#include <variant>

namespace liberty::calc {

/// A value, whether something holds, or a list of values.
using Answer = std::variant<cgt::Summary, bool, std::vector<cgt::Summary>>;

/// The function eye(), and one for the positions of each game. `work` must outlive them.
cgt::Vocabulary vocabulary(const Work &work, const BoardReader &readBoard = readPositionWithRed);

Answer answerOf(cgt::Arithmetic &arithmetic, const cgt::Evaluation &evaluation);
/// Its values: none, one or many.
std::span<const cgt::Summary> summariesOf(const Answer &answer);
/// A list stands in square brackets. Nothing if a value has more than `maxLength` characters.
std::optional<std::string> toText(const Answer &answer, cgt::Notation notation,
                                  std::size_t maxLength = cgt::maxValueText);

/// Evaluates an expression that may name positions of any of our games, as in nogo(.X...).
/// Throws InputError and Interrupted.
Answer calculate(std::string_view expression, const Work &work, const BoardReader &readBoard = readPositionWithRed);

/// A function or a word of the calculator, for its help and for completion.
struct Topic {
    std::string name;
    std::string usage; ///< "Heat(G, t)"
    Message help;
};

/// The functions of game theory, and then those that take a board.
const std::vector<Topic> &topics();

} // namespace liberty::calc
