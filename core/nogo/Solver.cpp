#include "core/nogo/Solver.h"

namespace liberty::nogo {

using cgt::Game;

Solver::Solver(const Survey &survey, cgt::Arithmetic &arithmetic)
    : m_survey(survey),
      m_arithmetic(arithmetic),
      m_valued(valueSmallParts(survey, arithmetic)),
      m_graph(survey, pointsToSearch()),
      m_search(m_graph, arithmetic.store(), arithmetic.budget())
{
}

std::vector<Solver::ValuedPart> Solver::valueSmallParts(const Survey &survey, cgt::Arithmetic &arithmetic)
{
    requireInReach(survey.largestPartSize());
    std::vector<const Points *> bySize;
    std::size_t unvalued = 0;
    for (const Points &part : survey.parts()) {
        bySize.push_back(&part);
        unvalued += part.size();
    }
    std::ranges::stable_sort(bySize, {}, &Points::size);

    // The largest part is always searched. Middling ones are valued only if the search would be hopeless with them.
    constexpr std::size_t searchableSize = 30;
    std::vector<ValuedPart> valued;
    for (const Points *part : bySize) {
        if (part == bySize.back() || (part->size() > smallPartSize && unvalued <= searchableSize))
            break;
        valued.push_back({part, Valuer(arithmetic).valueOfPart(survey, *part)});
        unvalued -= part->size();
    }
    return valued;
}

Points Solver::pointsToSearch() const
{
    Points points;
    for (const Points &part : m_survey.parts())
        if (std::ranges::find(m_valued, &part, &ValuedPart::points) == m_valued.end())
            points.insert(points.end(), part.begin(), part.end());
    std::ranges::sort(points);
    return points;
}

Game Solver::restAfter(Move move)
{
    cgt::GameList terms;
    for (const ValuedPart &part : m_valued)
        terms.push_back(std::ranges::binary_search(*part.points, move.point)
                            ? Valuer(m_arithmetic).valueAfter(LibertyGraph(m_survey, *part.points), move)
                            : part.value);
    return m_arithmetic.sum(terms);
}

bool Solver::wins(Move move)
{
    m_arithmetic.budget().check();
    GraphState next;
    if (const std::optional<int> bit = m_graph.bitOf(move.point))
        m_graph.play(m_graph.start(move.colour), *bit, next);
    else
        next.assignPassed(m_graph.start(move.colour));
    const Game rest = restAfter(move);
    return !m_search.moverWins(next, move.colour == Colour::White ? rest : m_arithmetic.negative(rest));
}

std::optional<Point> Solver::winningMove(Colour first)
{
    Points candidates;
    for (const int bit : m_search.orderedMoves(m_graph.start(first)))
        candidates.push_back(m_graph.pointOf(bit));
    for (const Point point : m_survey.legalPoints(first))
        if (!m_graph.bitOf(point))
            candidates.push_back(point);
    for (std::size_t settled = 0; settled < candidates.size(); ++settled) {
        m_arithmetic.budget().setSteps(settled, candidates.size());
        if (wins({first, candidates[settled]}))
            return candidates[settled];
    }
    return std::nullopt;
}

} // namespace liberty::nogo
