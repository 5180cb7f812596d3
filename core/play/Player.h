#pragma once

#include "core/cgt/Work.h"
#include "core/play/Clock.h"
#include "core/play/Deliberation.h"

namespace liberty {

/// What a player is told when it is asked for a move.
struct Turn {
    const Game &game;
    bool isWinProved = false; ///< A winning move is known to be there.
    Clock clock;
};

/// A player has broken the rules of play, or broken down, and loses the game.
class Forfeit : public Error {
public:
    using Error::Error;
};

/// A program that chooses moves. Any thread may ask it. Each call may throw Forfeit, and Interrupted.
class Player {
public:
    virtual ~Player() = default;

    /// For the record of a game.
    virtual std::string name() const = 0;
    /// What must be done before choose(), and is not on the clock.
    virtual void prepare(const Turn &, const Budget &) const {}
    /// For the player to move.
    virtual Advice choose(const Turn &turn, const Work &work) const = 0;
};

enum class Level { Beginner, Casual, Club, Strong, Expert };
inline constexpr std::array allLevels{Level::Beginner, Level::Casual, Level::Club, Level::Strong, Level::Expert};
Effort effortFor(Level level);

/// Our own engine, for any game that somebody wins. When the budget ends it answers with the best move so far.
class EnginePlayer : public Player {
public:
    explicit EnginePlayer(Effort effort, SolverOptions solving = {})
        : m_effort(std::move(effort)), m_solving(std::move(solving))
    {
    }

    std::string name() const override { return "Liberty Lab"; }
    /// A proved win is not let go: the solver then runs until it has the move, or the budget or the clock ends it.
    Advice choose(const Turn &turn, const Work &work) const override;
    /// Thinks about the other player's turn until the budget ends, into the search that the effort keeps.
    void ponder(const Game &game, const Work &work) const;

private:
    Effort m_effort;
    SolverOptions m_solving;
};

} // namespace liberty
