#pragma once

#include "core/board/Position.h"
#include "core/longgame/Anatomy.h"
#include "core/longgame/Stage.h"
#include "core/rules/Move.h"

namespace liberty::longgame {

/// A move of a game of laps. Move 0 of a lap is the last move of the lap before.
struct LapMove {
    Integer lap;
    int move;
    int length; ///< Of that lap, in moves.
};

/// A game after some move.
struct Moment {
    Integer move; ///< Its place.
    std::optional<LapMove> inLap;
    std::optional<Integer> stones; ///< Played so far, if that is known. The other moves were passes.
    Position position;
    std::optional<Move> last;  ///< Nothing at move 0.
    Points captured;           ///< By the last move.
    std::vector<Stage> stages; ///< At least one. Each lies inside the one before.
    std::optional<Spelling> spelling;
    Anatomy anatomy;

    Colour toMove() const { return last ? opponent(last->colour) : Colour::Black; }
    /// What LongGame::readMove() reads: "1234", or "12:34" for move 34 of lap 12.
    std::string moveText() const;
    /// The names of the stages: "Level 3, Round 7".
    Message stageName() const;
    /// The same, but without the long numbers of laps.
    Message briefStageName() const { return inLap ? stages.back().name : stageName(); }
    /// Their captions, in one paragraph.
    Message caption() const;
};

} // namespace liberty::longgame
