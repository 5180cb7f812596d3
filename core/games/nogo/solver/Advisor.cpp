#include "core/games/nogo/solver/Advisor.h"

#include "core/board/BoardText.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/network/LearnedEvaluator.h"

#include <cmath>

namespace liberty::nogo::solver {

const Advisor::Advice &Advisor::adviceOn(const Position &position, Colour mover, int contestedPoints)
{
    constexpr std::size_t mostRemembered = 256;
    std::pair name{mover, toText(position)};
    if (const auto known = m_given.find(name); known != m_given.end())
        return known->second;

    // A proof costs about twice as much for each further point.
    const std::vector branches = think(position, mover, 1 << std::clamp(contestedPoints - 16, 0, 11));
    Advice advice;
    float best = 0;
    for (const SearchGraph::Branch &branch : branches)
        best =
            std::max(best, advice[Point{branch.move}] = static_cast<float>(branch.visits) + 8 * branch.share + 0.01F);
    for (auto &[point, liking] : advice)
        liking = std::log(liking / best);
    if (m_given.size() == mostRemembered)
        m_given.clear();
    return m_given[std::move(name)] = std::move(advice);
}

std::vector<SearchGraph::Branch> Advisor::think(const Position &position, Colour mover, int playouts) const
{
    const std::unique_ptr<Evaluator> evaluator = network::makeEvaluator(Survey(noGoRules(), position), 0);
    SearchGraph graph(m_budget.memory());
    graph.setRoot(*evaluator, mover);
    // Where the winner is plain, the proof may cost less than the advice.
    constexpr float plainChance = 0.03F;
    if (const float chance = graph.branches().front().chance; std::min(chance, 1 - chance) > plainChance)
        for (; playouts > 0 && graph.grow(*evaluator); --playouts)
            m_budget.check();
    return graph.branches();
}

} // namespace liberty::nogo::solver
