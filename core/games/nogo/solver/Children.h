#pragma once

#include "core/games/nogo/solver/Key.h"

#include <algorithm>
#include <span>
#include <vector>

namespace liberty::nogo::solver {

/// A position one move on, as a tree describes it to the search.
struct Child {
    Key key;
    float score; ///< How good it looks to the player who moves into it, as the logarithm of the odds of a win.
    std::int16_t spare;
    std::uint16_t index; ///< What the tree knows it by.
};

/// The children of one node that are still to be settled. The storage is kept from node to node.
class Children {
public:
    void clear(std::size_t capacity)
    {
        if (m_slots.size() < capacity) [[unlikely]]
            m_slots.resize(capacity);
        m_count = 0;
    }
    void add(const Child &child) { addIf(true, child); }
    /// Without a branch, since the processor cannot guess these.
    void addIf(bool isWanted, const Child &child)
    {
        m_slots[m_count] = child;
        m_count += isWanted ? 1 : 0;
    }
    void keepOnly(Child child)
    {
        m_count = 0;
        add(child);
    }
    void truncate(std::size_t count) { m_count = count; }

    std::span<Child> all() { return {m_slots.data(), m_count}; }
    /// Sorts them, and keeps one of any that are the same position, as mirror images are.
    std::span<Child> distinctBestFirst()
    {
        const std::span<Child> sorted = all();
        std::ranges::stable_sort(sorted, std::greater(), &Child::score);
        m_count = 0;
        for (const Child child : sorted) {
            const auto isTwin = [&](const Child &kept) { return kept.key == child.key && kept.spare == child.spare; };
            addIf(std::ranges::none_of(all(), isTwin), child);
        }
        return all();
    }
    std::size_t size() const { return m_count; }

private:
    std::vector<Child> m_slots;
    std::size_t m_count = 0;
};

/// Most nodes need only their first child, so this beats sorting.
inline void bringBestToFront(std::span<Child> children)
{
    std::size_t best = 0;
    float bestScore = children.front().score;
    for (std::size_t index = 1; index < children.size(); ++index) {
        best = children[index].score > bestScore ? index : best;
        bestScore = std::max(bestScore, children[index].score);
    }
    std::swap(children.front(), children[best]);
}

} // namespace liberty::nogo::solver
