#pragma once

#include "core/board/Position.h"

#include <string_view>

namespace liberty {

/// Reads a size such as "3x4", or rows of X O . # as people type them (see docs/command-line.md).
/// Throws InputError. Liberties are not checked, since what is legal depends on the game.
Position readPosition(std::string_view text);
/// The same, where R is a red stone.
Position readPositionWithRed(std::string_view text);

/// The rows, top first: "X..|.O#".
std::string toText(const Position &position, char rowSeparator = '|');

/// A picture in several lines, with coordinates. readPosition() reads it back.
std::string toDrawing(const Position &position);

} // namespace liberty
