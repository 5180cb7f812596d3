#pragma once

#include "core/longgame/tiny/Walk.h"

#include <random>

namespace liberty::longgame::tiny {

/// One short depth-first search for a game longer than `best`. It tries first the state with the fewest free
/// neighbours, breaks ties at random, and backs up when too few states are left within reach. It proves nothing.
void searchAtRandom(const GameGraph &graph, BestGame &best, std::mt19937 &random, Meter &meter);

} // namespace liberty::longgame::tiny
