#include "core/longgame/tiny/Outlook.h"

#include <cmath>

namespace liberty::longgame::tiny {

Outlook::Outlook(const GameGraph &graph, const Budget &budget)
    : m_lease(budget.memory()), m_exits(graph.stateCount()), m_entries(graph.stateCount())
{
    const auto link = [&](State from, State to) {
        m_lease.draw(3 * sizeof(Link));
        m_exits[from].push_back({to, static_cast<int>(m_entries[to].size())});
        m_entries[to].push_back({from, static_cast<int>(m_exits[from].size()) - 1});
    };
    for (State state = 0; state < graph.stateCount(); ++state)
        link(state, state);
    for (State state = 0; state < graph.stateCount(); ++state)
        for (const GameGraph::Arc &arc : graph.arcsFrom(state))
            if (arc.to != 0)
                link(state, arc.to);

    for (int sweep = 0; sweep < 200; ++sweep) {
        budget.check();
        propagate(m_exits, m_entries);
        propagate(m_entries, m_exits);
    }
    for (std::vector<Link> &exits : m_exits)
        for (Link &exit : exits) {
            Link &entry = m_entries[exit.other][exit.back];
            exit.overlap = entry.overlap = 1 + exit.offer * entry.offer;
        }
}

/// A state offers each arc the more, the less its other arcs offer it.
void Outlook::propagate(const Side &from, Side &to)
{
    for (const std::vector<Link> &links : from) {
        double total = 0.001; // Keeps the offers finite.
        for (const Link &link : links)
            total += link.offer;
        for (const Link &link : links) {
            double &offer = to[link.other][link.back].offer;
            offer = std::sqrt(offer / (total - link.offer)); // Half way there, or the offers would swing.
        }
    }
}

double Outlook::offersTo(const std::vector<Link> &links, const UsedStates &used)
{
    double total = links.front().offer;
    for (const Link &link : std::span(links).subspan(1))
        total += link.offer * static_cast<int>(!used.contains(link.other));
    return total;
}

double Outlook::costOf(State state, const UsedStates &used) const
{
    double after = m_exits[state].front().overlap;
    double before = 1;
    for (const auto &[near, far] : {std::pair(&m_exits, &m_entries), std::pair(&m_entries, &m_exits)}) {
        before *= offersTo((*near)[state], used);
        for (const Link &link : std::span((*near)[state]).subspan(1))
            if (!used.contains(link.other)) {
                const std::vector<Link> &links = (*far)[link.other];
                const double left = offersTo(links, used);
                after *= link.overlap * left;
                before *= left + links[link.back].offer;
            }
    }
    return after / before;
}

double Outlook::promiseOf(State state, const UsedStates &used) const
{
    double promise = 0;
    for (const Link &exit : std::span(m_exits[state]).subspan(1))
        if (!used.contains(exit.other))
            promise += 1 / offersTo(m_entries[exit.other], used);
    return promise;
}

} // namespace liberty::longgame::tiny
