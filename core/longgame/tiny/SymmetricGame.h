#pragma once

#include "core/longgame/tiny/LongestGame.h"

namespace liberty::longgame::tiny {

/// A game through every legal position, whose second half is the first with the colours swapped, and from whose last
/// position a stone leads back to the one after the first stone. Tromp and Farnebäck conjecture that every row of three
/// points or more has one, under positional superko with suicide.
///
/// Throws InputError for other boards, other superko and games without passes, and Interrupted if it finds none.
LongestGame findSymmetricGame(const GameGraph &graph, const Budget &budget = {}, SearchEffort effort = {});

} // namespace liberty::longgame::tiny
