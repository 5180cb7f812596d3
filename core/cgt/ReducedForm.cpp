#include "core/cgt/ReducedForm.h"

#include "core/cgt/Operators.h"
#include "core/cgt/Recursion.h"
#include "core/cgt/Summary.h"

namespace liberty::cgt {

namespace {

/// The order of a game's subgames, give or take an infinitesimal.
class RoughOrder {
public:
    RoughOrder(Arithmetic &arithmetic, Game game) : m_arithmetic(arithmetic)
    {
        int exponent = 0;
        for (const Game subgame : subgames(arithmetic.store(), game))
            exponent = std::max(exponent, arithmetic.store().leftStop(subgame).exponent());
        if (exponent < Dyadic::maxExponent)
            m_slack = arithmetic.number(Dyadic::fraction(1, exponent + 1));
    }

    bool isAtMost(Game g, Game h)
    {
        return m_slack ? m_arithmetic.lessOrEqual(g, m_arithmetic.sum(h, *m_slack))
                       : m_arithmetic.store().leftStop(m_arithmetic.difference(g, h)) <= 0;
    }

private:
    Arithmetic &m_arithmetic;
    /// A number below any gap between two stops. Comparing with it is far cheaper than building a difference.
    std::optional<Game> m_slack;
};

template <class Reduce>
GameList reducedLeftOptions(const GameStore &store, Game game, RoughOrder &order, Reduce &reduce)
{
    GameList kept;
    for (GameList open(store.left(game).begin(), store.left(game).end()); !open.empty();) {
        const Game option = reduce(open.back());
        open.pop_back();
        const Options replies = store.right(option);
        const auto reversal = std::ranges::find_if(replies, [&](Game reply) { return order.isAtMost(reply, game); });
        if (reversal != replies.end()) {
            open.insert(open.end(), store.left(*reversal).begin(), store.left(*reversal).end());
        } else if (std::ranges::none_of(kept, [&](Game other) { return order.isAtMost(option, other); })) {
            kept.erase(std::ranges::remove_if(kept, [&](Game other) { return order.isAtMost(other, option); }).begin(),
                       kept.end());
            kept.push_back(option);
        }
    }
    return kept;
}

} // namespace

Game reducedForm(Arithmetic &arithmetic, Game game)
{
    const GameStore &store = arithmetic.store();
    RoughOrder order(arithmetic, game);
    return recurse<Game>(arithmetic, game, [&](Game subgame, auto &self) -> Game {
        if (isNumberish(store, subgame))
            return arithmetic.number(store.leftStop(subgame));
        const GameList left = reducedLeftOptions(store, subgame, order, self);
        GameList right = reducedLeftOptions(store, negativeOf(subgame), order, self);
        std::ranges::transform(right, right.begin(), negativeOf);
        return arithmetic.make(left, right);
    });
}

} // namespace liberty::cgt
