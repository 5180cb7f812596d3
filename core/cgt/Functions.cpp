#include "core/cgt/Functions.h"

#include "core/cgt/AtomicWeight.h"
#include "core/cgt/Notation.h"
#include "core/cgt/Operators.h"
#include "core/cgt/ReducedForm.h"
#include "core/cgt/Summary.h"

#include <absl/strings/match.h>
#include <absl/strings/str_replace.h>

namespace liberty::cgt {

namespace {

// Each of these makes an operation of a function of the core.

template <auto operation>
Evaluation ofGame(const Call &call)
{
    return Loopy(operation(call.arithmetic, call.game(0)));
}

template <auto operation>
Evaluation ofTwoGames(const Call &call)
{
    const Game first = call.game(0);
    return Loopy(operation(call.arithmetic, first, call.game(1)));
}

template <auto operation>
Evaluation ofGameAndInteger(const Call &call)
{
    const std::int64_t integer = call.integer(1);
    return Loopy(operation(call.arithmetic, call.game(0), integer));
}

template <auto test>
Evaluation holds(const Call &call)
{
    return static_cast<bool>(std::invoke(test, call.store, call.game(0)));
}

Evaluation listed(const Call &call, const GameList &games)
{
    const GameList sorted = inPrintOrder(call.store, games);
    return std::vector(sorted.begin(), sorted.end());
}

Evaluation numbered(const Call &call, Dyadic number)
{
    return Loopy(call.store.number(number));
}

Evaluation weigh(const Call &call)
{
    const Game game = call.game(0);
    if (const std::optional<Game> weight = atomicWeight(call.arithmetic, game))
        return Loopy(*weight);
    if (isInfinitesimal(call.store, game))
        throw Undefined(translatable("cgt", "This infinitesimal has no atomic weight: no multiple of up acts as it "
                                            "does. Only an all-small game is sure to have one."));
    throw Undefined(
        translatable("cgt", "Only an infinitesimal has an atomic weight, and this game has the stops %1 and %2."),
        call.store.leftStop(game).toString(), call.store.rightStop(game).toString());
}

Evaluation cool(const Call &call)
{
    const Game game = call.game(0);
    const Game temperature = call.game(1);
    if (!call.store.isNumber(temperature) || call.store.leftStop(temperature) < 0)
        throw Undefined(translatable("cgt", "A game is cooled by a number that is not negative."));
    return Loopy(call.thermography.cooled(game, call.store.leftStop(temperature)));
}

Evaluation freeze(const Call &call)
{
    const Game game = call.game(0);
    return Loopy(call.thermography.cooled(game, std::max(call.thermography.of(game).temperature, {})));
}

constexpr auto functionTable = std::to_array<Function>({
    {"AtomicWeight", "G", translatable("functions", "How many ups an infinitesimal is worth."), weigh},
    {"Birthday", "G", translatable("functions", "The length of the longest run of moves in the canonical form."),
     [](const Call &call) { return numbered(call, birthday(call.arithmetic, call.game(0))); }},
    {"CanonicalForm", "G", translatable("functions", "The game itself, since every result is in canonical form."),
     [](const Call &call) -> Evaluation { return call.loopy(0); }},
    {"Cool", "G, t", translatable("functions", "The game with a tax of t on each move, until it is a number."), cool},
    {"FollowerCount", "G", translatable("functions", "The number of distinct games in the canonical form."),
     [](const Call &call) { return numbered(call, Dyadic::fraction(formSize(call.store, call.game(0)), 0)); }},
    {"Freeze", "G", translatable("functions", "The game cooled by its own temperature."), freeze},
    {"Heat", "G, t", translatable("functions", "The game with a bonus of t for each move, except in numbers."),
     ofTwoGames<heated>},
    {"Incentives", "G", translatable("functions", "The list of what each move gains for its player."),
     [](const Call &call) { return listed(call, incentives(call.arithmetic, call.game(0))); }},
    {"IsAllSmall", "G", translatable("functions", "Whether both players can move whenever one of them can."),
     holds<isAllSmall>},
    {"IsAtomic", "G", translatable("functions", "Whether the game has an atomic weight."),
     [](const Call &call) -> Evaluation { return atomicWeight(call.arithmetic, call.game(0)).has_value(); }},
    {"IsInfinitesimal", "G", translatable("functions", "Whether both stops are 0."), holds<isInfinitesimal>},
    {"IsInteger", "G", translatable("functions", "Whether the game is a whole number."), holds<isInteger>},
    {"IsNimber", "G", translatable("functions", "Whether the game is one of 0, *, *2 and so on."), holds<nimberOf>},
    {"IsNumber", "G", translatable("functions", "Whether the game is a number."), holds<&GameStore::isNumber>},
    {"IsNumberish", "G", translatable("functions", "Whether the game is a number plus an infinitesimal."),
     holds<isNumberish>},
    {"LeftIncentives", "G", translatable("functions", "The list of what each of Black's moves gains."),
     [](const Call &call) { return listed(call, leftIncentives(call.arithmetic, call.game(0))); }},
    {"LeftOptions", "G", translatable("functions", "The list of Black's moves in the canonical form."),
     [](const Call &call) { return listed(call, leftOptions(call.store, call.game(0))); }},
    {"LeftStop", "G", translatable("functions", "The number that best play reaches when Black starts."),
     [](const Call &call) { return numbered(call, call.store.leftStop(call.game(0))); }},
    {"Mean", "G", translatable("functions", "What each copy is worth in a sum of many."),
     [](const Call &call) { return numbered(call, call.thermography.of(call.game(0)).mean); }},
    {"Miny", "G", translatable("functions", "The negative of Tiny(G)."),
     [](const Call &call) -> Evaluation { return Loopy(negativeOf(call.arithmetic.tiny(call.game(0)))); }},
    {"NortonProduct", "G, U", translatable("functions", "G copies of the positive game U, even if G is no integer."),
     ofTwoGames<nortonProduct>},
    {"OrdinalSum", "G, H", translatable("functions", "G : H, in which a move in the canonical form of G wipes out H."),
     ofTwoGames<ordinalSum>},
    {"Overheat", "G, s, t",
     translatable("functions", "The game with s in place of 1, and a bonus of t for each move outside integers."),
     [](const Call &call) -> Evaluation {
         return Loopy(overheated(call.arithmetic, call.game(0), call.game(1), call.game(2)));
     }},
    {"Pow", "G, n", translatable("functions", "The nth power of a game {0 | H}. For up, it is also written ^<n>."),
     ofGameAndInteger<power>},
    {"PowTo", "G, n", translatable("functions", "The sum of the first n powers. For up, it is also written ^[n]."),
     ofGameAndInteger<sumOfPowers>},
    {"ReducedCanonicalForm", "G", translatable("functions", "The simplest game that differs by only an infinitesimal."),
     ofGame<reducedForm>},
    {"RightIncentives", "G", translatable("functions", "The list of what each of White's moves gains."),
     [](const Call &call) { return listed(call, rightIncentives(call.arithmetic, call.game(0))); }},
    {"RightOptions", "G", translatable("functions", "The list of White's moves in the canonical form."),
     [](const Call &call) { return listed(call, rightOptions(call.store, call.game(0))); }},
    {"RightStop", "G", translatable("functions", "The number that best play reaches when White starts."),
     [](const Call &call) { return numbered(call, call.store.rightStop(call.game(0))); }},
    {"Size", "L", translatable("functions", "The number of games in a list."),
     [](const Call &call) { return numbered(call, Dyadic::fraction(call.list(0).size(), 0)); }},
    {"Temperature", "G", translatable("functions", "How much a move gains. It is negative for a number."),
     [](const Call &call) { return numbered(call, call.thermography.of(call.game(0)).temperature); }},
    {"Tiny", "G", translatable("functions", "The game {0 || 0 | -G}, which for a positive number G is far below up."),
     [](const Call &call) -> Evaluation { return Loopy(call.arithmetic.tiny(call.game(0))); }},
});

} // namespace

Loopy Call::loopy(std::size_t index) const
{
    const Operand &operand = m_operands[index];
    if (const auto *game = std::get_if<Loopy>(&operand.value))
        return *game;
    m_place = operand.place;
    throw InputError(std::holds_alternative<bool>(operand.value)
                         ? translatable("cgt", "A game is wanted here, but this is true or false.")
                         : translatable("cgt", "A game is wanted here, but this is a list. L[1] is the first of L."));
}

Game Call::game(std::size_t index) const
{
    m_place = m_operands[index].place;
    const Loopy game = loopy(index);
    if (game.loop != Loop::None)
        throw InputError(translatable(
            "cgt", "Over and under can be added, negated and compared, but only a short game can stand here."));
    return game.base;
}

std::int64_t Call::integer(std::size_t index) const
{
    const Game number = game(index);
    if (!isInteger(store, number))
        throw Undefined(translatable("cgt", "A whole number is wanted here."));
    return store.leftStop(number).floor();
}

bool Call::truth(std::size_t index) const
{
    m_place = m_operands[index].place;
    if (const bool *truth = std::get_if<bool>(&m_operands[index].value))
        return *truth;
    throw InputError(translatable("cgt", "Something true or false is wanted here, such as a comparison."));
}

std::vector<Game> Call::list(std::size_t index) const
{
    const auto *games = std::get_if<std::vector<Game>>(&m_operands[index].value);
    return games ? *games : std::vector{game(index)};
}

std::span<const Function> allFunctions()
{
    return functionTable;
}

const Function *functionNamed(std::string_view name)
{
    const std::string letters = absl::StrReplaceAll(std::string(name), {{"_", ""}});
    for (const Function &function : functionTable)
        if (absl::EqualsIgnoreCase(letters, std::string(function.name)))
            return &function;
    return nullptr;
}

} // namespace liberty::cgt
