#pragma once

#include "core/cgt/Loopy.h"

#include <functional>
#include <map>
#include <variant>

namespace liberty::cgt {

constexpr std::size_t maxExpressionBytes = 1 << 20;
constexpr int maxExpressionDepth = 1000;

/// The words that an expression may use beyond those of game theory itself, in lower case.
struct Vocabulary {
    /// Each takes the raw text between its parentheses, as nogo(.X...) does.
    std::map<std::string, std::function<Loopy(std::string_view)>> functions;
    /// Each is computed only if the expression names it.
    std::map<std::string, std::function<Game()>> constants;
};

/// A game, or whether a comparison holds.
using Evaluation = std::variant<Loopy, bool>;

/// Evaluates an expression, which definitions such as "g := {1|0};" may precede. The limits hold for each of them.
/// Throws InputError with the place of a fault. The grammar is in docs/values.md.
Evaluation evaluate(std::string_view text, Arithmetic &arithmetic, const Vocabulary &vocabulary = {});

} // namespace liberty::cgt
