#include "core/play/Series.h"

#include <cmath>
#include <random>

namespace liberty {

Series::Series(std::shared_ptr<const Player> first, std::shared_ptr<const Player> second, Terms terms)
    : m_standings{Standing{std::move(first)}, Standing{std::move(second)}}, m_terms(std::move(terms))
{
}

std::pair<double, double> Series::interval() const
{
    constexpr double deviations = 1.959964;
    constexpr double prior = deviations * deviations;
    const double wins = m_standings[0].allWins();
    const double count = games();
    const double centre = (wins + prior / 2) / (count + prior);
    const double margin =
        deviations * std::sqrt(wins * (count - wins) / std::max(count, 1.0) + prior / 4) / (count + prior);
    return {wins == 0 ? 0 : centre - margin, wins == count ? 1 : centre + margin};
}

Match Series::nextMatch() const
{
    Game game = m_terms.start;
    std::seed_seq seeds{m_terms.seed, m_terms.seed >> 32, static_cast<std::uint64_t>(games() / 2)};
    std::mt19937_64 random(seeds);
    for (int played = 0; played < m_terms.openingMoves && !game.winner(); ++played) {
        const Moves moves = game.legalMoves(game.toMove());
        game.play(moves[random() % moves.size()]);
    }
    Match match(game, {m_standings[holderOf(Colour::Black)].player, m_standings[holderOf(Colour::White)].player});
    match.setClocks(m_terms.clock);
    return match;
}

void Series::score(const Match &match, const Result &result)
{
    for (const Colour colour : bothColours) {
        Match::TimeUsed &time = m_standings[holderOf(colour)].time;
        time.total += match.timeUsed(colour).total;
        time.longest = std::max(time.longest, match.timeUsed(colour).longest);
        time.moves += match.timeUsed(colour).moves;
    }
    if (result.cause == Result::Cause::Forfeit || result.cause == Result::Cause::Time)
        ++m_standings[holderOf(opponent(*result.winner))].forfeits;
    ++(result.winner ? m_standings[holderOf(*result.winner)].wins[*result.winner] : m_draws);
}

} // namespace liberty
