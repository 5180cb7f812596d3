#pragma once

#include "core/rules/Game.h"

/// One search as many jobs, which are plain files. docs/many-machines.md describes them.
namespace liberty::split {

/// A position of a short game with its mover, written out whole: "nogo black .X.|...".
using TurnName = std::string;

TurnName exactNameOf(const Game &game);
/// The same for all its mirror images.
TurnName nameOf(const Game &game);
/// Throws InputError.
Game gameOf(const TurnName &name);
/// What the legal moves lead to, each once.
std::vector<TurnName> followersOf(const TurnName &name);

} // namespace liberty::split
