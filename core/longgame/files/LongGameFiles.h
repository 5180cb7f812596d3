#pragma once

#include "core/longgame/LongGame.h"
#include "core/longgame/tiny/TinyGame.h"
#include "core/record/GameFile.h"
#include "core/work/Budget.h"

/// Long games as files. They stand apart so that the rest of the long games needs no Qt.
namespace liberty::longgame {

/// The root is a node too.
constexpr int maxStretchMoves = static_cast<int>(record::maxFileNodes) - 1;

/// The position after that move, with the name of the construction and the number.
record::GameFile fileOf(const LongGame &game, const Integer &move);
/// The reverse. Nothing if the file holds something else, or more.
std::optional<std::pair<LongGame, Integer>> constructionIn(const record::GameFile &file);

/// `count`, or the moves that are left after `from`. Throws InputError past the limit of a file.
int stretchLength(const LongGame &game, const Integer &from, const Integer &count);
/// Writes an ordinary Go record: the position after `from` moves, and that stretch. Returns its length.
/// Throws InputError and Interrupted, which both leave an old file whole.
int writeStretch(const std::string &path, const LongGame &game, const Integer &from, const Integer &count,
                 const Budget &budget);

/// A game on a tiny board, shown after `move` turns.
record::GameFile fileOf(const tiny::TinyGame &game, int move);
/// The reverse. Nothing unless the file holds one legal line from an empty tiny board, with no notes past the root.
std::optional<tiny::TinyGame> tinyGameIn(const record::GameFile &file);

} // namespace liberty::longgame
