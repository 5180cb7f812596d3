#pragma once

#include "core/play/Player.h"

namespace liberty {

/// How a game has ended.
struct Result {
    enum class Cause { NoMove, Goal, Resignation, Time, Forfeit, Repetition };

    std::optional<Colour> winner; ///< A repetition is a draw.
    Cause cause = Cause::NoMove;
    std::optional<Message> detail; ///< Of a goal or a forfeit.

    /// If the game has ended on the board.
    static std::optional<Result> of(const Game &game);
    /// As SGF has it: "B+", "W+R", "0".
    std::string code() const;
    /// Why it has ended, in a sentence or two.
    Message explanation() const;
};

/// A game between any two players. It is a value: a job can think on a copy, whose advice is then noted here.
class Match {
public:
    /// Null stands for a person, whose moves come through game().
    using Players = ByColour<std::shared_ptr<const Player>>;
    struct TimeUsed {
        Seconds total{};
        Seconds longest{};
        int moves = 0;
    };

    explicit Match(Game game, Players players = {}) : m_game(std::move(game)), m_players(std::move(players)) {}

    const Game &game() const { return m_game; }
    /// What has been proved stays known after an undo or a jump.
    Game &game() { return m_game; }
    Players &players() { return m_players; }
    const Players &players() const { return m_players; }
    Clock &clock(Colour colour) { return m_clocks[colour]; }
    const Clock &clock(Colour colour) const { return m_clocks[colour]; }
    void setClocks(const Clock::Settings &settings) { m_clocks = {Clock(settings), Clock(settings)}; }
    /// In advance().
    const TimeUsed &timeUsed(Colour colour) const { return m_timeUsed[colour]; }

    /// What that player would do now.
    Advice consult(const Player &player, const Work &work) const;
    /// Keeps what advice on the present turn proves. A win that was proved just within the time for one move might be
    /// missed within the time for the next; this lets the player know that it is there.
    void note(const Advice &advice);
    /// The program whose turn it is thinks, on its clock, and its move is played. Without a move the game is over.
    Advice advance(const Work &work);
    /// Both players must be programs. Throws Interrupted, and then the moves so far stay.
    Result playOut(const Work &work);

private:
    bool isWinProved() const;

    Game m_game;
    Players m_players;
    ByColour<Clock> m_clocks;
    ByColour<TimeUsed> m_timeUsed;
    /// By the player who is to move there, and loses.
    ByColour<std::vector<Position>> m_lost;
};

} // namespace liberty
