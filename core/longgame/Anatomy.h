#pragma once

#include "core/board/Point.h"
#include "core/longgame/Integer.h"

namespace liberty::longgame {

/// Points that have one job in keeping a position from coming twice.
struct Part {
    enum class Role {
        Control,  ///< Tells the phase.
        Frozen,   ///< Holds a number while the rest changes.
        Changing, ///< Is being set up or filled.
    };
    Role role;
    Points points;
};

/// One counter of a game, as an odometer shows it.
struct Reading {
    Phrase name;
    Integer value;
    Integer highest;
};

/// Why a position is new. A construction gives as much of it as it has.
struct Anatomy {
    /// What is happening, and why that makes the position new.
    std::optional<Message> sentence;
    /// In the order in which they are read. No point is in two.
    std::vector<Part> parts;
    /// The slowest first.
    std::vector<Reading> readings;

    /// Leaves out the points that an earlier part has.
    void add(Part::Role role, Points points);
};

} // namespace liberty::longgame
