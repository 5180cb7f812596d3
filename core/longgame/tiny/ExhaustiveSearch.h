#pragma once

#include "core/longgame/tiny/Assignment.h"
#include "core/longgame/tiny/StateMemo.h"

#include <deque>
#include <random>

namespace liberty::longgame::tiny {

/// Goes through all games of a given length or more, cutting off what the assignment bound rules out. On a small
/// graph it also remembers, from call to call, where it has failed.
class ExhaustiveSearch {
public:
    /// It keeps one assignment for each stone of a game, so its memory grows with the square of the states.
    static constexpr int maxStates = 2000;

    ExhaustiveSearch(const GameGraph &graph, Meter &meter);

    /// No game is longer.
    int upperBound() const { return m_graph.emptyLength() + m_levels.front().bound.gain(); }

    enum class Outcome { Found, Impossible, GaveUp };
    /// Looks for a game of `length` or more, for at most so many nodes. `best` is offered all that it meets.
    Outcome find(int length, std::uint64_t nodes, BestGame &best, std::mt19937 &random);

    /// The games of `length` or more.
    std::uint64_t count(int length);

private:
    using Memo = StateMemo<int>;
    struct Level {
        Assignment bound;
        Memo::Key key{};
    };

    int needed() const { return m_target - m_walk.length(); }
    bool enter(const GameGraph::Arc &arc);
    bool isPromising(Level &level, const Assignment &before);
    void leave(bool hasFailed);
    Outcome findBelow(std::uint64_t &nodes, BestGame &best, std::mt19937 &random);
    std::uint64_t countThrough(const GameGraph::Arc &arc);

    const GameGraph &m_graph;
    Meter &m_meter;
    MemoryLease m_lease;
    Walk m_walk;
    std::deque<Level> m_levels; ///< By the number of stones.
    std::optional<Memo> m_maxGains;
    int m_target = 0;
};

} // namespace liberty::longgame::tiny
