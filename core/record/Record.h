#pragma once

#include "core/board/Symmetry.h"

#include <functional>
#include <optional>

namespace liberty::record {

enum class NodeId : std::uint32_t { Root };

/// What a node puts on one point.
struct Change {
    Point point;
    Cell cell = Cell::Empty;
    bool operator==(const Change &) const = default;
};

/// One step of a game: a move, or an edit of the board. The changes say all that happens, a move's own stone
/// and its captures included, so that a record can be replayed without knowing the rules.
struct Step {
    std::optional<Move> move;
    std::vector<Change> changes;
    Colour toMove = Colour::Black; ///< After this step.
    bool operator==(const Step &) const = default;
};

/// The changes that turn one position into another on the same board.
std::vector<Change> changesBetween(const Position &from, const Position &to);

/// A game tree on one board. The root sets up the first position, and a node's first child is its main line.
/// The nodes lie in one array, so nothing here recurses, however deep the tree.
class Record {
public:
    explicit Record(const Position &start, Colour toMove = Colour::Black);

    const Board &board() const { return m_board; }
    std::size_t size() const { return m_nodes.size(); }

    const Step &step(NodeId id) const { return node(id).step; }
    /// The root is its own parent.
    NodeId parent(NodeId id) const { return node(id).parent; }
    const std::vector<NodeId> &children(NodeId id) const { return node(id).children; }
    /// The number of steps from the root.
    int depth(NodeId id) const { return node(id).depth; }
    /// The nodes from the root to `id`.
    std::vector<NodeId> pathTo(NodeId id) const;
    Position positionAt(NodeId id) const;

    NodeId add(NodeId parent, Step step);
    /// Takes back the latest add().
    void removeNewest();
    void replaceStep(NodeId id, Step step) { node(id).step = std::move(step); }

    /// The whole tree, turned or mirrored.
    Record transformed(const Symmetry &symmetry) const;
    /// The whole tree on another board, each point keeping its name. What no longer fits is dropped.
    Record resized(const Board &board) const;
    Record withColoursSwapped() const;

private:
    struct Node {
        Step step;
        NodeId parent{};
        int depth = 0;
        std::vector<NodeId> children;
    };

    const Node &node(NodeId id) const { return m_nodes[static_cast<std::size_t>(id)]; }
    Node &node(NodeId id) { return m_nodes[static_cast<std::size_t>(id)]; }
    Record movedTo(const Board &board, const std::function<Coordinate(Coordinate)> &image) const;

    Board m_board;
    std::vector<Node> m_nodes;
};

} // namespace liberty::record
