#include "core/cgt/AtomicWeight.h"

#include "core/cgt/Operators.h"
#include "core/cgt/Recursion.h"
#include "core/cgt/Summary.h"

namespace liberty::cgt {

namespace {

/// A nimber that is in no subgame.
int remoteNimberFor(const GameStore &store, Game game)
{
    int largest = 1;
    for (const Game subgame : subgames(store, game))
        largest = std::max(largest, nimberOf(store, subgame).value_or(0));
    return (largest | 1) + 1;
}

/// The greatest integer that is less than, or confused with, each of these.
Dyadic greatestIntegerShortOf(Arithmetic &arithmetic, Options games)
{
    Dyadic least = arithmetic.store().leftStop(games.front());
    for (const Game game : games)
        least = std::min(least, arithmetic.store().leftStop(game));
    const Dyadic integer = least.floorTo(1);
    const auto isReached = [&](Game game) { return arithmetic.lessOrEqual(game, arithmetic.number(integer)); };
    return std::ranges::any_of(games, isReached) ? integer - 1 : integer;
}

/// The calculus of Winning Ways, which is right for all-small games. Beside a small game a positive number acts just as
/// a huge multiple of up does, so with that weight for it the calculus finds any atomic weight that there is.
Game calculatedWeight(Arithmetic &arithmetic, Game start)
{
    GameStore &store = arithmetic.store();
    const Dyadic huge = 4 * store.height(start) + 8;
    const Game remoteStar = store.named({.nimber = remoteNimberFor(store, start)});
    return recurse<Game>(arithmetic, start, [&](Game game, auto &self) -> Game {
        if (const std::optional<NumberUpStar> name = store.nameOf(game))
            return store.number(name->number > 0 ? huge : name->number < 0 ? -huge : name->ups);
        const auto weightsOf = [&](Options options, Dyadic shift) {
            GameList weights;
            for (const Game option : options)
                weights.push_back(arithmetic.sum(self(option), store.number(shift)));
            return weights;
        };
        GameList left = weightsOf(store.left(game), -2);
        const GameList right = weightsOf(store.right(game), 2);
        if (const Game weight = arithmetic.make(left, right); !isInteger(store, weight))
            return weight;
        switch (arithmetic.compare(game, remoteStar)) {
        case Outcome::Left: return store.number(greatestIntegerShortOf(arithmetic, right));
        case Outcome::Right:
            std::ranges::transform(left, left.begin(), negativeOf);
            return store.number(-greatestIntegerShortOf(arithmetic, left));
        default: return Game::Zero;
        }
    });
}

bool hasWeightZero(Arithmetic &arithmetic, Game game)
{
    const Game bound = arithmetic.store().named({.ups = 1, .nimber = remoteNimberFor(arithmetic.store(), game)});
    return arithmetic.lessOrEqual(game, bound) && arithmetic.lessOrEqual(negativeOf(bound), game);
}

} // namespace

std::optional<Game> atomicWeight(Arithmetic &arithmetic, Game game)
{
    GameStore &store = arithmetic.store();
    if (!isInfinitesimal(store, game))
        return std::nullopt;
    if (const std::optional<NumberUpStar> name = store.nameOf(game))
        return store.number(name->ups);
    const Game weight = calculatedWeight(arithmetic, game);
    if (isAllSmall(store, game))
        return weight;
    // A weight this large can only have come from the one that numbers were given.
    if (std::max(store.leftStop(weight), -store.rightStop(weight)) > 2 * store.height(game) + 2)
        return std::nullopt;
    const Game ups = nortonProduct(arithmetic, weight, store.named({.ups = 1}));
    return hasWeightZero(arithmetic, arithmetic.difference(game, ups)) ? std::optional(weight) : std::nullopt;
}

} // namespace liberty::cgt
