#include "core/cgt/Summary.h"
#include "core/cgt/AtomicWeight.h"
#include "core/cgt/ReducedForm.h"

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

/// The numbers that play can reach from some others.
class NumberFollowers {
public:
    void add(Dyadic number)
    {
        if (number.isInteger()) {
            m_least = std::min(m_least, number.floor());
            m_greatest = std::max(m_greatest, number.floor());
        } else if (m_fractions.insert(number).second) {
            add(*number.leftOption());
            add(*number.rightOption());
        }
    }

    std::uint64_t size() const
    {
        return m_fractions.size() + static_cast<std::uint64_t>(m_greatest) + static_cast<std::uint64_t>(-m_least) + 1;
    }

private:
    std::set<Dyadic> m_fractions;
    std::int64_t m_least = 0;
    std::int64_t m_greatest = 0;
};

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

Gist gistOf(Arithmetic &arithmetic, Game game)
{
    const Game reduced = reducedForm(arithmetic, game);
    const std::optional<Game> weight = arithmetic.store().isNumber(reduced)
                                           ? atomicWeight(arithmetic, arithmetic.difference(game, reduced))
                                           : std::nullopt;
    return {arithmetic.valueOf(reduced), formSize(arithmetic.store(), reduced),
            weight ? std::optional(arithmetic.valueOf(*weight)) : std::nullopt};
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
    NumberFollowers numbers;
    for (const Game subgame : subgames(store, game)) {
        if (store.isNumber(subgame))
            numbers.add(store.leftStop(subgame));
        else
            ++others;
    }
    return others + numbers.size();
}

} // namespace liberty::cgt
