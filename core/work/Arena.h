#pragma once

#include "core/work/Memory.h"

#include <algorithm>
#include <span>
#include <vector>

namespace liberty {

/// Keeps many short arrays at fixed addresses, in blocks paid for by a lease. Not thread-safe.
template <class Item>
class Arena {
public:
    explicit Arena(MemoryLease &lease) : m_lease(lease) {}

    std::span<const Item> keep(std::span<const Item> items)
    {
        if (items.size() > m_free.size()) {
            const std::size_t count = std::max(items.size(), m_blockBytes / sizeof(Item));
            m_lease.draw(count * sizeof(Item));
            m_free = {m_blocks.emplace_back(count)};
            m_blockBytes = std::min(2 * m_blockBytes, megabyte);
        }
        const std::span<Item> kept = m_free.first(items.size());
        std::ranges::copy(items, kept.begin());
        m_free = m_free.subspan(items.size());
        return kept;
    }

private:
    MemoryLease &m_lease;
    std::vector<std::vector<Item>> m_blocks;
    std::span<Item> m_free;
    std::size_t m_blockBytes = 1024;
};

} // namespace liberty
