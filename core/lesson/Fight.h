#pragma once

#include "core/rules/Game.h"
#include "core/work/Budget.h"

namespace liberty::lesson {

/// For each player, a stone of the chain that is at stake.
using Stakes = ByColour<Point>;

/// So many moves of both players are looked at, after the move in question.
constexpr int fightDepth = 9;

/// The moves of the player to move, the pass included, that are not proved to lose a fight of ordinary Go: after each
/// of the others the opponent can force the capture of the player's stake, before losing their own. Throws Interrupted.
Moves savingMoves(Game game, const Stakes &stakes, const Budget &budget);

} // namespace liberty::lesson
