#pragma once

#include "core/lesson/Course.h"
#include "core/longgame/LongGame.h"

namespace liberty::lesson {

struct Frame {
    Game game;
    std::optional<Move> lastMove;
    std::optional<Message> caption;
};

/// Positions to step through: a page's moves or its stretch of a long game, or a line that the engine has played.
class Replay {
public:
    static constexpr int maxLength = 100'000'000;
    /// Laps are played out to find a frame.
    static constexpr int maxMovesOfLaps = 2000;
    /// Each position keeps its history, so a page's own moves are limited.
    static constexpr int maxPageMoves = 500;

    /// The page must have a board. Throws InputError if one of its moves is illegal.
    explicit Replay(const Page &page);
    /// At least one.
    explicit Replay(std::vector<Game> line) : m_line(std::move(line)) {}

    /// The frames are numbered from 0 to this.
    int length() const { return m_game ? m_length : static_cast<int>(m_line.size()) - 1; }
    Frame frame(int index) const;
    /// The first stones of a stretch of a long game, without the passes between them.
    Moves firstStones(int count) const;

private:
    std::vector<Game> m_line;
    std::optional<longgame::LongGame> m_game;
    longgame::Integer m_firstMove; ///< Its place.
    int m_length = 0;
};

} // namespace liberty::lesson
