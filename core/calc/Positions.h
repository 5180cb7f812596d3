#pragma once

#include "core/board/BoardText.h"
#include "core/cgt/Work.h"
#include "core/rules/Game.h"

/// Positions of any game, as terms of an expression.
namespace liberty::calc {

/// What reads the board in nogo(...). Only the command lets it name a file.
using BoardReader = std::function<Position(std::string_view)>;

/// Its keyword without the hyphen: "nopass".
std::string functionOf(const Rules &rules);

/// "nogo(.X...)", or "nopass(.X.|XXX, return 0:6)". The player to move and the history are left out.
std::string spell(const Game &game);
/// What stands between those parentheses. Throws InputError, but not for an illegal position.
Game readGame(const Rules &rules, std::string_view argument, const BoardReader &readBoard = readPositionWithRed);
/// The reverse of spell().
Game readSpelled(std::string_view text);

/// In a short game its value, and in a game of eye filling its count, where that is exact.
/// Throws cgt::Undefined with the reason why there is none, InputError if it is illegal, and Interrupted.
cgt::Game exactValue(const Game &game, const Work &work);

/// The position in which each player has the other's moves.
Game negativeOf(const Game &game);

} // namespace liberty::calc
