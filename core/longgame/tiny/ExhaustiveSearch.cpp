#include "core/longgame/tiny/ExhaustiveSearch.h"

#include <algorithm>

namespace liberty::longgame::tiny {

ExhaustiveSearch::ExhaustiveSearch(const GameGraph &graph, Meter &meter)
    : m_graph(graph), m_meter(meter), m_lease(meter.budget().memory()), m_walk(graph), m_bounds{Assignment(graph)}
{
    m_bounds.front().allows(m_walk, 0);
}

/// Takes the arc, unless it is barred or the target is out of reach behind it.
bool ExhaustiveSearch::enter(const GameGraph::Arc &arc)
{
    const Assignment &before = m_bounds[m_walk.stones()];
    if (!m_walk.isFree(arc.to) || m_walk.length() + before.gain() - before.loss(m_walk.state(), arc) < m_target)
        return false;
    m_meter.tick();
    m_walk.push(arc);
    if (m_walk.stones() < m_bounds.size()) {
        m_bounds[m_walk.stones()] = before;
    } else {
        m_lease.draw(std::size_t{32} * m_graph.stateCount());
        m_bounds.push_back(before);
    }
    if (m_bounds[m_walk.stones()].allows(m_walk, m_target - m_walk.length()))
        return true;
    m_walk.pop();
    return false;
}

ExhaustiveSearch::Outcome ExhaustiveSearch::find(int length, std::uint64_t nodes, BestGame &best, std::mt19937 &random)
{
    m_target = length;
    return findBelow(nodes, best, random);
}

ExhaustiveSearch::Outcome ExhaustiveSearch::findBelow(std::uint64_t &nodes, BestGame &best, std::mt19937 &random)
{
    best.offer(m_walk);
    if (m_walk.length() >= m_target)
        return Outcome::Found;
    if (nodes == 0)
        return Outcome::GaveUp;
    --nodes;

    std::vector<std::pair<std::uint64_t, const GameGraph::Arc *>> choices;
    const auto consider = [&](const GameGraph::Arc &arc) {
        if (m_walk.isFree(arc.to))
            choices.emplace_back(std::uint64_t(m_bounds[m_walk.stones()].loss(m_walk.state(), arc)) << 40 |
                                     std::uint64_t(m_walk.freeNeighbours(arc.to)) << 32 | random(),
                                 &arc);
    };
    if (m_walk.stones() == 0)
        for (const GameGraph::Opening &opening : m_graph.openings())
            consider(*opening.arc);
    else
        std::ranges::for_each(m_graph.arcsFrom(m_walk.state()), consider);
    std::ranges::sort(choices);
    for (const auto &[rank, arc] : choices)
        if (enter(*arc)) {
            const Outcome outcome = findBelow(nodes, best, random);
            m_walk.pop();
            if (outcome != Outcome::Impossible)
                return outcome;
        }
    return Outcome::Impossible;
}

std::uint64_t ExhaustiveSearch::count(int length)
{
    m_target = length;
    std::uint64_t games = m_walk.length() >= length;
    for (const GameGraph::Opening &opening : m_graph.openings())
        games += opening.copies * countThrough(*opening.arc);
    return games;
}

std::uint64_t ExhaustiveSearch::countThrough(const GameGraph::Arc &arc)
{
    if (!enter(arc))
        return 0;
    std::uint64_t games = m_walk.length() >= m_target;
    for (const GameGraph::Arc &next : m_graph.arcsFrom(arc.to))
        games += countThrough(next);
    m_walk.pop();
    return games;
}

} // namespace liberty::longgame::tiny
