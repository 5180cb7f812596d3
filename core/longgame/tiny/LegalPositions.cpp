#include "core/longgame/tiny/LegalPositions.h"

#include "core/longgame/tiny/BorderState.h"
#include "core/longgame/tiny/GameGraph.h"

#include <absl/container/flat_hash_map.h>

#include <cassert>

namespace liberty::longgame::tiny {
namespace {

/// A count for each border state. The counts share one width and one array, since a GMP integer each would cost an
/// allocation each.
class StateCounts {
public:
    explicit StateCounts(const Budget &budget) : m_lease(budget.memory()) {}

    /// Empties the table, and makes its counts wide enough for 3^points.
    void reset(int points)
    {
        m_width = points * 8 / 5 / GMP_NUMB_BITS + 1;
        const std::size_t buckets = m_indexOf.capacity();
        m_indexOf.clear();
        m_indexOf.rehash(buckets);
        m_records.clear();
    }

    std::size_t size() const { return m_indexOf.size(); }
    BorderState state(std::size_t index) const { return BorderState::fromKey(*record(index)); }
    std::span<const mp_limb_t> count(std::size_t index) const { return {record(index) + 1, m_width}; }

    void add(BorderState state, std::span<const mp_limb_t> count)
    {
        m_lease.makeRoom(m_indexOf);
        const auto [entry, isNew] = m_indexOf.try_emplace(state.key(), m_records.size());
        if (isNew)
            append(state);
        mp_limb_t *sum = &m_records[entry->second + 1];
        mpn_add(sum, sum, static_cast<mp_size_t>(m_width), count.data(), std::ssize(count));
    }

private:
    static_assert(GMP_NUMB_BITS == 64, "A record starts with the key of its state, in one limb.");
    const mp_limb_t *record(std::size_t index) const { return &m_records[index * (m_width + 1)]; }

    void append(BorderState state)
    {
        const std::size_t needed = m_records.size() + m_width + 1;
        if (const std::size_t capacity = m_records.capacity(); needed > capacity) {
            const std::size_t grown = needed + needed / 2;
            m_lease.draw(grown * sizeof(mp_limb_t));
            m_records.reserve(grown);
            m_lease.release(capacity * sizeof(mp_limb_t));
        }
        m_records.push_back(state.key());
        m_records.resize(needed);
    }

    MemoryLease m_lease;
    absl::flat_hash_map<std::uint64_t, std::size_t> m_indexOf;
    std::vector<mp_limb_t> m_records;
    std::size_t m_width = 1;
};

mpz_class sumOfFinishedBoards(const StateCounts &counts)
{
    mpz_class sum;
    for (std::size_t index = 0; index < counts.size(); ++index)
        if (!counts.state(index).hasNeedyStone()) {
            const std::span<const mp_limb_t> limbs = counts.count(index);
            mpz_t view;
            mpz_add(sum.get_mpz_t(), sum.get_mpz_t(), mpz_roinit_n(view, limbs.data(), std::ssize(limbs)));
        }
    return sum;
}

} // namespace

void countLegalPositionsByColumn(int height, int length, const Budget &budget,
                                 const std::function<void(int, const mpz_class &)> &report)
{
    if (height > BorderState::maxHeight)
        throw Interrupted(Interruption::TooLarge,
                          {translatable("tiny", "This count is out of reach: the shorter side has %1 points, and past "
                                                "%2 the border states fit in no memory."),
                           height, BorderState::maxHeight});
    Meter meter(budget);
    auto counts = std::make_unique<StateCounts>(budget);
    auto next = std::make_unique<StateCounts>(budget);
    counts->add({}, std::array<mp_limb_t, 1>{1});
    const int points = height * length;
    for (int point = 0; point < points; ++point) {
        budget.setSteps(point, points);
        next->reset(point + 1);
        for (std::size_t index = 0; index < counts->size(); ++index) {
            meter.tick();
            const BorderState state = counts->state(index);
            for (const Cell cell : {Cell::Empty, Cell::Black, Cell::White})
                if (const auto extended = state.extended(point % height, point < height, cell))
                    next->add(*extended, counts->count(index));
        }
        std::swap(counts, next);
        if ((point + 1) % height == 0)
            report((point + 1) / height, sumOfFinishedBoards(*counts));
    }
}

mpz_class countLegalPositions(int rows, int columns, const Budget &budget)
{
    mpz_class last;
    countLegalPositionsByColumn(std::min(rows, columns), std::max(rows, columns), budget,
                                [&](int, const mpz_class &count) { last = count; });
    return last;
}

mpz_class countLegalPositions(const Board &board, const Budget &budget)
{
    if (board.isGrid())
        return countLegalPositions(board.rows(), board.columns(), budget);
    assert(isCompleteGraph(board));
    mpz_class arrangements;
    mpz_ui_pow_ui(arrangements.get_mpz_t(), 3, board.pointCount());
    return arrangements - (mpz_class(1) << board.pointCount()); // Only the full boards lack a liberty.
}

} // namespace liberty::longgame::tiny
