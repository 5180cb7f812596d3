#include "core/longgame/tiny/CyclePatching.h"

#include <algorithm>

namespace liberty::longgame::tiny {

CyclePatching::CyclePatching(const GameGraph &graph, const Assignment &best)
    : m_graph(graph),
      m_choices(graph.stateCount()),
      m_successor(graph.stateCount()),
      m_predecessor(graph.stateCount()),
      m_isMarked(graph.stateCount())
{
    Walk start(graph);
    start.findReachable();
    const auto endAsZero = [&](State state) { return state == best.end() ? 0 : state; };
    for (State state = 0; state < graph.stateCount(); ++state) {
        m_choices[state] = {state};
        m_successor[state] = state;
        if (state == 0 || start.isReachable(state)) {
            m_choices[state] = best.freeChoices(start, state);
            std::ranges::transform(m_choices[state], m_choices[state].begin(), endAsZero);
            m_successor[state] = endAsZero(best.successorOf(state));
        }
        m_predecessor[m_successor[state]] = state;
    }
}

void CyclePatching::run(std::uint64_t nodes, BestGame &best, std::mt19937 &random, Meter &meter)
{
    constexpr unsigned oddsOfWorsening = 300; // Lets the search out of a dead end.
    int cycles = measure().first;
    offerGame(best);
    for (; nodes > 0 && cycles > 0; --nodes) {
        meter.tick();
        const std::span<const State> states = findExchange(random);
        if (states.size() < 2)
            continue;
        exchange(states, 1);
        const auto [newCycles, stones] = measure();
        if (stones > best.length)
            offerGame(best);
        if (newCycles <= cycles || (newCycles == cycles + 1 && random() % oddsOfWorsening == 0))
            cycles = newCycles;
        else
            exchange(states, -1);
    }
}

/// States of which each can take the successor of the next, and the last that of the first.
std::span<const CyclePatching::State> CyclePatching::findExchange(std::mt19937 &random)
{
    std::ranges::fill(m_isMarked, false);
    m_trail.clear();
    auto state = static_cast<State>(random() % m_successor.size());
    while (!m_isMarked[state]) {
        m_isMarked[state] = true;
        m_trail.push_back(state);
        const std::vector<State> &choices = m_choices[state];
        State choice = choices.back();
        if (choices.size() > 1)
            if (const State other = choices[random() % (choices.size() - 1)]; other != m_successor[state])
                choice = other;
        state = m_predecessor[choice];
    }
    return {std::ranges::find(m_trail, state), m_trail.end()};
}

void CyclePatching::exchange(std::span<const State> states, int direction)
{
    for (std::size_t step = 1; step < states.size(); ++step) {
        const std::size_t index = direction > 0 ? step : states.size() - step;
        std::swap(m_successor[states[index - 1]], m_successor[states[index]]);
    }
    for (const State state : states)
        m_predecessor[m_successor[state]] = state;
}

std::pair<int, int> CyclePatching::measure()
{
    std::ranges::fill(m_isMarked, false);
    const auto markCycle = [&](State state) {
        int size = 0;
        for (; !m_isMarked[state]; state = m_successor[state], ++size)
            m_isMarked[state] = true;
        return size;
    };
    const int stones = markCycle(0) - 1;
    int cycles = 0;
    for (State state = 1; state < m_graph.stateCount(); ++state)
        cycles += markCycle(state) > 1;
    return {cycles, stones};
}

void CyclePatching::offerGame(BestGame &best) const
{
    Walk walk(m_graph);
    for (State next = m_successor[0]; next != 0; next = m_successor[next])
        walk.push(*std::ranges::find(m_graph.arcsFrom(walk.state()), next, &GameGraph::Arc::to));
    best.offer(walk);
}

} // namespace liberty::longgame::tiny
