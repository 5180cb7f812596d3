#include "core/cgt/Comparer.h"

namespace liberty::cgt {
namespace {

constexpr std::uint64_t answerBit = 1;

std::uint64_t packedPair(Game g, Game h)
{
    return std::uint64_t{idOf(g)} << 32 | idOf(h) << 1;
}

} // namespace

Comparer::Comparer(const GameStore &store, Meter &meter)
    : m_store(store), m_meter(meter), m_lease(meter.budget().memory()), m_cache(1024)
{
}

std::uint64_t &Comparer::slotOf(std::uint64_t pair)
{
    return m_cache[(pair * 0x9e3779b97f4a7c15) >> std::countl_zero(m_cache.size() - 1)];
}

bool Comparer::lessOrEqualByOptions(Game g, Game h)
{
    // G <= H is the same question as -H <= -G.
    const std::uint64_t pair = std::min(packedPair(g, h), packedPair(m_store.negative(h), m_store.negative(g)));
    if (const std::uint64_t entry = slotOf(pair); (entry & ~answerBit) == pair)
        return (entry & answerBit) != 0;

    m_meter.tick();
    const bool holds = std::ranges::none_of(m_store.left(g), [&](Game option) { return lessOrEqual(h, option); }) &&
                       std::ranges::none_of(m_store.right(h), [&](Game option) { return lessOrEqual(option, g); });
    if (++m_insertions > m_cache.size())
        growCache();
    slotOf(pair) = pair | (holds ? answerBit : 0);
    return holds;
}

void Comparer::growCache()
{
    m_insertions = 0;
    const std::size_t held = m_lease.bytes();
    const std::size_t wanted = 2 * m_cache.size() * sizeof(std::uint64_t);
    // A small cache only costs time, so it leaves most of the cap to the store.
    if (wanted > m_lease.account().cap() / 8 || !m_lease.tryDraw(wanted))
        return;
    for (const std::uint64_t entry : std::exchange(m_cache, std::vector<std::uint64_t>(2 * m_cache.size())))
        if (entry != 0)
            slotOf(entry & ~answerBit) = entry;
    m_lease.release(held);
}

} // namespace liberty::cgt
