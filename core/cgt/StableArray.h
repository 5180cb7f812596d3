#pragma once

#include "core/cgt/Slabs.h"

#include <algorithm>

namespace liberty::cgt {

/// An array that grows by blocks, so that no item ever moves. One thread at a time may grow it while any others read.
template <class Item, std::size_t blockSize>
class StableArray {
public:
    Item &operator[](std::size_t index) const
    {
        return m_blocks.load(std::memory_order_acquire)[index / blockSize].items[index % blockSize];
    }

    /// New items are zero.
    void growTo(std::size_t size, Slabs &slabs)
    {
        for (; m_blockCount * blockSize < size; ++m_blockCount) {
            if (m_blockCount == m_blockCapacity) {
                const std::size_t capacity = 2 * m_blockCapacity + 8;
                auto *blocks = slabs.take<Block>(capacity);
                std::copy_n(m_blocks.load(), m_blockCount, blocks);
                m_blocks = blocks;
                m_blockCapacity = capacity;
            }
            m_blocks.load()[m_blockCount].items = slabs.take<Item>(blockSize);
        }
    }

private:
    struct Block {
        Item *items;
    };

    std::atomic<Block *> m_blocks = nullptr;
    std::size_t m_blockCount = 0;
    std::size_t m_blockCapacity = 0;
};

} // namespace liberty::cgt
