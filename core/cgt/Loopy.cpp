#include "core/cgt/Loopy.h"
#include "core/cgt/ReducedForm.h"

namespace liberty::cgt {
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

} // namespace liberty::cgt
