#pragma once

#include "core/games/nogo/solver/Children.h"
#include "core/games/nogo/solver/TranspositionTable.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace liberty::nogo::solver {

/// Lists the moves of a node that are still in doubt, and says how promising each is. For one thread.
template <class Tree>
class MoveLister {
public:
    /// The meter, if there is one, counts the nodes that it looks ahead to.
    MoveLister(Tree &tree, const TranspositionTable &table, std::uint64_t seed, Meter *meter = nullptr)
        : m_tree(tree), m_table(table), m_seed(seed), m_meter(meter)
    {
    }

    /// True if a move wins at once, which is then the only child.
    bool list(int depth)
    {
        if (listQuickly(depth))
            return true;
        if constexpr (requires { m_tree.isLarge(depth); })
            if (m_tree.isLarge(depth) && childrenAt(depth).size() > 1) [[unlikely]] {
                m_tree.advise(depth, childrenAt(depth));
                lookAhead(depth);
            }
        return false;
    }

    Children &childrenAt(int depth) { return *m_children[depth]; }

private:
    bool listQuickly(int depth)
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

    /// Among the best few moves, favours those that leave the least to prove.
    void lookAhead(int depth)
    {
        constexpr std::size_t mostRivals = 4;
        constexpr float widestGap = 2.5F;
        constexpr float hopelessScore = -3; // If every move loses, their order hardly matters.
        constexpr float weightOfCost = 4;
        const std::span<Child> children = childrenAt(depth).distinctBestFirst();
        const float best = children.front().score;
        const auto closeCount = static_cast<std::size_t>(
            std::ranges::count_if(children, [&](const Child &child) { return child.score >= best - widestGap; }));
        if (best < hopelessScore || closeCount < 2)
            return;
        const std::span<Child> rivals = children.first(std::min(closeCount, mostRivals));
        float least = std::numeric_limits<float>::max();
        for (Child &rival : rivals) {
            const float penalty = weightOfCost * std::log(costOfProving(depth, rival));
            rival.score -= penalty;
            least = std::min(least, penalty);
        }
        for (Child &rival : rivals)
            rival.score += least;
    }

    /// A guess. Each reply that the table and the bounds leave open counts, and more so the worse its best answer
    /// looks.
    float costOfProving(int depth, const Child &child)
    {
        constexpr float refuted = 1e6F;
        if (listAfter(depth, child))
            return refuted;
        float cost = 0.1F;
        for (const Child &reply : childrenAt(depth + 1).distinctBestFirst()) {
            if (listAfter(depth + 1, reply))
                continue;
            const std::span<Child> answers = childrenAt(depth + 2).all();
            if (answers.empty())
                return refuted;
            cost += std::exp(-0.3F * std::ranges::max(answers, {}, &Child::score).score);
        }
        return cost;
    }

    bool listAfter(int depth, const Child &child)
    {
        if (m_meter)
            m_meter->tick();
        m_tree.descend(depth, child);
        return listQuickly(depth + 1);
    }

    Tree &m_tree;
    const TranspositionTable &m_table;
    std::uint64_t m_seed;
    Meter *m_meter;
    std::vector<std::unique_ptr<Children>> m_children;
};

} // namespace liberty::nogo::solver
