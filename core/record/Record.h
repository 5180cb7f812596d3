#pragma once

#include "core/board/Symmetry.h"
#include "core/record/CopyOnWrite.h"
#include "core/rules/Move.h"

#include <absl/container/inlined_vector.h>

#include <functional>
#include <optional>
#include <unordered_map>

namespace liberty::record {

enum class NodeId : std::uint32_t { Root };

/// One step of a game: a move, a pass, or an edit of the board. The changes say all that happens, a move's own stone
/// and its captures included, so that a record can be replayed without knowing the rules.
struct Step {
    std::optional<Move> move; ///< Nothing in an edit.
    Changes changes;
    Colour toMove = Colour::Black; ///< After this step.

    bool operator==(const Step &) const = default;
};

/// What a node holds besides its step.
struct Notes {
    std::string comment;
    /// Names, markup and whatever else a file had here, as SGF text: "PB[Shusaku]TR[dd]".
    std::string properties;
    bool operator==(const Notes &) const = default;
};

/// A game tree on one board. The root sets up the first position, and a node's first child is its main line.
/// The nodes lie in one array, so nothing here recurses, however deep the tree. Copies share it until one changes.
class Record {
public:
    using Children = absl::InlinedVector<NodeId, 4>;

    /// Roughly, without its notes.
    static constexpr std::size_t bytesPerNode = 120;

    explicit Record(const Position &start, Colour toMove = Colour::Black);

    const Board &board() const { return m_board; }
    std::size_t size() const { return m_tree->nodes.size(); }
    void reserve(std::size_t nodes) { m_tree->nodes.reserve(nodes); }

    const Step &step(NodeId id) const { return node(id).step; }
    /// The root is its own parent.
    NodeId parent(NodeId id) const { return node(id).parent; }
    const Children &children(NodeId id) const { return node(id).children; }
    /// The number of steps from the root.
    int depth(NodeId id) const { return node(id).depth; }
    /// The greatest depth.
    int height() const;
    /// The moves and passes on the way to `id`.
    int moveNumber(NodeId id) const { return node(id).moveNumber; }
    /// The last node of the main line before move `moves` + 1, or its end.
    NodeId onMainLine(int moves = std::numeric_limits<int>::max()) const;
    /// The nodes from the root to `id`.
    std::vector<NodeId> pathTo(NodeId id) const;
    Position positionAt(NodeId id) const;

    NodeId add(NodeId parent, Step step);
    /// Takes back the latest add().
    void removeNewest();
    /// An edit stays an edit, and a move a move.
    void replaceStep(NodeId id, Step step) { node(id).step = std::move(step); }

    const Notes &notes(NodeId id) const;
    void setNotes(NodeId id, Notes notes);
    bool hasComments() const { return m_tree->comments > 0; }

    /// The nodes from the root to `id`, and no others.
    Record lineTo(NodeId id) const;
    /// The whole tree, turned or mirrored.
    Record transformed(const Symmetry &symmetry) const;
    /// The whole tree on another board, each point keeping its name. What no longer fits is dropped.
    Record resized(const Board &board) const;
    Record withColoursSwapped() const;
    Record withRedAsHoles() const;

private:
    struct Node {
        Step step;
        NodeId parent{};
        int depth = 0;
        int moveNumber = 0;
        Children children;
    };
    struct Tree {
        std::vector<Node> nodes;
        std::unordered_map<NodeId, Notes> notes;
        int comments = 0;
    };

    const Node &node(NodeId id) const { return m_tree->nodes[static_cast<std::size_t>(id)]; }
    Node &node(NodeId id) { return m_tree->nodes[static_cast<std::size_t>(id)]; }
    Record movedTo(const Board &board, const std::function<Coordinate(Coordinate)> &image) const;

    Board m_board;
    CopyOnWrite<Tree> m_tree;
};

} // namespace liberty::record
