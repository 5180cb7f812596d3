#pragma once

#include "core/longgame/Moment.h"

namespace liberty::longgame {

/// How long a game is.
struct Length {
    Integer stones;
    Integer moves;
    bool isExact = true; ///< Otherwise the stones and the moves are proved lower bounds.
    std::optional<Integer> laps;
};

/// Where laps differ in length, nobody can count the moves before one. Each lap then gets this many places, and its
/// moves are spread evenly over them.
constexpr int placesPerLap = 10'000;

/// The moves of a constructed game, none of which is stored. Each has a *place*, an integer that rises along the game
/// from 0, the empty board, to end(). It is the number of the move, except in a game of laps. There several places
/// stand for one move, of which the highest is its own, so only after() can step.
/// Safe to read from many threads. Places are not checked.
class Line {
public:
    /// The longest step that after() takes exactly in every game.
    static constexpr int exactStep = 20'000;

    virtual ~Line() = default;

    virtual const Length &length() const = 0;
    virtual Integer end() const = 0;

    virtual Moment at(const Integer &place) const = 0;
    virtual Position positionAt(const Integer &place) const = 0;
    /// The outermost first. Those past the first `depths` may be left out, which can save work.
    virtual std::vector<Stage> stagesAt(const Integer &place, int depths) const = 0;
    /// `count` moves, or as many as are left.
    virtual std::vector<Move> turnsAfter(const Integer &place, int count) const = 0;
    /// So many moves on or back, or the nearer end.
    virtual Integer after(const Integer &place, const Integer &moves) const = 0;
    virtual std::vector<Landmark> landmarks() const { return {}; }
    /// Throws an InputError that says which moves there are.
    virtual Integer readMove(std::string_view text) const = 0;
};

[[noreturn]] void refuseMove(std::string_view move, const Integer &last);

} // namespace liberty::longgame
