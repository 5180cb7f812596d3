#pragma once

#include "core/longgame/Integer.h"
#include "ui/charts/Ticks.h"

namespace liberty::ui {

/// Maps the places `from` to `to` onto the shares 0 to 1. Only distances from `from` are ever rounded, so a single
/// move can be told from the next however large its number is. `from` is below `to`.
struct MoveAxis {
    longgame::Integer from = 0;
    longgame::Integer to = 1;
    bool isLogarithmic = false;
    int placesPerTick = 1; ///< In a game of laps, the ticks count laps.

    bool contains(const longgame::Integer &move) const { return move >= from && move <= to; }
    /// Moves outside the axis count as its ends.
    double shareOf(const longgame::Integer &move) const;
    /// The nearest move. Shares outside 0 to 1 give moves outside the axis.
    longgame::Integer moveAt(double share) const;
    /// Of the moves between two shares, the one that ends in the most zeros.
    longgame::Integer roundestMove(double lowShare, double highShare) const;
    /// About `most` round moves, or fewer. They stand at their shares.
    QList<Tick> ticks(int most) const;

    bool operator==(const MoveAxis &) const = default;
};

} // namespace liberty::ui
