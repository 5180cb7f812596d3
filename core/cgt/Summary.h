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

/// What is worth saying of a form that is too large to read.
struct Gist {
    Value reduced;
    std::uint64_t reducedSize = 0;
    /// Where the reduced form is a number: the atomic weight of the infinitesimal that is left, if it has one.
    std::optional<Value> weight;
};

Gist gistOf(Arithmetic &arithmetic, Game game);

/// The games in a canonical form, each once and after its options. Numbers are not opened.
std::vector<Game> subgames(const GameStore &store, Game game);

/// The number of distinct games in a canonical form, with the game itself and those inside its numbers.
std::uint64_t formSize(const GameStore &store, Game game);

} // namespace liberty::cgt
