#pragma once

#include "core/longgame/LongGame.h"
#include "core/longgame/tiny/TinyGame.h"
#include "core/record/GameFile.h"
#include "core/work/Budget.h"

/// Long games as files. They stand apart so that the rest of the long games needs no Qt.
namespace liberty::longgame {

/// The root is a node too.
constexpr int maxStretchMoves = static_cast<int>(record::maxFileNodes) - 1;

/// A move of a game that may yet have to be prepared.
struct Bookmark {
    const Recipe *recipe;
    Board board;
    std::string move = "0"; ///< As LongGame::readMove() reads it.
};

/// The position after that move, with the name of the construction and the move.
record::GameFile fileOf(const LongGame &game, const Integer &move);
/// The same with an empty board, which stands for a position that is not known yet.
record::GameFile fileOf(const Bookmark &bookmark);
/// False if the file holds something else, or more. If the game needs preparation, only moveShownIn() can be sure.
bool holdsConstruction(const record::GameFile &file);
/// The move that such a file names, if the game has it, and the file has the position after it or none.
std::optional<Integer> moveShownIn(const record::GameFile &file, const LongGame &game);

/// `count`, or the moves that are left after `from`, which in a game of laps may be fewer still. Throws InputError past
/// the limit of a file.
int stretchLength(const LongGame &game, const Integer &from, const Integer &count);
/// Writes an ordinary Go record: the position at `from`, and that stretch. Returns its length.
/// Throws InputError and Interrupted, which both leave an old file whole.
int writeStretch(const std::string &path, const LongGame &game, const Integer &from, const Integer &count,
                 const Budget &budget);

/// A game on a tiny board, shown after `move` turns.
record::GameFile fileOf(const tiny::TinyGame &game, int move);
/// The reverse. Nothing unless the file holds one legal line from an empty tiny board, with no notes past the root.
std::optional<tiny::TinyGame> tinyGameIn(const record::GameFile &file);

} // namespace liberty::longgame
