#pragma once

#include "core/board/Position.h"

#include <random>

namespace liberty::test {

/// A board of random size, at times with holes, filled by legal NoGo moves of random colours until at most
/// `maxPlayable` points are playable.
Position randomPosition(std::mt19937 &random, int maxRows, int maxColumns, int maxPlayable);

} // namespace liberty::test
