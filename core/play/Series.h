#pragma once

#include "core/play/Match.h"

namespace liberty {

/// The games of two players who change colours after each.
class Series {
public:
    struct Standing {
        std::shared_ptr<const Player> player;
        ByColour<int> wins;
        int forfeits = 0; ///< With the losses on time.
        Match::TimeUsed time;

        int allWins() const { return wins.black + wins.white; }
    };
    struct Terms {
        Game start;
        Clock::Settings clock;
        /// Each pair of games begins with so many random moves.
        int openingMoves = 0;
        std::uint64_t seed = 0;
    };

    /// The first player has Black in the first game.
    Series(std::shared_ptr<const Player> first, std::shared_ptr<const Player> second, Terms terms);

    const std::array<Standing, 2> &standings() const { return m_standings; }
    int draws() const { return m_draws; }
    int games() const { return m_standings[0].allWins() + m_standings[1].allWins() + m_draws; }
    /// Of the share of the games that the first player wins, by Wilson's formula, for a confidence of 95%.
    std::pair<double, double> interval() const;

    Match nextMatch() const;
    /// Counts the result of that match.
    void score(const Match &match, const Result &result);

private:
    std::size_t holderOf(Colour colour) const { return (games() + static_cast<std::size_t>(colour)) % 2; }

    std::array<Standing, 2> m_standings;
    int m_draws = 0;
    Terms m_terms;
};

} // namespace liberty
