#pragma once

#include "core/work/Budget.h"
#include "core/work/ZeroedPages.h"

#include <array>
#include <span>

namespace liberty::nogo {

/// A 128-bit hash of a position, of which the table keeps 120 bits. docs/methods.md gives the chance of a collision.
struct SearchKey {
    std::uint64_t low = 0;
    std::uint64_t high = 0;
    auto operator<=>(const SearchKey &) const = default;
};

/// Who wins the positions searched so far. It starts small and grows while the memory cap allows;
/// after that the entries that took the least work give way.
class SearchTable {
public:
    explicit SearchTable(Budget budget);

    void prefetch(SearchKey key) const { __builtin_prefetch(&bucketOf(key)); }

    /// Whether the player to move wins, if that is known.
    std::optional<bool> find(SearchKey key) const
    {
        for (const Entry &entry : bucketOf(key).entries)
            if (entry.low == key.low && (entry.high ^ key.high) <= dataMask)
                return (entry.high & winBit) != 0;
        return std::nullopt;
    }

    void insert(SearchKey key, bool moverWins, std::uint64_t nodesSpent);

private:
    /// The low byte of `high` holds the result and the logarithm of the work, which is 0 only in an empty entry.
    struct Entry {
        std::uint64_t low;
        std::uint64_t high;
    };
    struct alignas(64) Bucket {
        std::array<Entry, 4> entries;
    };
    static constexpr std::uint64_t winBit = 1;
    static constexpr std::uint64_t dataMask = 0xff;

    Bucket &bucketOf(SearchKey key) const { return m_buckets[key.low & (m_buckets.size() - 1)]; }
    void place(const Entry &entry);
    void allocate(std::size_t bucketCount);
    void grow();

    Budget m_budget;
    MemoryLease m_lease;
    std::unique_ptr<ZeroedPages> m_pages;
    std::span<Bucket> m_buckets;
    std::size_t m_insertionsBeforeGrowth = 0;
};

} // namespace liberty::nogo
