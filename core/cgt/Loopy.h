#pragma once

#include "core/cgt/Arithmetic.h"

namespace liberty::cgt {

/// A short game, perhaps with over or under added.
struct Loopy {
    Game base{};
    Loop loop = Loop::None;

    Loopy(Game game = {}, Loop added = Loop::None) : base(game), loop(added) {}
};

inline Value valueOf(const Arithmetic &arithmetic, Loopy game)
{
    return {arithmetic.valueOf(game.base).store, game.base, game.loop};
}

Loopy negative(Loopy game);
/// Over swallows every infinitesimal, so the base of such a sum is reduced, and equal sums have equal bases.
/// Throws InputError for over plus under.
Loopy sum(Arithmetic &arithmetic, Loopy g, Loopy h);
/// Previous if they are equal, Left if the first is greater, and so on.
Outcome compare(Arithmetic &arithmetic, Loopy g, Loopy h);

} // namespace liberty::cgt
