#pragma once

#include "core/longgame/tiny/TinyGame.h"

namespace liberty::longgame::tiny {

// Games of the 2x2 board under situational superko, to be replayed. No search reads them.

/// 58 moves, reconstructed from the page "Longest Possible Game" of Sensei's Library: 14 moves played four times,
/// turned a quarter clockwise each time, and two passes.
Turns quarterTurnGame();

/// 65 moves, found by a beam search.
Turns beamSearchGame();

} // namespace liberty::longgame::tiny
