#include "core/play/TreeSearch.h"

namespace liberty {

TreeSearch::Tree::Tree(Game start, std::uint64_t seed, std::shared_ptr<MemoryAccount> memory)
    : game(std::move(start)),
      evaluator(game.rules().evaluator(game, seed)),
      tree(*evaluator, game.toMove(), std::move(memory),
           [this](int move) { return game.isLegal(evaluator->moveOf(game.toMove(), move)); })
{
}

/// If the earlier tree's turn was this one, or one of the two before it.
void TreeSearch::Tree::inherit(Tree &earlier)
{
    Moves since;
    for (Game past = game; past.position() != earlier.game.position() || past.toMove() != earlier.game.toMove();
         past.undo()) {
        if (since.size() == 2 || !past.lastMove())
            return;
        since.insert(since.begin(), *past.lastMove());
    }
    if (earlier.game.toMove() == (since.size() == 1 ? opponent(game.toMove()) : game.toMove()))
        tree.inherit(earlier.tree, since);
}

void TreeSearch::turnTo(const Game &game, std::uint64_t seed, int threads)
{
    m_game = game;
    m_seed = seed;
    m_trees.resize(threads);
    for (const std::unique_ptr<Tree> &tree : m_trees)
        if (tree)
            tree->isCurrent = false;
    m_scores.assign(threads, {});
    m_lines.clear();
}

TreeSearch::Tree &TreeSearch::treeOf(int thread)
{
    constexpr std::uint64_t seedSpacing = 0x9e3779b97f4a7c15;
    std::unique_ptr<Tree> &tree = m_trees[thread];
    if (!tree || !tree->isCurrent) {
        auto fresh = std::make_unique<Tree>(*m_game, m_seed + thread * seedSpacing, m_memory);
        if (tree)
            fresh->inherit(*tree);
        tree = std::move(fresh);
    }
    return *tree;
}

int TreeSearch::run(int thread)
{
    treeOf(thread).tree.runPlayout();
    return 1;
}

std::vector<Tally> TreeSearch::tallies(int thread)
{
    Tree &own = treeOf(thread);
    m_scores[thread] = own.tree.scores();
    m_lines.resize(own.tree.scores().size());
    std::vector<Tally> all;
    for (Moves &line : m_lines) {
        if (Moves latest = legalStartOf(own.tree.lineAfter(all.size()), *own.evaluator, own.game);
            latest.size() >= line.size())
            line = std::move(latest);
        SearchTree::Score sum;
        for (const std::vector<SearchTree::Score> &scores : m_scores)
            if (!scores.empty()) {
                sum.playouts += scores[all.size()].playouts;
                sum.wins += scores[all.size()].wins;
                sum.leads += scores[all.size()].leads;
            }
        // One win and one loss are added, so that a handful of playouts never looks certain.
        const auto playouts = static_cast<double>(sum.playouts);
        const auto wins = static_cast<double>(sum.wins);
        all.push_back({line, sum.playouts, (wins + 1) / (playouts + 2), sum.leads / std::max(playouts, 1.0), wins});
    }
    return all;
}

} // namespace liberty
