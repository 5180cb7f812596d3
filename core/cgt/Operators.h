#pragma once

#include "core/cgt/Arithmetic.h"

/// The operators of Winning Ways, on canonical forms. docs/values.md has their definitions.
namespace liberty::cgt {

/// An operator has no result for its argument. The message says why.
class Undefined : public InputError {
public:
    using InputError::InputError;
};

/// Unlike the store, these know the options of a number.
GameList leftOptions(GameStore &store, Game game);
GameList rightOptions(GameStore &store, Game game);

/// What a move gains for its player: an option of Left less the game, or the game less an option of Right.
GameList leftIncentives(Arithmetic &arithmetic, Game game);
GameList rightIncentives(Arithmetic &arithmetic, Game game);
/// Both kinds, each value once.
GameList incentives(Arithmetic &arithmetic, Game game);

bool isInteger(const GameStore &store, Game game);
/// A number plus an infinitesimal.
bool isNumberish(const GameStore &store, Game game);
bool isInfinitesimal(const GameStore &store, Game game);
bool isAllSmall(const GameStore &store, Game game);
/// n, for the game *n.
std::optional<int> nimberOf(const GameStore &store, Game game);

Dyadic birthday(Arithmetic &arithmetic, Game game);

Game multiple(Arithmetic &arithmetic, std::int64_t count, Game game);
Game heated(Arithmetic &arithmetic, Game game, Game by);
Game overheated(Arithmetic &arithmetic, Game game, Game from, Game to);
/// Throws Undefined unless the unit is positive.
Game nortonProduct(Arithmetic &arithmetic, Game game, Game unit);
Game ordinalSum(Arithmetic &arithmetic, Game base, Game branch);

/// For a game {0 | H}: its nth power, such as up-second, and the sum of its first n powers. Both throw Undefined.
Game power(Arithmetic &arithmetic, Game game, std::int64_t exponent);
Game sumOfPowers(Arithmetic &arithmetic, Game game, std::int64_t exponent);

} // namespace liberty::cgt
