#pragma once

#include "core/cgt/Arithmetic.h"
#include "core/games/nogo/solver/Advisor.h"
#include "core/games/nogo/solver/Children.h"
#include "core/games/nogo/solver/GameDigests.h"
#include "core/games/nogo/solver/GraphHash.h"
#include "core/games/nogo/solver/MoveHistory.h"
#include "core/games/nogo/solver/OffGraphGame.h"
#include "core/games/nogo/solver/ShapeHistory.h"
#include "core/games/nogo/solver/Tuning.h"

namespace liberty::nogo::solver {

/// A state of a liberty graph, and the sum of the parts that were valued instead.
struct GraphRoot {
    GraphState state;
    Colour mover;
    cgt::Game offGraph;               ///< With the mover as Left.
    std::optional<Position> position; ///< The whole board. Without it there is no advice.
};

/// The game tree of a liberty graph, held as the path from the root to one node. ThreadSearch says what a tree must do.
/// `Word` must have a bit for each point of the graph.
template <class Word>
class GraphTree {
public:
    using Root = GraphRoot;
    /// What the trees of one search learn together.
    struct Histories {
        typename MoveHistory<Word>::Pool moves;
        ShapeHistory shapes;
    };

    /// The graph and the store of the work must outlive the tree.
    GraphTree(const LibertyGraph &graph, const Work &work, const Tuning &tuning,
              std::shared_ptr<Histories> histories = std::make_shared<Histories>());

    void start(const Root &root);
    int size(int depth) const { return m_levels[depth]->size; }
    bool expand(int depth, Children &children);
    void rate(int depth, Children &children);
    bool isLarge(int depth) const { return size(depth) >= m_tuning.largeFromSize; }
    void advise(int depth, Children &children);
    void descend(int depth, const Child &child);
    void learn(int depth, std::span<const Child> children, const Child &winner, std::uint64_t nodes);
    std::optional<Point> pointOfFirstMove(const Child &child) const;

    const ReducedState<Word> &stateAt(int depth) const { return m_levels[depth]->state; }
    Features featuresOf(int depth, const Child &child);

private:
    struct Level {
        ReducedState<Word> state;
        int size;
        Colour mover;
        int lastBit;     ///< Where the opponent has just played,
        int lastOwnBit;  ///< and the mover before that.
        Word ownShape;   ///< The mover's stones on the graph,
        Word otherShape; ///< and the opponent's.
        OffGraphGame offGraph;
        /// The game off the graph in the children of the lanes, and after each move within it. Those follow the lanes.
        OffGraphGame childOffGraph;
        std::vector<OffGraphGame> offGraphMoves;
        ChildBatch<Word> batch;
    };

    Level &levelAt(int depth);
    static int laneOf(const Level &level, const Child &child)
    {
        return std::min<int>(child.index, level.batch.size - 1);
    }
    static int bitOf(const Level &level, const Child &child);
    static const OffGraphGame &offGraphOf(const Level &level, const Child &child);
    static Word shapeAfter(const Level &level, const Child &child);
    void fillLanes(Level &level) const;
    bool listLanes(Level &level, int laneCount, Children &children) const;
    bool listOffGraphMoves(Level &level, Children &children) const;
    void writeKeys(Level &level, Children &children);

    const LibertyGraph &m_graph;
    cgt::GameStore &m_store;
    Tuning m_tuning;
    Kernel<Word> m_kernel;
    BitLayout<Word> m_layout;
    GraphHash<Word> m_hash;
    GameDigests m_digests;
    std::shared_ptr<Histories> m_histories;
    MoveHistory<Word> m_history;
    Advisor m_advisor;
    std::optional<Position> m_rootPosition;
    std::vector<std::unique_ptr<Level>> m_levels;
};

extern template class GraphTree<std::uint32_t>;
extern template class GraphTree<std::uint64_t>;

} // namespace liberty::nogo::solver
