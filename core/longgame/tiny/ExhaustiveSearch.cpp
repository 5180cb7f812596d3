#include "core/longgame/tiny/ExhaustiveSearch.h"

#include <absl/container/inlined_vector.h>

#include <algorithm>

namespace liberty::longgame::tiny {

ExhaustiveSearch::ExhaustiveSearch(const GameGraph &graph, Meter &meter)
    : m_graph(graph), m_meter(meter), m_lease(meter.budget().memory()), m_walk(graph), m_levels{{Assignment(graph)}}
{
    m_levels.front().bound.allows(m_walk, m_walk.findReachable(), 0);
    if (graph.stateCount() <= maxStatesInSet)
        m_maxGains.emplace(graph, meter.budget());
}

/// Takes the arc, unless it is barred or the target is out of reach behind it.
bool ExhaustiveSearch::enter(const GameGraph::Arc &arc)
{
    const Assignment &before = m_levels[m_walk.stones()].bound;
    if (!m_walk.isFree(arc.to) || before.gain() - before.loss(m_walk.state(), arc) < needed())
        return false;
    m_meter.tick();
    m_walk.push(arc);
    if (m_walk.stones() == m_levels.size()) {
        m_lease.draw(before.bytes());
        m_levels.push_back({before});
    }
    if (isPromising(m_levels[m_walk.stones()], before))
        return true;
    m_walk.pop();
    return false;
}

bool ExhaustiveSearch::isPromising(Level &level, const Assignment &before)
{
    const std::span<const Walk::State> left = m_walk.findReachable();
    if (m_maxGains) {
        StateSet set = 0;
        for (const Walk::State state : left)
            set |= StateSet{1} << state;
        level.key = m_maxGains->keyFor(m_walk.state(), set);
        if (const int *maxGain = m_maxGains->find(level.key); maxGain && *maxGain < needed())
            return false;
    }
    level.bound = before;
    return level.bound.allows(m_walk, left, needed());
}

void ExhaustiveSearch::leave(bool hasFailed)
{
    if (hasFailed && m_maxGains)
        m_maxGains->store(m_levels[m_walk.stones()].key, needed() - 1);
    m_walk.pop();
}

ExhaustiveSearch::Outcome ExhaustiveSearch::find(int length, std::uint64_t nodes, BestGame &best, std::mt19937 &random)
{
    m_target = length;
    return findBelow(nodes, best, random);
}

ExhaustiveSearch::Outcome ExhaustiveSearch::findBelow(std::uint64_t &nodes, BestGame &best, std::mt19937 &random)
{
    best.offer(m_walk);
    if (needed() <= 0)
        return Outcome::Found;
    if (nodes == 0)
        return Outcome::GaveUp;
    --nodes;

    // First what keeps the bound, then what has the fewest free neighbours, and then at random.
    absl::InlinedVector<std::tuple<int, int, unsigned, const GameGraph::Arc *>, 8> choices;
    const Assignment &bound = m_levels[m_walk.stones()].bound;
    const auto consider = [&](const GameGraph::Arc &arc) {
        if (m_walk.isFree(arc.to))
            choices.emplace_back(bound.loss(m_walk.state(), arc), m_walk.freeNeighbours(arc.to), random(), &arc);
    };
    if (m_walk.stones() == 0)
        for (const GameGraph::Opening &opening : m_graph.openings())
            consider(*opening.arc);
    else
        std::ranges::for_each(m_graph.arcsFrom(m_walk.state()), consider);
    std::ranges::sort(choices);
    for (const auto &[loss, neighbours, lot, arc] : choices)
        if (enter(*arc)) {
            const Outcome outcome = findBelow(nodes, best, random);
            leave(outcome == Outcome::Impossible);
            if (outcome != Outcome::Impossible)
                return outcome;
        }
    return Outcome::Impossible;
}

std::uint64_t ExhaustiveSearch::count(int length)
{
    m_target = length;
    std::uint64_t games = needed() <= 0 && m_walk.isWholeGame();
    for (const GameGraph::Opening &opening : m_graph.openings())
        games += opening.copies * countThrough(*opening.arc);
    return games;
}

std::uint64_t ExhaustiveSearch::countThrough(const GameGraph::Arc &arc)
{
    if (!enter(arc))
        return 0;
    std::uint64_t games = needed() <= 0 && m_walk.isWholeGame();
    for (const GameGraph::Arc &next : m_graph.arcsFrom(arc.to))
        games += countThrough(next);
    leave(games == 0);
    return games;
}

} // namespace liberty::longgame::tiny
