#pragma once

#include "core/cgt/Functions.h"

#include <functional>
#include <map>

namespace liberty::cgt {

/// The words that an expression may use beyond those of game theory itself.
struct Vocabulary {
    /// In lower case. Each takes the raw text between its parentheses, as nogo(.X...) does.
    std::map<std::string, std::function<Loopy(std::string_view)>> functions;
    /// In lower case. Each is computed only if the expression names it.
    std::map<std::string, std::function<Game()>> constants;
    /// What was defined before this text.
    std::function<std::optional<Evaluation>(std::string_view)> earlier;
};

/// One statement, as steps on a stack of operands. It refers to its text, but to no store, so any thread can run it.
struct Program {
    struct Name {
        std::string_view spelling;
    };
    /// A function of the vocabulary.
    struct Reading {
        std::string function;
        std::string_view argument;
    };
    struct Application {
        Operation operation;
        std::size_t operands = 0;
    };
    /// For "and" and "or": if the truth on top is the deciding one, go on at that step, and else drop it.
    struct Shortcut {
        bool deciding = false;
        std::size_t to = 0;
    };
    struct Step {
        std::size_t place = 0;
        std::variant<NumberUpStar, Name, Reading, Application, Shortcut> action;
    };

    std::string_view text;    ///< All of it, with any other statements.
    std::string_view defines; ///< The name before ":=", if there is one.
    std::vector<Step> steps;
};

} // namespace liberty::cgt
