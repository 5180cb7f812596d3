#pragma once

#include "core/rules/Move.h"
#include "core/work/Budget.h"

#include <variant>

namespace liberty {

struct Proved {
    Colour winner = Colour::Black;
};
/// It is proved that neither player can force a win.
struct Drawn {};
struct Estimated {
    /// Above 0 and below 1. Where it is Black's share of trial games, it is no true probability.
    double blackWins = 0.5;
};

/// Who wins. A claim is of one kind, so that no estimate can pass for a proof.
struct Forecast : std::variant<Estimated, Proved, Drawn> {
    using variant::variant;

    bool isProved() const { return std::holds_alternative<Proved>(*this); }
    bool isDrawn() const { return std::holds_alternative<Drawn>(*this); }
    bool isExact() const { return isProved() || isDrawn(); }
    double chanceOf(Colour colour) const
    {
        if (isDrawn())
            return 0.5;
        if (const auto *proof = std::get_if<Proved>(this))
            return proof->winner == colour ? 1 : 0;
        const double black = std::get<Estimated>(*this).blackWins;
        return colour == Colour::Black ? black : 1 - black;
    }
    Colour favourite() const { return chanceOf(Colour::Black) >= 0.5 ? Colour::Black : Colour::White; }
};

struct Candidate {
    Move move;
    Forecast forecast; ///< After it.
    Moves line;        ///< The move, and the play that is expected to follow.
    std::uint64_t playouts = 0;
};

/// What thinking about one turn has found.
struct Advice {
    Forecast forecast;
    /// Black's spare moves less White's. Always an estimate, and never against the forecast.
    double lead = 0;
    /// The best first. Empty only if no move is legal.
    std::vector<Candidate> candidates;
    /// The one to play. Nothing if the player has no move, or should resign.
    std::optional<Move> move;
    std::uint64_t playouts = 0;
    Seconds time{};
};

} // namespace liberty
