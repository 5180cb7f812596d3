#include "core/longgame/tiny/GameEstimate.h"

#include <algorithm>
#include <cmath>
#include <random>

namespace liberty::longgame::tiny {
namespace {

/// log10(10^a + 10^b). The numbers themselves can be past any floating-point type.
double log10Sum(double a, double b)
{
    return std::max(a, b) + std::log10(1 + std::pow(10.0, -std::abs(a - b)));
}

/// Random games that grow side by side, a stone at a time. Each generation is a fair sample of all the ways in which
/// the last one can go on, so games that are stuck make room for copies of the others.
class Population {
public:
    Population(const GameGraph &graph, std::size_t size, std::mt19937 &random, Meter &meter)
        : m_graph(graph), m_size(size), m_random(random), m_meter(meter), m_lease(meter.budget().memory())
    {
        m_lease.draw(size * (graph.stateCount() / 4 + 512));
        m_games.push_back({0, std::vector<bool>(graph.stateCount())});
        m_games.front().isUsed[0] = true;
    }

    double log10Estimate()
    {
        double log10OfThisLength = 0;
        double log10Total = 0;
        for (listChoices(); !m_choices.empty(); listChoices()) {
            log10OfThisLength +=
                std::log10(static_cast<double>(m_choices.size()) / static_cast<double>(m_games.size()));
            log10Total = log10Sum(log10Total, log10OfThisLength);
            advance();
        }
        return log10Total;
    }

private:
    struct Game {
        GameGraph::State state;
        std::vector<bool> isUsed;
    };
    struct Choice {
        std::size_t game;
        const GameGraph::Arc *arc;
    };

    void listChoices()
    {
        m_choices.clear();
        for (std::size_t index = 0; index < m_games.size(); ++index) {
            m_meter.tick();
            for (const GameGraph::Arc &arc : m_graph.arcsFrom(m_games[index].state))
                if (!m_games[index].isUsed[arc.to])
                    m_choices.push_back({index, &arc});
        }
    }

    void advance()
    {
        m_chosen.clear();
        std::ranges::sample(m_choices, std::back_inserter(m_chosen), static_cast<long>(m_size), m_random);
        m_next.resize(m_chosen.size());
        for (std::size_t index = 0; index < m_chosen.size(); ++index) {
            const auto [parent, arc] = m_chosen[index];
            Game &game = m_next[index];
            // The sample is in order, so a game's last child can take it over without a copy.
            if (index + 1 < m_chosen.size() && m_chosen[index + 1].game == parent)
                game = m_games[parent];
            else
                std::swap(game, m_games[parent]);
            game.state = arc->to;
            game.isUsed[arc->to] = true;
            game.isUsed[arc->afterPass.value_or(arc->to)] = true;
        }
        std::swap(m_games, m_next);
    }

    const GameGraph &m_graph;
    std::size_t m_size;
    std::mt19937 &m_random;
    Meter &m_meter;
    MemoryLease m_lease;
    std::vector<Game> m_games;
    std::vector<Game> m_next;
    std::vector<Choice> m_choices;
    std::vector<Choice> m_chosen;
};

} // namespace

GameEstimate estimateGames(const GameGraph &graph, const Budget &budget, std::uint64_t samples, unsigned seed)
{
    constexpr std::uint64_t populationSize = 1000;
    GameEstimate estimate;
    estimate.interruption = attempt([&] {
        std::mt19937 random(seed);
        Meter meter(budget);
        double log10Weighted = 0;
        while (estimate.samples < samples) {
            budget.setSteps(estimate.samples, samples);
            const std::uint64_t size = std::min(populationSize, samples - estimate.samples);
            const double log10Part = Population(graph, size, random, meter).log10Estimate() + std::log10(size);
            log10Weighted = estimate.samples == 0 ? log10Part : log10Sum(log10Weighted, log10Part);
            estimate.samples += size;
            estimate.log10Games = log10Weighted - std::log10(estimate.samples);
        }
    });
    return estimate;
}

} // namespace liberty::longgame::tiny
