#pragma once

#include "core/nogo/solver/Children.h"
#include "core/nogo/solver/Table.h"

#include <algorithm>
#include <deque>

namespace liberty::nogo::solver {

/// Lists the moves of a node that are still in doubt, and says how promising each is. Where a wrong choice would be
/// costly, it looks a few moves ahead first. For one thread.
template <class Tree>
class Scout {
public:
    Scout(Tree &tree, const Table &table, Meter &meter, std::uint64_t seed)
        : m_tree(tree), m_table(table), m_meter(meter), m_seed(seed)
    {
    }

    /// True if a move wins at once, which is then the only child.
    bool survey(int depth)
    {
        if (list(depth))
            return true;
        if (m_tree.size(depth) >= LOOK && childrenAt(depth).size() > 1)
            lookAhead(depth, std::min(LMAX, 1 + (m_tree.size(depth) - LOOK) / LSTEP));
        if (m_seed != 0) [[unlikely]]
            for (Child &child : childrenAt(depth).all())
                child.score += static_cast<float>(child.key.high >> 56) / 1024;
        return false;
    }

    Children &childrenAt(int depth) { return *m_children[depth]; }

    /// Brings the most promising of `children` to the front.
    static void pickBest(std::span<Child> children)
    {
        std::size_t best = 0;
        float bestScore = children.front().score;
        for (std::size_t index = 1; index < children.size(); ++index) {
            best = children[index].score > bestScore ? index : best;
            bestScore = std::max(bestScore, children[index].score);
        }
        std::swap(children.front(), children[best]);
    }

private:
    static constexpr float certain = 1000;

    bool list(int depth)
    {
        m_meter.tick();
        while (std::ssize(m_children) <= depth) [[unlikely]]
            m_children.push_back(std::make_unique<Children>());
        Children &children = childrenAt(depth);
        if (m_tree.expand(depth, children))
            return true;
        if (PRE)
            for (const Child &child : children.all())
                m_table.prefetch(child.key);
        // The table's answers are on their way meanwhile.
        if (!LATE && children.size() > 0)
            m_tree.rate(depth, children);
        const std::span<const Child> all = children.all();
        children.truncate(0);
        for (const Child child : all) {
            const std::optional<bool> replyWins = m_table.find(child.key, child.spare);
            if (replyWins == false && ETC) {
                children.keepOnly(child);
                return true;
            }
            children.addIf(replyWins != true, child);
        }
        if (LATE && (children.size() > 1 || (children.size() == 1 && m_tree.size(depth) > 7)))
            m_tree.rate(depth, children);
        return false;
    }

    void lookAhead(int depth, int plies)
    {
        const std::span<Child> children = childrenAt(depth).all();
        float best = -certain;
        for (std::size_t index = 0; index < children.size(); ++index) {
            pickBest(children.subspan(index));
            Child &child = children[index];
            if (index == 0 && std::abs(child.score) > SURE)
                return;
            if (index >= 2 * std::size_t(LW)) {
                child.score = std::min(child.score, best - LM);
                continue;
            }
            m_tree.descend(depth, child);
            const float found = -outlook(depth + 1, plies, -certain, LM - best);
            best = std::max(best, found);
            child.score = found + LMIX * (child.score - found);
        }
    }

    /// Alpha-beta on the scores, over the most promising moves.
    float outlook(int depth, int plies, float alpha, float beta)
    {
        if (list(depth))
            return 20;
        const std::span<Child> children = childrenAt(depth).all();
        float best = -20;
        for (std::size_t index = 0; index < std::min<std::size_t>(children.size(), LW) && best < beta; ++index) {
            pickBest(children.subspan(index));
            if (plies == 1)
                return children.front().score;
            m_tree.descend(depth, children[index]);
            best = std::max(best, -outlook(depth + 1, plies - 1, -beta, -std::max(alpha, best)));
        }
        return best;
    }

    Tree &m_tree;
    const Table &m_table;
    Meter &m_meter;
    std::uint64_t m_seed;
    std::vector<std::unique_ptr<Children>> m_children;
};

} // namespace liberty::nogo::solver
