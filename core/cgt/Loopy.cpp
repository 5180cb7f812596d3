#include "core/cgt/Loopy.h"

namespace liberty::cgt {
namespace {

class Reducer {
public:
    explicit Reducer(Arithmetic &arithmetic) : m_arithmetic(arithmetic), m_store(arithmetic.store()) {}

    Game reduce(Game game)
    {
        if (m_store.leftStop(game) == m_store.rightStop(game))
            return m_arithmetic.number(m_store.leftStop(game));
        if (const auto known = m_reduced.find(game); known != m_reduced.end())
            return known->second;
        const GameList left = leftOptionsOf(game);
        GameList right = leftOptionsOf(negativeOf(game));
        std::ranges::transform(right, right.begin(), negativeOf);
        return m_reduced[game] = m_arithmetic.make(left, right);
    }

private:
    /// Give or take an infinitesimal.
    bool isAtMost(Game g, Game h) { return m_store.leftStop(m_arithmetic.difference(g, h)) <= 0; }

    GameList leftOptionsOf(Game game)
    {
        GameList kept;
        for (GameList open(m_store.left(game).begin(), m_store.left(game).end()); !open.empty();) {
            m_arithmetic.meter().tick();
            const Game option = reduce(open.back());
            open.pop_back();
            const Options replies = m_store.right(option);
            if (const auto reversal = std::ranges::find_if(replies, [&](Game reply) { return isAtMost(reply, game); });
                reversal != replies.end()) {
                open.insert(open.end(), m_store.left(*reversal).begin(), m_store.left(*reversal).end());
            } else if (std::ranges::none_of(kept, [&](Game other) { return isAtMost(option, other); })) {
                kept.erase(std::ranges::remove_if(kept, [&](Game other) { return isAtMost(other, option); }).begin(),
                           kept.end());
                kept.push_back(option);
            }
        }
        return kept;
    }

    Arithmetic &m_arithmetic;
    const GameStore &m_store;
    absl::flat_hash_map<Game, Game> m_reduced;
};

} // namespace

Loopy negative(Loopy game)
{
    return {negativeOf(game.base), static_cast<Loop>(-static_cast<int>(game.loop))};
}

Loopy sum(Arithmetic &arithmetic, Loopy g, Loopy h)
{
    if (g.loop == Loop::None && h.loop == Loop::None)
        return arithmetic.sum(g.base, h.base);
    if (g.loop == negative(h).loop)
        throw InputError(translatable("cgt", "Over and under do not cancel. Their sum has no one value: both players "
                                             "can pass for ever, and the game is drawn."));
    return {reducedForm(arithmetic, arithmetic.sum(g.base, h.base)), g.loop == Loop::None ? h.loop : g.loop};
}

Outcome compare(Arithmetic &arithmetic, Loopy g, Loopy h)
{
    if (g.loop == Loop::None && h.loop == Loop::None)
        return arithmetic.compare(g.base, h.base);
    const Game difference = arithmetic.difference(g.base, h.base);
    // Whoever has the better loop wins a game that stops at 0. With equal loops, the second player survives it.
    const Dyadic left = arithmetic.store().leftStop(difference);
    const Dyadic right = arithmetic.store().rightStop(difference);
    return outcomeOf(left > 0 || (left == 0 && g.loop > h.loop), right < 0 || (right == 0 && g.loop < h.loop));
}

Game reducedForm(Arithmetic &arithmetic, Game game)
{
    return Reducer(arithmetic).reduce(game);
}

} // namespace liberty::cgt
