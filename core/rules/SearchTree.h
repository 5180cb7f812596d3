#pragma once

#include "core/rules/Evaluator.h"
#include "core/work/Memory.h"

#include <functional>

namespace liberty {

/// Monte Carlo tree search with RAVE, over the moves of an Evaluator, for one thread.
/// At the memory cap the tree stops growing, and the playouts go on from its leaves.
class SearchTree {
public:
    /// How one first move has fared in the playouts.
    struct Score {
        std::uint64_t playouts = 0;
        std::uint64_t wins = 0;
        double leads = 0; ///< Black's, added up.
    };

    /// Of the evaluator's first moves it takes those that `isAllowed`. A playout needs at least one.
    SearchTree(Evaluator &evaluator, Colour mover, std::shared_ptr<MemoryAccount> memory,
               const std::function<bool(int)> &isAllowed);

    /// Before any playout: takes what an earlier tree has below those moves, which lead from its root to this one.
    void inherit(SearchTree &earlier, const Moves &moves);
    void runPlayout();
    /// By first move, in the evaluator's order.
    const std::vector<Score> &scores() const { return m_scores; }
    /// That first move, and then those that were tried most.
    std::vector<int> lineAfter(std::size_t first) const;

private:
    /// A move, with its results for the player who makes it.
    struct Node {
        int move = 0;
        float prior = 0;
        float visits = 0;
        float worth = 0; ///< Added up. See Evaluator::worthOf().
        float wins = 0;
        float leads = 0; ///< Black's.
        /// Over the playouts in which the player made this move at any later time.
        float laterVisits = 0;
        float laterWorth = 0;
        std::vector<Node> children;

        float promise() const;
        std::size_t bytesBelow() const;
    };

    /// How a playout has ended, for Black.
    struct Result {
        float lead;
        float worth;

        float worthTo(Colour colour) const { return colour == Colour::Black ? worth : 1 - worth; }
    };

    /// Plays on from `node`, where it is `mover`'s turn.
    Result visit(Node &node, Colour mover);
    Result visitBestChild(Node &node, Colour mover);
    void expand(Node &node, Colour mover);

    Evaluator &m_evaluator;
    Colour m_mover;
    Evaluator::Played m_played;
    MemoryLease m_lease;
    Node m_root;
    std::vector<Score> m_scores;
};

} // namespace liberty
