#pragma once

#include "core/cgt/Loopy.h"
#include "core/cgt/Thermograph.h"

namespace liberty::cgt {

/// A value with the figures that are shown beside it.
struct Summary {
    Value value;
    Dyadic leftStop;
    Dyadic rightStop;
    Thermograph thermograph;
};

Summary summarise(Arithmetic &arithmetic, Loopy game);

/// The games in a canonical form, each once and after its options. Numbers are not opened.
std::vector<Game> subgames(const GameStore &store, Game game);

/// The number of distinct games in a canonical form, with the game itself and those inside its numbers.
std::uint64_t formSize(const GameStore &store, Game game);

} // namespace liberty::cgt
