#pragma once

#include "core/longgame/LongGame.h"
#include "core/work/Budget.h"

namespace liberty::longgame {

/// The moves after the place `from`, up to and including the place `to`.
struct Stretch {
    Integer from;
    Integer to;
};

/// What the referee found, under positional superko and without suicide.
struct GameCheck {
    Stretch passed; ///< The moves that were found legal.
    int moves = 0;  ///< How many those are.
    bool hasLaps = false;
    bool isWholeGame = false;
    std::optional<Message> fault; ///< What is wrong after those.
    std::optional<Interrupted> interruption;

    /// Says what was checked, and with what result.
    Message verdict() const;
};

/// The whole game if the referee can hold it in the free memory and judge it in seconds, and otherwise up to about
/// two million moves around `move`.
Stretch stretchToCheck(const LongGame &game, const Integer &move, const MemoryAccount &memory);

/// Sends a stretch through the referee, and compares the referee's board with the game's own as it goes.
GameCheck checkGame(const LongGame &game, const Stretch &stretch, const Budget &budget);

} // namespace liberty::longgame
