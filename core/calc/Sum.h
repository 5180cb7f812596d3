#pragma once

#include "core/calc/Positions.h"

namespace liberty::calc {

/// Boards of any games, played as one: a turn is a move on one of them, and a player with no move on any loses.
class Sum {
public:
    struct Turn {
        std::size_t board = 0;
        Move move;
    };

    struct Choice {
        std::optional<Turn> turn; ///< Nothing if there is no move.
        /// Whether the mover wins with it, if the values settle that.
        std::optional<bool> wins;
    };

    Sum(std::vector<Game> boards, Colour first);

    const std::vector<Game> &boards() const { return m_boards; }
    Colour toMove() const { return m_boards.front().toMove(); }
    /// Without those that count as resigning, such as the filling of a last eye.
    Moves movesOn(std::size_t board) const;
    bool isOver() const;
    /// Throws InputError with the refusal.
    void play(const Turn &turn);

    /// The best move by the values or, if they take longer than `patience`, a guess. Throws Interrupted.
    Choice choose(const Work &work, Seconds patience) const;

private:
    Choice chooseByValue(const Work &work) const;
    Choice guess(const Work &work) const;

    std::vector<Game> m_boards;
};

} // namespace liberty::calc
