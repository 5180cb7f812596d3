#pragma once

#include "core/longgame/tiny/GameGraph.h"

namespace liberty::longgame::tiny {

/// A game as a path through the graph, which a search extends and takes back.
class Walk {
public:
    using State = GameGraph::State;
    using Arc = GameGraph::Arc;

    explicit Walk(const GameGraph &graph);

    const GameGraph &graph() const { return m_graph; }
    State state() const { return m_path.empty() ? 0 : m_path.back()->to; }
    std::size_t stones() const { return m_path.size(); }
    /// As TinyGame::length(), once both players have passed.
    int length() const { return m_length; }
    /// With the two closing passes, if there are passes.
    Turns turns() const;

    bool isFree(State state) const { return m_uses[state] == 0; }
    /// The arcs between a state and free ones, in and out.
    int freeNeighbours(State state) const;
    void push(const Arc &arc);
    /// Along the first arc that leads there.
    void goTo(State next);
    void pop();
    /// An arc that can be pushed, or null.
    const Arc *freeArc() const;
    /// Whether a game can end here.
    bool isWholeGame() const { return m_graph.rules().allowsPass || !freeArc(); }

    /// The free states that can still be entered. Valid until the next call, as is isReachable().
    std::span<const State> findReachable();
    bool isReachable(State state) const { return m_visitOf[state] == m_visit; }

private:
    const GameGraph &m_graph;
    std::vector<const Arc *> m_path;
    std::vector<int> m_uses; ///< A pass may enter a state again.
    int m_length;
    std::vector<State> m_queue;
    std::vector<std::uint64_t> m_visitOf;
    std::uint64_t m_visit = 0;
};

/// The longest game that the searches have met.
struct BestGame {
    int length = -1;
    Turns turns;

    /// If it is longer, it is played on to a whole game and kept.
    void offer(const Walk &walk);
};

} // namespace liberty::longgame::tiny
