#include "core/cgt/Slabs.h"

#include <algorithm>
#include <bit>
#include <utility>

namespace liberty::cgt {
namespace {

constexpr std::size_t smallestSlab = megabyte / 8;
constexpr std::size_t largestSlab = 8 * megabyte;
constexpr std::size_t hugePage = 2 * megabyte;

} // namespace

Slabs::Slabs(std::shared_ptr<MemoryAccount> memory)
    : m_lease(std::move(memory)),
      m_free(static_cast<std::byte *>(m_slabs.emplace_back(smallestSlab).data()), smallestSlab)
{
}

void *Slabs::takeBytes(std::size_t bytes, std::size_t alignment)
{
    const std::scoped_lock lock(m_mutex);
    // Slabs end on a page, so it is the size of the free rest that tells how its start is aligned.
    m_free = m_free.subspan(m_free.size() % alignment);
    if (bytes > m_free.size()) {
        const std::size_t inProportion = std::min(m_lease.bytes(), m_lease.account().cap() / 32);
        const std::size_t slabBytes = std::bit_floor(std::clamp(inProportion, smallestSlab, largestSlab));
        if (bytes > slabBytes / 4)
            return newSlab(bytes).data();
        m_free = newSlab(slabBytes);
    }
    return std::exchange(m_free, m_free.subspan(bytes)).data();
}

std::span<std::byte> Slabs::newSlab(std::size_t bytes)
{
    m_lease.draw(bytes);
    // The system backs only aligned stretches with huge pages. The slack is never touched, and so costs nothing.
    const std::size_t slack = bytes < hugePage ? 0 : hugePage;
    std::size_t space = bytes + slack;
    void *start = m_slabs.emplace_back(space).data();
    std::align(std::max<std::size_t>(slack, 1), bytes, start, space);
    return {static_cast<std::byte *>(start), bytes};
}

} // namespace liberty::cgt
