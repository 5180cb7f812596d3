#pragma once

#include "core/board/Position.h"

namespace liberty {

/// What a stone does by the rules of Go: it is put down, and then the chains that have no liberty are taken off, the
/// enemy's first. After a suicide the first change leaves the stone's own point empty.
Changes withCaptures(const Position &position, Stone stone);

/// A red stone is put down, and all chains that then have no liberty are taken off at once.
Changes withRedCaptures(const Position &position, Point point);

inline bool isSuicide(const Changes &changes)
{
    return changes.front().cell == Cell::Empty;
}

/// The other points that those changes empty, in reading order.
Points removedStones(const Changes &changes);

} // namespace liberty
