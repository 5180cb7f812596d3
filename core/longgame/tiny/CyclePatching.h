#pragma once

#include "core/longgame/tiny/Assignment.h"

#include <random>

namespace liberty::longgame::tiny {

/// Looks for a game that meets the assignment bound. A best assignment is a game and some separate cycles. This
/// wanders among the best assignments, by exchanges of successors that cost nothing, and keeps those that do not add a
/// cycle. With no cycle left, the game is a longest one. For positional superko, under which a path is a game.
class CyclePatching {
public:
    /// `best` is the assignment of a walk that has not started.
    CyclePatching(const GameGraph &graph, const Assignment &best);

    /// Goes on for so many nodes, and offers `best` the longest game that it meets.
    void run(std::uint64_t nodes, BestGame &best, std::mt19937 &random, Meter &meter);

private:
    using State = GameGraph::State;

    std::span<const State> findExchange(std::mt19937 &random);
    void exchange(std::span<const State> states, int direction);
    /// The cycles of more than one state, and the stones of the game.
    std::pair<int, int> measure();
    void offerGame(BestGame &best) const;

    const GameGraph &m_graph;
    // The imaginary end is written as state 0, so that the game is the cycle through that state.
    std::vector<std::vector<State>> m_choices;
    std::vector<State> m_successor;
    std::vector<State> m_predecessor;
    std::vector<State> m_trail;
    std::vector<char> m_isMarked;
};

} // namespace liberty::longgame::tiny
