#include "core/cgt/Symbols.h"

#include "core/cgt/Operators.h"

namespace liberty::cgt::symbols {

namespace {

template <Outcome... outcomes>
Evaluation differenceIs(const Call &call)
{
    const Outcome outcome = compare(call.arithmetic, call.loopy(0), call.loopy(1));
    return ((outcome == outcomes) || ...);
}

using enum Outcome;
constexpr auto allRelations = std::to_array<Relation>({{"==", differenceIs<Previous>},
                                                       {"!=", differenceIs<Left, Right, Next>},
                                                       {"≠", differenceIs<Left, Right, Next>},
                                                       {"<=", differenceIs<Right, Previous>},
                                                       {"≤", differenceIs<Right, Previous>},
                                                       {">=", differenceIs<Left, Previous>},
                                                       {"≥", differenceIs<Left, Previous>},
                                                       {"<>", differenceIs<Next>},
                                                       {"<|", differenceIs<Right, Next>},
                                                       {"|>", differenceIs<Left, Next>},
                                                       {"<", differenceIs<Right>},
                                                       {">", differenceIs<Left>}});

} // namespace

Evaluation plus(const Call &call)
{
    return sum(call.arithmetic, call.loopy(0), call.loopy(1));
}

Evaluation minus(const Call &call)
{
    return negative(call.loopy(0));
}

Evaluation times(const Call &call)
{
    const GameStore &store = call.store;
    const Game g = call.game(0);
    const Game h = call.game(1);
    if (store.isNumber(g) && store.isNumber(h))
        return Loopy(call.arithmetic.number(store.leftStop(g) * store.leftStop(h)));
    for (const auto &[count, game] : {std::pair(g, h), {h, g}})
        if (isInteger(store, count))
            return Loopy(multiple(call.arithmetic, store.leftStop(count).floor(), game));
    throw Undefined(translatable("cgt", "A game is multiplied by a whole number. For any other, use NortonProduct."));
}

Evaluation plusMinus(const Call &call)
{
    const std::vector<Game> left = call.list(0);
    GameList right;
    std::ranges::transform(left, std::back_inserter(right), negativeOf);
    return Loopy(call.arithmetic.make(left, right));
}

Evaluation form(const Call &call)
{
    return Loopy(call.arithmetic.make(call.list(0), call.list(1)));
}

Evaluation joined(const Call &call)
{
    constexpr std::size_t longestList = 1 << 20;
    std::vector<Game> games;
    for (std::size_t index = 0; index < call.size(); ++index) {
        std::ranges::copy(call.list(index), std::back_inserter(games));
        if (games.size() > longestList)
            throw InputError(translatable("cgt", "The list is past the limit of %1 games."), longestList);
    }
    return games;
}

Evaluation item(const Call &call)
{
    const std::vector<Game> games = call.list(0);
    const std::int64_t number = call.integer(1);
    if (number < 1 || number > std::ssize(games))
        throw Undefined(translatable("cgt", "The list has no item %1: its size is %2, and it is counted from 1."),
                        number, games.size());
    return Loopy(games[number - 1]);
}

Evaluation opposite(const Call &call)
{
    return !call.truth(0);
}

std::span<const Relation> relations()
{
    return allRelations;
}

} // namespace liberty::cgt::symbols
