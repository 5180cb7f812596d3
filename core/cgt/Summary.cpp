#include "core/cgt/Summary.h"

#include <set>

namespace liberty::cgt {
namespace {

void collectSubgames(const GameStore &store, Game game, absl::flat_hash_set<Game> &seen, std::vector<Game> &found)
{
    if (!seen.insert(game).second)
        return;
    for (const Options side : {store.left(game), store.right(game)}) {
        // Not by handle: that order changes with the threads, and a written form should not.
        GameList options(side.begin(), side.end());
        std::ranges::sort(options, {}, [&](Game option) { return store.fingerprint(option); });
        for (const Game option : options)
            collectSubgames(store, option, seen, found);
    }
    found.push_back(game);
}

void collectNumbers(std::optional<Dyadic> number, std::set<Dyadic> &found)
{
    if (number && found.insert(*number).second) {
        collectNumbers(number->leftOption(), found);
        collectNumbers(number->rightOption(), found);
    }
}

} // namespace

Summary summarise(Arithmetic &arithmetic, Loopy game)
{
    const GameStore &store = arithmetic.store();
    // Like any infinitesimal, a loop raises a number's temperature to 0, and changes nothing else.
    const Game alike = game.loop != Loop::None && store.isNumber(game.base)
                           ? arithmetic.sum(game.base, arithmetic.store().named({.nimber = 1}))
                           : game.base;
    return {valueOf(arithmetic, game), store.leftStop(alike), store.rightStop(alike),
            Thermography(arithmetic).of(alike)};
}

std::vector<Game> subgames(const GameStore &store, Game game)
{
    absl::flat_hash_set<Game> seen;
    std::vector<Game> found;
    collectSubgames(store, game, seen, found);
    return found;
}

std::uint64_t formSize(const GameStore &store, Game game)
{
    std::uint64_t others = 0;
    std::set<Dyadic> numbers;
    for (const Game subgame : subgames(store, game)) {
        if (store.isNumber(subgame))
            collectNumbers(store.leftStop(subgame), numbers);
        else
            ++others;
    }
    return others + numbers.size();
}

} // namespace liberty::cgt
