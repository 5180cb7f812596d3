#pragma once

#include "core/rules/Evaluator.h"
#include "core/work/Memory.h"

#include <absl/container/flat_hash_map.h>

#include <mutex>

namespace liberty {

/// Tree search by an evaluator's intuition (PUCT), in which the ways to one position share its node. What it has learnt
/// serves any later search on the same board. Threads may grow it together, each with an evaluator of its own.
class SearchGraph {
public:
    /// What is known of a move, from the side of its player. One that is untried has the values of the position.
    struct Branch {
        int move = 0;
        float share = 0;
        std::uint32_t visits = 0;
        float chance = 0;
        float lead = 0;
    };

    explicit SearchGraph(std::shared_ptr<MemoryAccount> memory);
    ~SearchGraph();

    /// What the search maximises. The lead counts a little, so that a side far ahead or behind still plays well.
    static float worthOf(float chance, float lead) { return chance + 0.06F * lead; }

    /// Turns to the position that the evaluator was made for, which must have a legal move. For one thread alone.
    void setRoot(Evaluator &evaluator, Colour mover);
    /// Walks down so many times, perhaps by a given first move, and has the new positions judged in one batch.
    /// Returns how many walks have counted, or nothing if the graph has used up its share of the memory.
    std::optional<int> grow(Evaluator &evaluator, int walks = 1, std::optional<int> firstMove = {});

    /// One for each legal move of the root.
    std::vector<Branch> branches() const;
    /// That first move, and then those that were tried most.
    std::vector<int> lineAfter(int firstMove) const;

private:
    struct Node;
    /// The nodes of a walk, each with the index of the move that was taken there, and the node that it ends in.
    struct Walk {
        std::vector<std::pair<Node *, std::size_t>> steps;
        Node *leaf = nullptr;
    };
    enum class End { NewPosition, KnownPosition, BeingJudged };

    End walkDown(Evaluator &evaluator, std::optional<int> firstMove, Walk &walk);
    static void walkBack(const Walk &walk, bool counts);
    void adopt(Node &node, Opinion opinion);
    bool isFull() const;
    void dropUnreachable();

    mutable std::mutex m_mutex;
    MemoryLease m_lease;
    absl::flat_hash_map<std::uint64_t, std::unique_ptr<Node>> m_nodes;
    std::size_t m_nodesKept = 0; ///< By the latest dropUnreachable().
    bool m_isRefused = false;    ///< By the memory account.
    bool m_isDamaged = false;    ///< The system has refused memory, and some walk will never come back.
    Node *m_root = nullptr;
    Colour m_mover = Colour::Black;
};

} // namespace liberty
