#pragma once

#include "core/play/Search.h"
#include "core/rules/SearchTree.h"

namespace liberty {

/// By trial games. Each thread grows a tree of its own, and their scores are added. The same seed gives the same
/// search.
class TreeSearch : public Search {
public:
    explicit TreeSearch(std::shared_ptr<MemoryAccount> memory) : m_memory(std::move(memory)) {}

    void turnTo(const Game &game, std::uint64_t seed, int threads) override;
    int run(int thread) override;
    std::vector<Tally> tallies(int thread) override;
    std::uint64_t firstLook() const override { return 500; }

private:
    struct Tree {
        Game game;
        std::unique_ptr<Evaluator> evaluator;
        SearchTree tree;
        bool isCurrent = true;

        Tree(Game start, std::uint64_t seed, std::shared_ptr<MemoryAccount> memory);
        void inherit(Tree &earlier);
    };

    Tree &treeOf(int thread);

    std::shared_ptr<MemoryAccount> m_memory;
    std::optional<Game> m_game;
    std::uint64_t m_seed = 0;
    std::vector<std::unique_ptr<Tree>> m_trees;
    /// As each thread last reported them, in the evaluator's order.
    std::vector<std::vector<SearchTree::Score>> m_scores;
    std::vector<Moves> m_lines;
};

} // namespace liberty
