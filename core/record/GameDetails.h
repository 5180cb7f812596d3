#pragma once

#include "core/record/GameFile.h"
#include "core/rules/Game.h"

namespace liberty::record {

/// A root's properties, with the players' names and today's date.
std::string withPlayers(std::string_view properties, const ByColour<std::string> &names);
/// The same with a result, such as "B+R".
std::string withResult(std::string_view properties, std::string_view result);

/// The moves of a game since it was last set up.
GameFile fileOf(Game game);

} // namespace liberty::record
