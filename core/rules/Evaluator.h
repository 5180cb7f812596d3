#pragma once

#include "core/board/Board.h"
#include "core/rules/Move.h"

#include <algorithm>
#include <random>

namespace liberty {

/// What a learned evaluator thinks of a position, from the side of the player to move.
struct Opinion {
    struct Choice {
        int move = 0;
        float share = 0; ///< Those of a position add up to 1.
    };

    float chance = 0.5F;
    float lead = 0;
    std::vector<Choice> choices; ///< All the legal moves.
};

/// Judges the positions of an Evaluator without playing them out, several at a time.
class Intuition {
public:
    virtual ~Intuition() = default;

    /// A hash of the present position, the same by every way to it and from every start on this board.
    virtual std::uint64_t key(Colour mover) const = 0;
    /// Adds the present position to the batch.
    virtual void submit(Colour mover) = 0;
    /// One for each position of the batch, which is then empty.
    virtual std::vector<Opinion> opinions() = 0;
};

/// What the tree search needs of a game: a quick copy of it to play on, a first opinion of each move, and a guess at
/// how a position ends. It knows moves by small numbers. For one thread.
class Evaluator {
public:
    struct Option {
        int move = 0;
        float prior = 0; ///< Added to the chance of winning, while the move has been tried little.
    };
    /// For each player and move, 1 if it was made.
    using Played = ByColour<std::vector<std::uint8_t>>;

    explicit Evaluator(std::uint64_t seed) : m_random(seed) {}
    virtual ~Evaluator() = default;

    /// Above the number of any move.
    virtual int moveCount() const = 0;
    virtual Move moveOf(Colour colour, int move) const { return {colour, Point{move}}; }

    /// Back to the position that it was made for.
    virtual void restart() = 0;
    /// All the legal moves. It may list some that only superko forbids.
    virtual std::vector<Option> options(Colour mover) = 0;
    virtual void play(Colour mover, int move) = 0;
    Played nonePlayed() const
    {
        return {std::vector<std::uint8_t>(moveCount()), std::vector<std::uint8_t>(moveCount())};
    }
    /// Plays a trial game to its end, and returns Black's lead in moves. See leadOf().
    virtual float finish(Colour mover, Played &played) = 0;
    /// What the search makes of that lead, from 0 to 1 for Black.
    virtual float worthOf(float lead) const { return lead > 0 ? 1 : 0; }
    /// Who will take each point of the position that it was made for: from 1 for Black to -1 for White.
    /// By default, who plays there in trial games.
    virtual ByPoint<float> ownership(const Board &board, Colour mover);
    /// Null unless it has been trained.
    virtual Intuition *intuition() { return nullptr; }

    int randomBelow(int bound) { return static_cast<int>((m_random() >> 32) * static_cast<unsigned>(bound) >> 32); }

protected:
    /// For an ownership: fewer on a large board, where each costs more.
    static int trialGamesOn(const Board &board) { return std::clamp(8000 / board.pointCount(), 4, 64); }

    /// For a game in which the winner had so many moves left. Half a move is added, so that the sign names the winner.
    static float leadOf(Colour winner, int spareMoves)
    {
        return (static_cast<float>(spareMoves) + 0.5F) * (winner == Colour::Black ? 1.0F : -1.0F);
    }

private:
    /// Knuth's 64-bit linear congruential generator. Only its high bits are used.
    std::linear_congruential_engine<std::uint64_t, 6364136223846793005U, 1442695040888963407U, 0> m_random;
};

} // namespace liberty
