#include "core/cgt/Operators.h"

#include "core/cgt/Recursion.h"
#include "core/cgt/Summary.h"

namespace liberty::cgt {

namespace {

GameList negatives(GameList games)
{
    std::ranges::transform(games, games.begin(), negativeOf);
    return games;
}

/// {f(G^L) + t | f(G^R) - t}, for every option and every t.
template <class Function>
Game spread(Arithmetic &arithmetic, Game game, Options amounts, Function &function)
{
    const auto shifted = [&](const GameList &options, const GameList &shifts) {
        GameList sums;
        for (const Game option : options)
            for (const Game shift : shifts)
                sums.push_back(arithmetic.sum(function(option), shift));
        return sums;
    };
    const GameList gains(amounts.begin(), amounts.end());
    const GameList left = shifted(leftOptions(arithmetic.store(), game), gains);
    return arithmetic.make(left, shifted(rightOptions(arithmetic.store(), game), negatives(gains)));
}

/// Integers become multiples of the unit, and all else is spread.
Game scaled(Arithmetic &arithmetic, Game start, Game unit, Options amounts)
{
    return recurse<Game>(arithmetic, start, [&](Game game, auto &self) -> Game {
        if (isInteger(arithmetic.store(), game))
            return multiple(arithmetic, arithmetic.store().leftStop(game).floor(), unit);
        return spread(arithmetic, game, amounts, self);
    });
}

Dyadic birthdayOfNumber(Dyadic number)
{
    const Dyadic size = std::max(number, -number);
    return size.isInteger() ? size : size.floorTo(1) + 1 + size.exponent();
}

/// H, of the game {0 | H} whose powers are wanted.
Game rightOptionOfBase(GameStore &store, Game game, std::int64_t exponent)
{
    const GameList right = rightOptions(store, game);
    if (leftOptions(store, game) != GameList{Game::Zero} || right.size() != 1)
        throw Undefined(translatable("cgt", "Only a game of the form {0 | H}, such as up, has powers."));
    if (exponent < 1 || exponent > GameStore::maxHeight)
        throw Undefined(translatable("cgt", "A power is from 1 to %1."), GameStore::maxHeight);
    return right.front();
}

Game nested(Arithmetic &arithmetic, Game rightOption, std::int64_t layers)
{
    Game game = Game::Zero;
    for (; layers > 0; --layers)
        game = arithmetic.make(GameList{game}, GameList{rightOption});
    return game;
}

} // namespace

GameList leftOptions(GameStore &store, Game game)
{
    if (!store.isNumber(game))
        return {store.left(game).begin(), store.left(game).end()};
    const std::optional<Dyadic> option = store.leftStop(game).leftOption();
    return option ? GameList{store.number(*option)} : GameList();
}

GameList rightOptions(GameStore &store, Game game)
{
    return negatives(leftOptions(store, negativeOf(game)));
}

GameList leftIncentives(Arithmetic &arithmetic, Game game)
{
    GameList gains = leftOptions(arithmetic.store(), game);
    for (Game &gain : gains)
        gain = arithmetic.difference(gain, game);
    return gains;
}

GameList rightIncentives(Arithmetic &arithmetic, Game game)
{
    return leftIncentives(arithmetic, negativeOf(game));
}

GameList incentives(Arithmetic &arithmetic, Game game)
{
    GameList gains = leftIncentives(arithmetic, game);
    for (const Game gain : rightIncentives(arithmetic, game))
        if (std::ranges::count(gains, gain) == 0)
            gains.push_back(gain);
    return gains;
}

bool isInteger(const GameStore &store, Game game)
{
    return store.isNumber(game) && store.leftStop(game).isInteger();
}

bool isNumberish(const GameStore &store, Game game)
{
    return store.leftStop(game) == store.rightStop(game);
}

bool isInfinitesimal(const GameStore &store, Game game)
{
    return isNumberish(store, game) && store.leftStop(game) == 0;
}

bool isAllSmall(const GameStore &store, Game game)
{
    return isInfinitesimal(store, game) &&
           std::ranges::all_of(subgames(store, game), [&](Game subgame) { return isInfinitesimal(store, subgame); });
}

std::optional<int> nimberOf(const GameStore &store, Game game)
{
    const std::optional<NumberUpStar> name = store.nameOf(game);
    return name && name->number == 0 && name->ups == 0 ? std::optional(name->nimber) : std::nullopt;
}

Dyadic birthday(Arithmetic &arithmetic, Game game)
{
    const GameStore &store = arithmetic.store();
    return recurse<Dyadic>(arithmetic, game, [&](Game subgame, auto &self) -> Dyadic {
        if (store.isNumber(subgame))
            return birthdayOfNumber(store.leftStop(subgame));
        Dyadic latest;
        for (const Options side : {store.left(subgame), store.right(subgame)})
            for (const Game option : side)
                latest = std::max(latest, self(option));
        return latest + 1;
    });
}

Game multiple(Arithmetic &arithmetic, std::int64_t count, Game game)
{
    if (count < 0)
        return multiple(arithmetic, -count, negativeOf(game));
    if (count == 0)
        return Game::Zero;
    const Game half = multiple(arithmetic, count / 2, game);
    return arithmetic.sum(arithmetic.sum(half, half), count % 2 == 1 ? game : Game::Zero);
}

Game heated(Arithmetic &arithmetic, Game game, Game by)
{
    return recurse<Game>(arithmetic, game, [&](Game subgame, auto &self) -> Game {
        return arithmetic.store().isNumber(subgame) ? subgame : spread(arithmetic, subgame, GameList{by}, self);
    });
}

Game overheated(Arithmetic &arithmetic, Game game, Game from, Game to)
{
    return scaled(arithmetic, game, from, GameList{to});
}

Game nortonProduct(Arithmetic &arithmetic, Game game, Game unit)
{
    if (arithmetic.store().outcome(unit) != Outcome::Left)
        throw Undefined(translatable("cgt", "The unit of a Norton product must be greater than 0. With any other, "
                                            "equal games could have unequal products."));
    GameList amounts = incentives(arithmetic, unit);
    for (Game &amount : amounts)
        amount = arithmetic.sum(amount, unit);
    return scaled(arithmetic, game, unit, amounts);
}

Game ordinalSum(Arithmetic &arithmetic, Game base, Game branch)
{
    GameStore &store = arithmetic.store();
    if (birthday(arithmetic, branch) > GameStore::maxHeight)
        throw InputError(translatable("cgt", "The second game of an ordinal sum must be born by day %1."),
                         GameStore::maxHeight);
    return recurse<Game>(arithmetic, branch, [&](Game game, auto &self) -> Game {
        const auto optionsBy = [&](auto optionsOf) {
            GameList options = optionsOf(store, base);
            for (const Game option : optionsOf(store, game))
                options.push_back(self(option));
            return options;
        };
        const GameList left = optionsBy(leftOptions);
        return arithmetic.make(left, optionsBy(rightOptions));
    });
}

Game power(Arithmetic &arithmetic, Game game, std::int64_t exponent)
{
    const Game option = rightOptionOfBase(arithmetic.store(), game, exponent);
    const Game reply = arithmetic.difference(option, nested(arithmetic, option, exponent - 1));
    return arithmetic.make(GameList{Game::Zero}, GameList{reply});
}

Game sumOfPowers(Arithmetic &arithmetic, Game game, std::int64_t exponent)
{
    return nested(arithmetic, rightOptionOfBase(arithmetic.store(), game, exponent), exponent);
}

} // namespace liberty::cgt
