#include "core/cgt/ComparisonCache.h"

#include "core/work/Interrupted.h"

namespace liberty::cgt {

ComparisonCache::ComparisonCache(Slabs &slabs) : m_slabs(slabs), m_table(newTable(10)) {}

const ComparisonCache::Table *ComparisonCache::newTable(int sizeBits)
{
    auto *table = m_slabs.take<Table>(1);
    *table = {m_slabs.take<std::atomic<std::uint64_t>>(std::size_t{1} << sizeBits), sizeBits};
    return table;
}

void ComparisonCache::countInsertions(std::size_t count)
{
    const std::unique_lock lock(m_mutex, std::try_to_lock);
    if (!lock)
        return;
    const Table &old = *m_table;
    m_insertions += count;
    // A small cache only costs time, so it leaves most of the cap to the games, and a refusal to grow is no failure.
    if (m_insertions < old.size() / 2 || 2 * old.size() * sizeof(std::uint64_t) > m_slabs.lease().account().cap() / 16)
        return;
    m_insertions = 0;
    attempt([&] {
        const Table *grown = newTable(old.sizeBits + 1);
        for (const std::atomic<std::uint64_t> &slot : std::span(old.words, old.size()))
            if (const std::uint64_t bits = slot.load(std::memory_order_relaxed); bits != 0)
                grown->slotOf(bits & ~answerBit).store(bits, std::memory_order_relaxed);
        m_table = grown;
    });
}

} // namespace liberty::cgt
