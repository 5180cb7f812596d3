#pragma once

#include "core/games/nogo/solver/Children.h"
#include "core/games/nogo/solver/TranspositionTable.h"

#include <algorithm>

namespace liberty::nogo::solver {

/// Lists the moves of a node that are still in doubt, and says how promising each is. For one thread.
template <class Tree>
class MoveLister {
public:
    MoveLister(Tree &tree, const TranspositionTable &table, std::uint64_t seed)
        : m_tree(tree), m_table(table), m_seed(seed)
    {
    }

    /// True if a move wins at once, which is then the only child.
    bool list(int depth)
    {
        while (std::ssize(m_children) <= depth) [[unlikely]]
            m_children.push_back(std::make_unique<Children>());
        Children &children = childrenAt(depth);
        if (m_tree.expand(depth, children))
            return true;
        const std::span<Child> all = children.all();
        for (const Child &child : all)
            m_table.prefetch(child.key);
        children.truncate(0);
        for (const Child child : all) {
            const std::optional<bool> replyWins = m_table.find(child.key, child.spare);
            if (replyWins == false) {
                children.keepOnly(child);
                return true;
            }
            children.addIf(replyWins != true, child);
        }
        if (children.size() > 1) {
            m_tree.rate(depth, children);
            if (m_seed != 0) [[unlikely]]
                for (Child &child : children.all())
                    child.score += static_cast<float>(child.key.high >> 56) / 1024;
        }
        return false;
    }

    Children &childrenAt(int depth) { return *m_children[depth]; }

private:
    Tree &m_tree;
    const TranspositionTable &m_table;
    std::uint64_t m_seed;
    std::vector<std::unique_ptr<Children>> m_children;
};

} // namespace liberty::nogo::solver
