#include "core/longgame/tiny/BorderCounts.h"

#include "core/portable/Integers.h"

#include <algorithm>
#include <bit>

namespace liberty::longgame::tiny {
namespace {

static_assert(GMP_NUMB_BITS == 64, "A record starts with the key of its state, in one limb.");

constexpr std::array borderCells{Cell::Empty, Cell::Black, Cell::White};

/// The colours of some rows. As in a BorderState, the first stone is black.
struct Colouring {
    unsigned stones = 0;
    unsigned white = 0;

    /// Each has an index below 3^rows, with one ternary digit for each row.
    static Colouring at(std::size_t index)
    {
        Colouring colouring;
        for (unsigned row = 1; index > 0; index /= 3, row <<= 1) {
            colouring.stones |= index % 3 > 0 ? row : 0;
            colouring.white |= index % 3 > 1 ? row : 0;
        }
        return colouring;
    }

    std::size_t index() const
    {
        std::size_t index = 0;
        for (int row = static_cast<int>(std::bit_width(stones)) - 1; row >= 0; --row)
            index = 3 * index + (stones >> row & 1) + (white >> row & 1);
        return index;
    }

    bool startsWhite() const { return (white & stones & -stones) != 0; }

    /// With `cell` in a row that was empty.
    Colouring with(unsigned row, Cell cell) const
    {
        Colouring result{stones | (cell == Cell::Empty ? 0 : row), white | (cell == Cell::White ? row : 0)};
        if (result.startsWhite())
            result.white ^= result.stones;
        return result;
    }
};

} // namespace

/// One thread's scratch space for adding up the counts of equal states.
class BorderCounts::Merger {
public:
    explicit Merger(BorderCounts &counts)
        : m_counts(counts),
          m_row(counts.m_points % counts.m_height),
          m_rowBit((1U << m_row) & ((1U << counts.m_bucketRows) - 1)),
          m_oldWidth(widthAfter(counts.m_points)),
          m_width(widthAfter(counts.m_points + 1)),
          m_meter(counts.m_budget),
          m_lease(counts.m_budget.memory())
    {
    }

    /// Each group is named by its bucket that has the row of the new point empty. Other indexes are passed over.
    void rebuildGroup(std::size_t index)
    {
        m_meter.tick();
        const Colouring others = Colouring::at(index);
        if (others.startsWhite() || (others.stones & m_rowBit) != 0)
            return;
        // Those with an empty point in that row, with a black stone and with a white one. They need not differ.
        std::array<Bucket *, borderCells.size()> group{};
        Bucket old;
        for (std::size_t member = 0; member < group.size(); ++member) {
            group[member] = &m_counts.m_buckets[others.with(m_rowBit, borderCells[member]).index()];
            old.splice(old.end(), *group[member]);
        }
        if (old.empty())
            return;
        prepare(borderCells.size() * old.size() * (old.front().limbs.size() / (m_oldWidth + 1)));
        for (const Block &block : old)
            extend(block);

        const unsigned rows = (1U << m_counts.m_bucketRows) - 1;
        for (std::size_t at = 1; at < m_end; at += m_width + 1) {
            const BorderState state = BorderState::fromKey(m_records[at]);
            const std::size_t colour = (state.whiteStones() & rows) == others.white ? 1 : 2;
            append(*group[(state.stones() & m_rowBit) == 0 ? 0 : colour], &m_records[at], old);
        }
        const std::scoped_lock lock(m_counts.m_spareMutex);
        m_counts.m_spareBlocks.splice(m_counts.m_spareBlocks.end(), old);
    }

private:
    void prepare(std::size_t mostStates)
    {
        m_slotCount = 2 * mostStates;
        if (m_slotCount > m_slots.size()) {
            const std::size_t limbs = 1 + mostStates * (m_width + 1);
            m_slots = std::vector<std::uint32_t>();
            m_records = std::vector<mp_limb_t>();
            m_lease.release(m_lease.bytes());
            m_lease.draw(m_slotCount * sizeof(std::uint32_t) + limbs * sizeof(mp_limb_t));
            m_slots.resize(m_slotCount);
            m_records.resize(limbs);
        }
        std::fill_n(m_slots.begin(), m_slotCount, 0);
        m_end = 1;
    }

    void extend(const Block &block)
    {
        const bool isFirstColumn = m_counts.m_points < m_counts.m_height;
        for (std::size_t at = 0; at < block.size; at += m_oldWidth + 1) {
            m_meter.tick();
            const BorderState state = BorderState::fromKey(block.limbs[at]);
            for (const Cell cell : borderCells)
                if (const auto next = state.extended(m_row, isFirstColumn, cell))
                    add(next->key(), &block.limbs[at + 1]);
        }
    }

    void add(std::uint64_t key, const mp_limb_t *count)
    {
        std::size_t slot = highProduct(key * 0x9e3779b97f4a7c15, m_slotCount);
        while (m_slots[slot] != 0 && m_records[m_slots[slot]] != key)
            slot = slot + 1 == m_slotCount ? 0 : slot + 1;
        if (m_slots[slot] != 0) {
            mp_limb_t *sum = &m_records[m_slots[slot] + 1];
            mpn_add(sum, sum, static_cast<mp_size_t>(m_width), count, static_cast<mp_size_t>(m_oldWidth));
            return;
        }
        m_slots[slot] = static_cast<std::uint32_t>(m_end);
        m_records[m_end] = key;
        m_records[m_end + m_width] = 0;
        std::copy_n(count, m_oldWidth, &m_records[m_end + 1]);
        m_end += m_width + 1;
    }

    void append(Bucket &bucket, const mp_limb_t *record, Bucket &spareBlocks)
    {
        if (bucket.empty() || bucket.back().size + m_width + 1 > bucket.back().limbs.size()) {
            if (spareBlocks.empty())
                m_counts.lengthen(spareBlocks);
            bucket.splice(bucket.end(), spareBlocks, spareBlocks.begin());
            bucket.back().size = 0;
        }
        Block &block = bucket.back();
        std::copy_n(record, m_width + 1, &block.limbs[block.size]);
        block.size += m_width + 1;
    }

    BorderCounts &m_counts;
    int m_row;
    unsigned m_rowBit; ///< 0 if the buckets ignore that row.
    std::size_t m_oldWidth;
    std::size_t m_width;
    Meter m_meter;
    MemoryLease m_lease;
    std::vector<std::uint32_t> m_slots; ///< A hash table of places in m_records, where 0 is none.
    std::size_t m_slotCount = 0;
    std::vector<mp_limb_t> m_records;
    std::size_t m_end = 1;
};

BorderCounts::BorderCounts(int height, const Budget &budget)
    : m_height(height), m_bucketRows(height - 1), m_budget(budget), m_lease(budget.memory())
{
    const std::size_t buckets = Colouring{(1U << m_bucketRows) - 1, (1U << m_bucketRows) - 1}.index() + 1;
    m_lease.draw(buckets * sizeof(Bucket));
    m_buckets.resize(buckets);
    lengthen(m_buckets.front());
    m_buckets.front().back() = {{BorderState().key(), 1}, 2};
}

void BorderCounts::lengthen(Bucket &bucket)
{
    const std::scoped_lock lock(m_spareMutex);
    if (m_spareBlocks.empty()) {
        m_lease.draw(sizeof(Block) + 4 * sizeof(void *));
        m_spareBlocks.emplace_back();
    }
    bucket.splice(bucket.end(), m_spareBlocks, m_spareBlocks.begin());
}

std::size_t BorderCounts::widthAfter(int points)
{
    return points * 8 / 5 / GMP_NUMB_BITS + 1; // 3^5 < 2^8
}

void BorderCounts::addPoint()
{
    constexpr std::size_t batch = 81;
    std::atomic<std::size_t> next = 0;
    runInParallel(m_budget, [&] {
        Merger merger(*this);
        for (std::size_t first = next.fetch_add(batch); first < m_buckets.size(); first = next.fetch_add(batch))
            for (std::size_t index = first; index < std::min(first + batch, m_buckets.size()); ++index)
                merger.rebuildGroup(index);
    });
    ++m_points;
    m_budget.check();
}

mpz_class BorderCounts::finished() const
{
    const std::size_t width = widthAfter(m_points);
    mpz_class sum;
    for (const Bucket &bucket : m_buckets)
        for (const Block &block : bucket)
            for (std::size_t at = 0; at < block.size; at += width + 1)
                if (!BorderState::fromKey(block.limbs[at]).hasNeedyStone()) {
                    mpz_t view;
                    mpz_add(sum.get_mpz_t(), sum.get_mpz_t(),
                            mpz_roinit_n(view, &block.limbs[at + 1], static_cast<mp_size_t>(width)));
                }
    return sum;
}

} // namespace liberty::longgame::tiny
