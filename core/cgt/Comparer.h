#pragma once

#include "core/cgt/GameStore.h"
#include "core/work/Budget.h"

namespace liberty::cgt {

/// G <= H, where the cuts alone decide it. They always do if G or H is a number.
inline std::optional<bool> lessOrEqualByCuts(const Cuts &g, const Cuts &h)
{
    if (g.left > h.left || g.right > h.right)
        return false;
    if (g.left < h.right)
        return true;
    return std::nullopt;
}

/// The partial order of games, with a cache of past comparisons. For one thread.
class Comparer {
public:
    Comparer(const GameStore &store, Meter &meter);

    bool lessOrEqual(Game g, Game h)
    {
        if (g == h)
            return true;
        const std::optional<bool> quick = lessOrEqualByCuts(m_store.cuts(g), m_store.cuts(h));
        return quick ? *quick : lessOrEqualByOptions(g, h);
    }

private:
    bool lessOrEqualByOptions(Game g, Game h);
    std::uint64_t &slotOf(std::uint64_t pair);
    void growCache();

    const GameStore &m_store;
    Meter &m_meter;
    MemoryLease m_lease;
    /// Each entry is both handles and the answer, so a hit is exact. A newer entry replaces an older one.
    std::vector<std::uint64_t> m_cache;
    std::size_t m_insertions = 0;
};

} // namespace liberty::cgt
