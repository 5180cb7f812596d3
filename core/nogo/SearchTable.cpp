#include "core/nogo/SearchTable.h"

#include <algorithm>
#include <bit>

namespace liberty::nogo {

SearchTable::SearchTable(Budget budget) : m_budget(std::move(budget)), m_lease(m_budget.memory())
{
    allocate(1024);
}

void SearchTable::allocate(std::size_t bucketCount)
{
    m_pages = std::make_unique<ZeroedPages>(bucketCount * sizeof(Bucket));
    m_buckets = {static_cast<Bucket *>(m_pages->data()), bucketCount};
    m_insertionsBeforeGrowth = 2 * bucketCount;
}

void SearchTable::insert(SearchKey key, bool moverWins, std::uint64_t nodesSpent)
{
    place({key.low, (key.high & ~dataMask) | std::bit_width(nodesSpent + 1) << 1 | (moverWins ? winBit : 0)});
    if (--m_insertionsBeforeGrowth == 0)
        grow();
}

void SearchTable::place(const Entry &entry)
{
    auto &entries = bucketOf({entry.low, entry.high}).entries;
    *std::ranges::min_element(entries, {}, [](const Entry &held) { return held.high & dataMask; }) = entry;
}

void SearchTable::grow()
{
    const std::span<const Bucket> old = m_buckets;
    const std::size_t held = m_lease.bytes();
    m_insertionsBeforeGrowth = 2 * old.size();
    const std::size_t count = (old.size_bytes() < 256 * megabyte ? 4 : 2) * old.size();
    if (!m_lease.tryDraw(count * sizeof(Bucket)))
        return;
    const std::unique_ptr<ZeroedPages> oldPages = std::move(m_pages);
    allocate(count);
    for (std::size_t index = 0; index < old.size(); ++index) {
        if (index % 65536 == 0)
            m_budget.check();
        for (const Entry &entry : old[index].entries)
            if (entry.high != 0)
                place(entry);
    }
    m_lease.release(held);
}

} // namespace liberty::nogo
