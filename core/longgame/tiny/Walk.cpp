#include "core/longgame/tiny/Walk.h"

#include <algorithm>

namespace liberty::longgame::tiny {

Walk::Walk(const GameGraph &graph)
    : m_graph(graph),
      m_uses(graph.stateCount()),
      m_length(graph.emptyLength()),
      m_queue(graph.stateCount() + 1),
      m_visitOf(graph.stateCount())
{
    m_uses[0] = 1;
}

Turns Walk::turns() const
{
    Turns result;
    for (const Arc *arc : m_path) {
        if (arc->stone.colour != colourAfter(result.size()))
            result.emplace_back();
        result.emplace_back(arc->stone.point);
    }
    if (m_graph.rules().allowsPass)
        result.resize(result.size() + 2);
    return result;
}

int Walk::freeNeighbours(State state) const
{
    int count = 0;
    for (const Arc &arc : m_graph.arcsFrom(state))
        count += isFree(arc.to);
    for (const State predecessor : m_graph.predecessorsOf(state))
        count += isFree(predecessor);
    return count;
}

void Walk::push(const Arc &arc)
{
    m_path.push_back(&arc);
    m_length += arc.length;
    ++m_uses[arc.to];
    ++m_uses[arc.alsoUsed];
}

void Walk::goTo(State next)
{
    push(*std::ranges::find(m_graph.arcsFrom(state()), next, &Arc::to));
}

const Walk::Arc *Walk::freeArc() const
{
    const std::span<const Arc> arcs = m_graph.arcsFrom(state());
    const auto arc = std::ranges::find_if(arcs, [&](const Arc &each) { return isFree(each.to); });
    return arc == arcs.end() ? nullptr : &*arc;
}

void Walk::pop()
{
    const Arc &arc = *m_path.back();
    m_path.pop_back();
    m_length -= arc.length;
    --m_uses[arc.to];
    --m_uses[arc.alsoUsed];
}

std::span<const Walk::State> Walk::findReachable()
{
    ++m_visit;
    m_queue[0] = state();
    std::size_t end = 1;
    for (std::size_t next = 0; next < end; ++next)
        for (const Arc &arc : m_graph.arcsFrom(m_queue[next]))
            if (isFree(arc.to) && !isReachable(arc.to)) {
                m_visitOf[arc.to] = m_visit;
                m_queue[end++] = arc.to;
            }
    return std::span(m_queue).subspan(1, end - 1);
}

void BestGame::offer(const Walk &walk)
{
    if (walk.length() <= length)
        return;
    Walk whole = walk;
    while (!whole.isWholeGame())
        whole.push(*whole.freeArc());
    *this = {whole.length(), whole.turns()};
}

} // namespace liberty::longgame::tiny
