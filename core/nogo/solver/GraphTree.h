#pragma once

#include "core/nogo/solver/Children.h"
#include "core/nogo/solver/Mirror.h"
#include "core/nogo/solver/Rest.h"
#include "core/nogo/solver/Tuning.h"

namespace liberty::nogo::solver {

/// A state of a liberty graph, and the sum of the parts that were valued instead.
struct GraphRoot {
    GraphState state;
    cgt::Game rest; ///< With the mover as Left.
};

/// The game tree of a liberty graph, held as the path from the root to one node. Walker says what a tree must do.
/// `Word` must have a bit for each point of the graph.
template <class Word>
class GraphTree {
public:
    using Root = GraphRoot;

    /// The graph and the store must outlive the tree.
    GraphTree(const LibertyGraph &graph, cgt::GameStore &store, const Tuning &tuning);

    void start(const Root &root);
    int size(int depth) const { return m_levels[depth]->size; }
    bool expand(int depth, Children &children);
    void rate(int depth, Children &children);
    void descend(int depth, const Child &child);
    std::optional<Point> pointOfFirstMove(const Child &child) const;
    int moveId(int depth, const Child &c) const
    {
        auto &l = *m_levels[depth];
        return c.index < l.brood.size && l.brood.stone[c.index] ? std::countr_zero(l.brood.stone[c.index]) : 64;
    }

    Features featuresOf(int depth, const Child &child);

private:
    struct Level {
        Core<Word> core;
        int size;
        Rest rest;
        /// The rest in the children of the lanes, and after each move within it. Those follow the lanes.
        Rest childRest;
        std::vector<Rest> restMoves;
        Brood<Word> brood;
    };

    Level &levelAt(int depth);
    void fillLanes(Level &level) const;
    bool listLanes(Level &level, int laneCount, Children &children) const;
    bool listRestMoves(Level &level, Children &children) const;
    void writeKeys(Level &level, Children &children);
    Key keyOf(const Brood<Word> &brood, int lane) const;

    const LibertyGraph &m_graph;
    cgt::GameStore &m_store;
    Tuning m_tuning;
    Kernel<Word> m_kernel;
    Layout<Word> m_layout;
    std::vector<Mirror<Word>> m_mirrors;
    int m_mirroredFromSize; ///< Mirror images meet mostly in the opening, where they are worth their cost.
    std::unique_ptr<Brood<Word>> m_image;
    std::vector<std::unique_ptr<Level>> m_levels;
};

extern template class GraphTree<std::uint32_t>;
extern template class GraphTree<std::uint64_t>;

} // namespace liberty::nogo::solver
