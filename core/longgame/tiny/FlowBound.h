#pragma once

#include "core/longgame/tiny/GameGraph.h"
#include "core/longgame/tiny/LinearProgram.h"

namespace liberty::longgame::tiny {

/// An upper bound on the length of a game, which unlike an Assignment does not count cycles that no game can reach.
///
/// The mean of a game and its copies by symmetry is a flow from the empty board. At most 1 enters a state, and no more
/// leaves than enters. As much must enter any set of states from outside as enters one of them: those are the cuts.
/// The longest such flow is a linear program, which gains the cuts one by one as its flow breaks them.
class FlowBound {
public:
    FlowBound(const GameGraph &graph, Meter &meter);

    /// Works on for a moment. No game is longer than what it returns.
    int tighten();

private:
    using State = GameGraph::State;
    struct Edge {
        State from;
        State to;
        int variable; ///< The same for its copies by symmetry.
    };

    /// Lists the edges, and returns the gain of each variable.
    std::vector<int> listEdges();
    void addEntries(LinearProgram::Sum &sum, State state, int coefficient) const;
    void addBrokenCuts();
    std::vector<State> starvedSet(State target, double demand, const std::vector<bool> &isSource);

    const GameGraph &m_graph;
    Meter &m_meter;
    MemoryLease m_lease;
    std::vector<std::vector<State>> m_symmetries;
    std::vector<Edge> m_edges;
    std::vector<std::vector<int>> m_entries; ///< For each state, indexes of edges.
    std::vector<std::vector<int>> m_exits;
    LinearProgram m_program;
    std::size_t m_lastingConstraints = 0;
    // Scratch space of starvedSet(), which leaves it clear.
    std::vector<double> m_flows;
    std::vector<char> m_isReached;
};

} // namespace liberty::longgame::tiny
