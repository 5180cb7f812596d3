#pragma once

#include "core/cgt/Notation.h"
#include "core/cgt/Parser.h"

namespace liberty::test {

/// A store of its own, with games read from text and written back.
class Games {
public:
    Work work = Work::fresh();
    cgt::Arithmetic arithmetic{work};

    cgt::Game read(std::string_view text) { return std::get<cgt::Loopy>(cgt::evaluate(text, arithmetic)).base; }
    std::string text(cgt::Game game, cgt::Notation notation = cgt::Notation::Plain) const
    {
        return toText(arithmetic.valueOf(game), notation).value_or("(too long)");
    }
    /// The canonical form of an expression, so that values are compared as games and still print well.
    std::string canonical(std::string_view expression) { return text(read(expression)); }
};

/// The message of the InputError that `action` throws, or "no error".
template <class Action>
std::string errorOf(const Action &action)
{
    try {
        action();
    } catch (const InputError &error) {
        return error.what();
    }
    return "no error";
}

} // namespace liberty::test
