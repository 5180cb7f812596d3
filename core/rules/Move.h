#pragma once

#include "core/board/Point.h"

#include <optional>

namespace liberty {

/// One turn in any game.
struct Move {
    enum class Kind : std::uint8_t {
        Plain,  ///< The mover's own stones, or a pass.
        Red,    ///< A red stone.
        Return, ///< A prisoner is handed back. It has no point.
        Swap,   ///< The second player takes over the first stone. It has no point.
    };

    Colour colour = Colour::Black;
    /// Where a stone comes to stand. A pass has none.
    std::optional<Point> point;
    /// The other half of a domino, or the point that the stone has left.
    std::optional<Point> second;
    Kind kind = Kind::Plain;

    bool isPass() const { return !point && kind == Kind::Plain; }
    /// For one that has a point.
    Stone stone() const { return {colour, *point}; }
    auto operator<=>(const Move &) const = default;
};
using Moves = std::vector<Move>;

/// Why a move is illegal, or why a position cannot arise.
struct Refusal {
    enum class Cause { Malformed, NotEmpty, Capture, Suicide, Repetition, Contact, Unavailable, GameOver };

    Cause cause;
    Message explanation;
    Points stones;       ///< Those that are to blame, if any are.
    int earlierMove = 0; ///< For a repetition, the move after which the position stood. 0 is the start.
};

/// No stone may bring back an earlier position or, under situational superko, one with the same player to move.
enum class Superko { Positional, Situational };

/// The choices that the games with captures leave open.
struct RuleOptions {
    Superko ko = Superko::Positional;
    bool allowsSuicide = false;
    bool returnsPrisoners = false;
    bool allowsSwap = false;
    /// The prisoners that each player holds at the start, if they can be returned. White's are the komi.
    ByColour<int> bowls;

    static constexpr int fullestBowl = 1000;
    bool operator==(const RuleOptions &) const = default;
};

} // namespace liberty
