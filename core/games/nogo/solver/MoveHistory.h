#pragma once

#include "core/board/Point.h"
#include "core/games/nogo/solver/ReducedState.h"

#include <algorithm>
#include <cmath>
#include <mutex>

namespace liberty::nogo::solver {

/// Which points have lately won, where they could be played: for each colour, and after each of its own last moves.
/// A winner who keeps to the same points meets the same positions again, and the table has those.
template <class Word>
class MoveHistory {
    static constexpr std::size_t columns = bitsIn<Word> + 1;
    /// For each colour, a row for each last move, and one for any.
    static constexpr std::size_t rows = columns + 1;
    static constexpr int anywhere = columns;
    using Records = std::array<float, 2 * rows * columns>;

public:
    /// Stands for any move that plays no stone.
    static constexpr int noStone = bitsIn<Word>;

    /// What applies at one node.
    class View {
    public:
        float bonus(int bit) const { return 1.5F * m_anywhere[bit] + 2 * m_following[bit]; }

        /// How far a win that took this much work moves the records.
        static float stepFor(std::uint64_t nodes)
        {
            return std::min(0.0035F * std::sqrt(static_cast<float>(nodes)), 0.35F);
        }
        void learn(int bit, bool won, float step) const
        {
            for (float *share : {&m_anywhere[bit], &m_following[bit]})
                *share += step * ((won ? 1.0F : 0.0F) - *share);
        }

    private:
        friend MoveHistory;
        View(float *overall, float *following) : m_anywhere(overall), m_following(following) {}

        float *m_anywhere;
        float *m_following;
    };

    /// What the threads of one search have learnt together.
    struct Pool {
        std::mutex mutex;
        Records records{};
    };

    /// The pool must outlive it.
    explicit MoveHistory(Pool &pool) : m_pool(pool) {}

    View of(Colour mover, int lastOwnBit) { return {rowOf(mover, anywhere), rowOf(mover, lastOwnBit)}; }

    /// Threads that favour the same points share more positions. One copy for all would be fought over in the
    /// caches, so each keeps its own, and now and then adds what it has learnt to the pool.
    void shareIfDue()
    {
        if (++m_lessons % 64 != 0)
            return;
        const std::scoped_lock lock(m_pool.mutex);
        Records &pooled = m_pool.records;
        for (std::size_t index = 0; index < pooled.size(); ++index)
            pooled[index] = std::clamp(pooled[index] + m_records[index] - m_lastPooled[index], 0.0F, 1.0F);
        m_records = m_lastPooled = pooled;
    }

private:
    float *rowOf(Colour mover, int row) { return &m_records[((mover == Colour::Black ? 0 : rows) + row) * columns]; }

    Pool &m_pool;
    Records m_records{};
    Records m_lastPooled{};
    std::uint32_t m_lessons = 0;
};

} // namespace liberty::nogo::solver
