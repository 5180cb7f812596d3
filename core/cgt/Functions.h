#pragma once

#include "core/cgt/Loopy.h"
#include "core/cgt/Thermograph.h"

#include <variant>
#include <vector>

namespace liberty::cgt {

/// A game, whether something holds, or a list of games.
using Evaluation = std::variant<Loopy, bool, std::vector<Game>>;

struct Operand {
    Evaluation value;
    std::size_t place = 0; ///< In the text.
};

/// What a function is given. Asking for an argument of the wrong kind throws InputError.
class Call {
public:
    /// `place` is set to that of the argument that was asked for last, where an error is then reported.
    Call(Arithmetic &calculator, Thermography &thermographs, std::span<const Operand> operands, std::size_t &place)
        : arithmetic(calculator),
          store(calculator.store()),
          thermography(thermographs),
          m_operands(operands),
          m_place(place)
    {
    }

    std::size_t size() const { return m_operands.size(); }
    Loopy loopy(std::size_t index) const;
    Game game(std::size_t index) const;
    std::int64_t integer(std::size_t index) const;
    bool truth(std::size_t index) const;
    /// A game counts as a list of one.
    std::vector<Game> list(std::size_t index) const;

    Arithmetic &arithmetic;
    GameStore &store;
    Thermography &thermography;

private:
    std::span<const Operand> m_operands;
    std::size_t &m_place;
};

using Operation = Evaluation (*)(const Call &);

/// It can be written as Heat(G, t) or, as in CGSuite, G.Heat(t).
struct Function {
    std::string_view name;
    std::string_view parameters; ///< "G, t"
    Phrase help;
    Operation operation;

    std::size_t arity() const { return 1 + std::ranges::count(parameters, ','); }
};

/// In alphabetical order.
std::span<const Function> allFunctions();
/// Null if there is none. Letter case and underscores do not matter.
const Function *functionNamed(std::string_view name);

} // namespace liberty::cgt
