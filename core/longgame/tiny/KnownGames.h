#pragma once

#include "core/longgame/tiny/TinyGame.h"

namespace liberty::longgame::tiny {

// Recorded games, to be replayed. No search reads them.

/// 58 moves on 2x2 under situational superko, reconstructed from the page "Longest Possible Game" of Sensei's Library:
/// 14 moves played four times, turned a quarter clockwise each time, and two passes.
TinyGame quarterTurnGame();

/// 65 moves under the same rules, found by a beam search.
TinyGame beamSearchGame();

/// 274 stones, found by `liberty count longest 2x3`.
TinyGame longestGameOf2x3();

/// 2,400 stones, found by `liberty count longest 1x8 --suicide --symmetric`.
TinyGame symmetricGameOf1x8();

} // namespace liberty::longgame::tiny
