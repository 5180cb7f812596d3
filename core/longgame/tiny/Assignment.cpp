#include "core/longgame/tiny/Assignment.h"

#include <algorithm>
#include <utility>

namespace liberty::longgame::tiny {

Assignment::Assignment(const GameGraph &graph) : m_slots(graph.stateCount() + 1) {}

bool Assignment::allows(const Walk &walk, std::span<const State> left, int needed)
{
    const State current = walk.state();
    const auto isEntry = [&](State state) { return state == end() || (state != none && walk.isReachable(state)); };
    const auto isExit = [&](State state) { return state == current || (state != none && walk.isReachable(state)); };
    const auto keepExit = [&](Slot &slot) {
        m_gain += slot.exitPrice;
        if (!isEntry(slot.successor))
            slot.successor = none;
    };
    const auto keepEntry = [&](Slot &slot) {
        m_gain += slot.entryPrice;
        if (!isExit(slot.predecessor))
            slot.predecessor = none;
    };
    m_gain = 0;
    keepExit(m_slots[current]);
    keepEntry(m_slots[end()]);
    for (const State state : left) {
        keepExit(m_slots[state]);
        keepEntry(m_slots[state]);
    }

    const auto isAssigned = [&](State state) {
        return m_slots[state].successor != none || assign(walk, state, m_gain - needed);
    };
    return m_gain >= needed && isAssigned(current) && std::ranges::all_of(left, isAssigned);
}

/// Calls `visit` with each possible successor, and with how far its prices are above what it gains.
template <class Visit>
void Assignment::forEachChoice(const Walk &walk, State from, const Visit &visit) const
{
    for (const GameGraph::Arc &arc : walk.graph().arcsFrom(from))
        if (walk.isReachable(arc.to))
            visit(arc.to, loss(from, arc));
    if (from != walk.state())
        visit(from, m_slots[from].exitPrice + m_slots[from].entryPrice);
    visit(end(), m_slots[from].exitPrice + m_slots[end()].entryPrice);
}

/// Gives `start` a successor along the cheapest chain of exchanges, by Dijkstra's method.
bool Assignment::assign(const Walk &walk, State start, int maxLoss)
{
    m_frontier.clear();
    m_settled.clear();
    const auto relaxFrom = [&](State from, int distance) {
        forEachChoice(walk, from, [&](State to, int cost) {
            Slot &slot = m_slots[to];
            const int total = distance + cost;
            if (total > maxLoss || (slot.source != none && total >= slot.distance))
                return;
            if (slot.source == none)
                m_frontier.push_back(to);
            slot.distance = total;
            slot.source = from;
        });
    };

    relaxFrom(start, 0);
    State target = none;
    while (target == none) {
        if (m_frontier.empty())
            return false;
        const auto nearest = std::ranges::min_element(m_frontier, {}, [&](State state) {
            return 2 * m_slots[state].distance + (m_slots[state].predecessor != none);
        });
        const State state = std::exchange(*nearest, m_frontier.back());
        m_frontier.pop_back();
        m_settled.push_back(state);
        if (m_slots[state].predecessor == none)
            target = state;
        else
            relaxFrom(m_slots[state].predecessor, m_slots[state].distance);
    }

    const int loss = m_slots[target].distance;
    m_gain -= loss;
    m_slots[start].exitPrice -= loss;
    for (const State state : m_settled)
        if (Slot &slot = m_slots[state]; state != target) {
            slot.entryPrice += loss - slot.distance;
            m_slots[slot.predecessor].exitPrice -= loss - slot.distance;
        }
    while (target != none) {
        const State source = m_slots[target].source;
        m_slots[target].predecessor = source;
        target = std::exchange(m_slots[source].successor, target);
    }
    for (std::vector<State> *touched : {&m_frontier, &m_settled}) {
        for (const State state : *touched)
            m_slots[state].source = none;
        touched->clear();
    }
    return true;
}

} // namespace liberty::longgame::tiny
