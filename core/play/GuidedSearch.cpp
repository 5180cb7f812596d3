#include "core/play/GuidedSearch.h"

#include <cmath>
#include <thread>

namespace liberty {
namespace {

/// A mean over good and bad lines is more timid than the games that follow. See docs/network.md.
double calibrated(double chance)
{
    constexpr double boldness = 1.45;
    constexpr double bend = 1.8;
    constexpr double least = 0.001;
    const double bounded = std::clamp(chance, least, 1 - least);
    return 1 / (1 + std::exp(boldness * std::asinh(bend * std::log(1 / bounded - 1))));
}

} // namespace

void GuidedSearch::turnTo(const Game &game, std::uint64_t seed, int threads)
{
    m_game = game;
    m_evaluators.clear();
    m_evaluators.resize(threads);
    m_evaluators.front() = game.rules().evaluator(game, seed);
    m_graph.setRoot(*m_evaluators.front(), game.toMove());
}

int GuidedSearch::run(int thread)
{
    // A batch spares the lock. Alone, a thread searches better by hearing each result before its next walk.
    const int walks = m_evaluators.size() > 1 ? 4 : 1;
    std::unique_ptr<Evaluator> &evaluator = m_evaluators[thread];
    if (!evaluator)
        evaluator = m_game->rules().evaluator(*m_game, 0);
    std::optional<int> counted = m_graph.grow(*evaluator, walks);
    for (; counted == 0; counted = m_graph.grow(*evaluator, walks))
        std::this_thread::yield(); // The best way leads to a position that another thread is judging.
    return counted.value_or(0);
}

std::vector<Tally> GuidedSearch::tallies(int)
{
    Game game = *m_game;
    std::vector<Tally> all;
    for (const SearchGraph::Branch &branch : m_graph.branches())
        all.push_back({legalStartOf(m_graph.lineAfter(branch.move), *m_evaluators.front(), game), branch.visits,
                       calibrated(branch.chance), game.toMove() == Colour::Black ? branch.lead : -branch.lead,
                       branch.share});
    return all;
}

bool GuidedSearch::isDecided(double playouts) const
{
    std::vector<SearchGraph::Branch> branches = m_graph.branches();
    std::ranges::sort(branches, std::greater(), &SearchGraph::Branch::visits);
    return branches.size() < 2 || branches[0].visits - branches[1].visits > playouts;
}

} // namespace liberty
