#include "core/cgt/SharedIndex.h"

#include <algorithm>

namespace liberty::cgt {

void SharedIndex::Table::put(std::uint64_t slot) const
{
    std::size_t place = home(slot >> 32);
    while (words[place].load(std::memory_order_relaxed) != 0)
        place = after(place);
    words[place].store(slot, std::memory_order_release);
}

void SharedIndex::makeRoom(Slabs &slabs)
{
    const Table &old = *m_table;
    if (m_count < old.size * 3 / 4)
        return;
    const std::size_t size = std::max<std::size_t>(2 * old.size, 32);
    Table &grown = *slabs.take<Table>(1);
    grown = {slabs.take<std::atomic<std::uint64_t>>(size), size};
    for (const std::atomic<std::uint64_t> &slot : std::span(old.words, old.size))
        if (slot != 0)
            grown.put(slot);
    m_table = &grown;
}

void SharedIndex::add(std::uint32_t hash, std::uint32_t entry)
{
    m_table.load()->put(tagOf(hash) << 32 | entry);
    ++m_count;
}

} // namespace liberty::cgt
