#pragma once

#include "core/longgame/constructions/Construction.h"

namespace liberty::longgame {

/// The lower half of a board, less the middle row if there is one, as a board of its own.
Board lowerHalfOf(const Board &board);

/// A game without passes. In the lower half White builds a wall along the top row, and `base` goes on from its
/// stone `wallStone`, which leaves just that wall. The upper half does the same, reflected and with colours swapped.
std::unique_ptr<Construction> makeMirror(const Board &board, std::unique_ptr<ShortConstruction> base, int wallStone);

} // namespace liberty::longgame
