#pragma once

#include "core/cgt/Arithmetic.h"

namespace liberty::cgt {

/// How many ups a game is worth beside a remote star. Every all-small game has an atomic weight, some other
/// infinitesimals have one, and nothing else has.
std::optional<Game> atomicWeight(Arithmetic &arithmetic, Game game);

} // namespace liberty::cgt
