#pragma once

#include "core/cgt/GameStore.h"

#include <iosfwd>

namespace liberty::cgt {

/// The parser reads them all.
enum class Notation {
    Plain,    ///< For scripts: {{2|1}|-1^}
    Terminal, ///< Adds spaces, multiple bars, ± and Tiny(x): {2 | 1 || -1^}
    Typeset,  ///< The same with arrows, a true minus sign, and tinies as + and − with a subscript.
    CgSuite,  ///< Plain, with every sum spelled out, since CGSuite reads 1* as a product: {{2|1}|-1+^}
};

constexpr std::size_t maxValueText = 10'000;

/// Nothing if the text would pass `maxLength` characters. Takes time in proportion to that limit at most,
/// however large the form.
std::optional<std::string> toText(const Value &value, Notation notation, std::size_t maxLength = maxValueText);

std::string toText(Dyadic number, Notation notation);

/// Options in the order that they are printed in: the simplest first. It does not depend on the store's history.
GameList inPrintOrder(const GameStore &store, Options options);

/// Writes a form of any size with each subgame once, as lines "g7 := {g2,g5|*};" and then the value itself.
void writeForm(std::ostream &out, const Value &value, Notation notation = Notation::Plain);
/// The value on one line or, if it is too long, as writeForm() has it.
std::string toFullText(const Value &value, Notation notation);

} // namespace liberty::cgt
