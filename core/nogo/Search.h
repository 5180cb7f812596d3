#pragma once

#include "core/cgt/GameStore.h"
#include "core/nogo/LibertyGraph.h"
#include "core/nogo/SearchTable.h"

namespace liberty::nogo {

/// Depth-first search for the winner of a state on a liberty graph plus a game `rest`, which stands for the parts
/// that were valued instead. The mover is Left in `rest`.
class Search {
public:
    Search(const LibertyGraph &graph, cgt::GameStore &store, const Budget &budget);

    bool moverWins(const GraphState &state, cgt::Game rest);
    /// The mover's legal points, the most promising first.
    std::vector<int> orderedMoves(const GraphState &state) const;

    std::uint64_t nodes() const { return m_meter.nodes(); }

private:
    struct Child {
        SearchKey key;
        int score;
        int bit;
    };
    /// The children of one node, and their states by bit.
    struct Level {
        std::array<Child, maxGraphPoints> children;
        int childCount;
        std::array<GraphState, maxGraphPoints> states;
    };

    Level &levelAt(int depth);
    SearchKey keyOf(const GraphState &state, cgt::Game rest) const;
    int scoreOf(const GraphState &child) const;
    void expand(const GraphState &state, cgt::Game childRest, Level &level) const;
    void expandPortable(const GraphState &state, cgt::Game childRest, Level &level) const;
    void expandWithBitInstructions(const GraphState &state, cgt::Game childRest, Level &level) const;

    std::optional<bool> decideByCounts(const GraphState &state, cgt::Game rest) const;
    bool lookUpOrSearch(const GraphState &state, cgt::Game rest, SearchKey key, int depth);
    bool search(const GraphState &state, cgt::Game rest, int depth);
    bool winsOnGraph(const GraphState &state, cgt::Game rest, int depth);
    bool winsInRest(const GraphState &state, cgt::Game rest, int depth);

    const LibertyGraph &m_graph;
    cgt::GameStore &m_store;
    Meter m_meter;
    SearchTable m_table;
    std::vector<std::unique_ptr<Level>> m_levels;
    int m_symmetricFromSize; ///< Mirror images meet mostly in the opening, where they are worth their cost.
};

} // namespace liberty::nogo
