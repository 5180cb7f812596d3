#include "core/longgame/tiny/GameEstimate.h"

#include "core/longgame/tiny/Outlook.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <random>

namespace liberty::longgame::tiny {
namespace {

constexpr double log10OfZero = -std::numeric_limits<double>::infinity();

/// log10(10^a + 10^b). The numbers themselves can be past any floating-point type.
double log10Sum(double a, double b)
{
    return a == b ? a + std::log10(2) : std::max(a, b) + std::log10(1 + std::pow(10.0, -std::abs(a - b)));
}

/// Random games that grow side by side, a stone at a time. Each stands for a number of games of its length, its weight.
/// Of all the ways in which they can go on, those with a good outlook are the likelier to be kept, and the weight of
/// each is divided by its chance. So the expected value is right whatever the outlook says.
class Population {
public:
    Population(const GameGraph &graph, const Outlook &outlook, std::size_t size, std::mt19937 &random, Meter &meter)
        : m_graph(graph),
          m_outlook(outlook),
          m_size(size),
          m_random(random),
          m_meter(meter),
          m_lease(meter.budget().memory())
    {
        m_lease.draw(size * (graph.stateCount() / 4 + 1024));
        m_games.push_back({UsedStates(graph.stateCount())});
        m_games.front().used.flip(0);
    }

    double log10Estimate()
    {
        double log10Unit = 0; // What a weight of 1 stands for.
        double log10Total =
            m_graph.rules().allowsPass || m_outlook.promiseOf(0, m_games.front().used) == 0 ? 0 : log10OfZero;
        while (!m_games.empty()) {
            log10Total = log10Sum(log10Total, log10Unit + std::log10(listChoices()));
            advance();
            log10Unit += std::log10(rescale());
        }
        return log10Total;
    }

private:
    struct Game {
        UsedStates used;
        GameGraph::State state = 0;
        double weight = 1;
        double outlook = 1; ///< The product of the costs so far.
    };
    struct Choice {
        std::size_t game;
        const GameGraph::Arc *arc;
        double outlook;
        double merit; ///< A guess at its share of all longer games.
    };

    /// Those after which a game can go on. Returns the weight of the whole games that have one more stone.
    double listChoices()
    {
        m_choices.clear();
        double whole = 0;
        for (std::size_t index = 0; index < m_games.size(); ++index) {
            m_meter.tick();
            Game &game = m_games[index];
            for (const GameGraph::Arc &arc : m_graph.arcsFrom(game.state)) {
                if (game.used.contains(arc.to))
                    continue;
                const bool usesTwo = arc.alsoUsed != arc.to && !game.used.contains(arc.alsoUsed);
                double outlook = game.outlook;
                const auto use = [&](GameGraph::State state) {
                    game.used.flip(state);
                    outlook *= m_outlook.costOf(state, game.used);
                };
                use(arc.to);
                if (usesTwo)
                    use(arc.alsoUsed);
                const double promise = m_outlook.promiseOf(arc.to, game.used);
                game.used.flip(arc.to);
                if (usesTwo)
                    game.used.flip(arc.alsoUsed);
                if (promise == 0 || m_graph.rules().allowsPass)
                    whole += game.weight;
                if (promise > 0)
                    m_choices.push_back({index, &arc, outlook, game.weight * outlook * promise});
            }
        }
        return whole;
    }

    /// A choice of this merit or more is sure to be kept, and the chance of the others is in proportion. That nearly
    /// fills the population and keeps no choice twice, as Fearnhead and Clifford advise.
    double sureMerit() const
    {
        if (m_choices.size() <= m_size)
            return 0;
        double sure = std::numeric_limits<double>::infinity();
        for (int round = 0; round < 5; ++round) {
            std::size_t places = m_size;
            double rest = 0;
            for (const Choice &choice : m_choices) {
                places -= choice.merit > sure ? 1 : 0;
                rest += choice.merit > sure ? 0 : choice.merit;
            }
            if (places > 0)
                sure = rest / static_cast<double>(places);
        }
        return sure;
    }

    void advance()
    {
        const double sure = sureMerit();
        double credit = std::uniform_real_distribution()(m_random);
        std::size_t kept = 0;
        for (const Choice &choice : m_choices) {
            const double chance = choice.merit >= sure ? 1 : choice.merit / sure;
            credit += chance;
            if (credit < 1)
                continue;
            credit -= 1;
            const Game &parent = m_games[choice.game];
            if (kept == m_next.size())
                m_next.push_back(parent);
            Game &game = m_next[kept++] = parent;
            game.state = choice.arc->to;
            game.weight /= chance;
            game.outlook = choice.outlook;
            for (const GameGraph::State state : {choice.arc->to, choice.arc->alsoUsed})
                if (!game.used.contains(state))
                    game.used.flip(state);
        }
        m_next.erase(m_next.begin() + static_cast<long>(kept), m_next.end());
        std::swap(m_games, m_next);
    }

    /// Keeps the numbers in range, and returns what the weights were divided by.
    double rescale()
    {
        if (m_games.empty())
            return 1;
        const double weight = std::ranges::max_element(m_games, {}, &Game::weight)->weight;
        const double outlook = std::ranges::max_element(m_games, {}, &Game::outlook)->outlook;
        for (Game &game : m_games) {
            game.weight /= weight;
            game.outlook = std::max(game.outlook / outlook, 1e-100);
        }
        return weight;
    }

    const GameGraph &m_graph;
    const Outlook &m_outlook;
    std::size_t m_size;
    std::mt19937 &m_random;
    Meter &m_meter;
    MemoryLease m_lease;
    std::vector<Game> m_games;
    std::vector<Game> m_next;
    std::vector<Choice> m_choices;
};

} // namespace

std::uint64_t usualSamples(const GameGraph &graph)
{
    return std::clamp(30'000 / graph.stateCount(), 3, 100) * std::uint64_t{100};
}

GameEstimate estimateGames(const GameGraph &graph, const Budget &budget, std::uint64_t samples, unsigned seed,
                           const std::function<void(const GameEstimate &)> &publish)
{
    GameEstimate estimate;
    estimate.interruption = attempt([&] {
        const Outlook outlook(graph, budget);
        std::mt19937 random(seed);
        Meter meter(budget);
        double log10Weighted = log10OfZero;
        // A large population is the better one, but only a finished one gives an estimate.
        for (std::uint64_t most = 25; estimate.samples < samples; most = std::min<std::uint64_t>(3 * most, 10'000)) {
            budget.setSteps(estimate.samples, samples);
            const std::uint64_t size = std::min(most, samples - estimate.samples);
            const double log10Part = Population(graph, outlook, size, random, meter).log10Estimate();
            log10Weighted = log10Sum(log10Weighted, log10Part + std::log10(size));
            estimate.samples += size;
            estimate.log10Games = log10Weighted - std::log10(estimate.samples);
            if (publish)
                publish(estimate);
        }
    });
    return estimate;
}

} // namespace liberty::longgame::tiny
