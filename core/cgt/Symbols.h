#pragma once

#include "core/cgt/Functions.h"

/// The operations that are written with symbols and not with names.
namespace liberty::cgt::symbols {

Evaluation plus(const Call &call);
Evaluation minus(const Call &call);
/// A whole multiple, or the product of two numbers.
Evaluation times(const Call &call);
/// {G | -G}, for each G of a list.
Evaluation plusMinus(const Call &call);
/// The game of two lists of options.
Evaluation form(const Call &call);
/// Any number of games and lists, as one list.
Evaluation joined(const Call &call);
/// One game of a list, counted from 1.
Evaluation item(const Call &call);
Evaluation opposite(const Call &call);

struct Relation {
    std::string_view symbol;
    Operation operation;
};

/// Each comes before those that it starts with.
std::span<const Relation> relations();

} // namespace liberty::cgt::symbols
