#pragma once

#include "core/board/Point.h"
#include "core/nogo/solver/Core.h"

#include <algorithm>
#include <cmath>

namespace liberty::nogo::solver {

/// Which points have lately won, where they could be played: for each colour, and after each of its own last moves.
/// A winner who keeps to the same points meets the same positions again, and the table has those.
template <class Word>
class History {
public:
    /// Stands for any move that plays no stone.
    static constexpr int offGraph = bitsIn<Word>;

    /// What applies at one node.
    class View {
    public:
        float bonus(int bit) const { return 1.5F * m_anywhere[bit] + 3 * m_following[bit]; }

        /// How far a win that took this much work moves the records.
        static float stepFor(std::uint64_t nodes)
        {
            return std::min(0.005F * std::sqrt(static_cast<float>(nodes)), 0.5F);
        }
        void learn(int bit, bool won, float step) const
        {
            for (float *share : {&m_anywhere[bit], &m_following[bit]})
                *share += step * ((won ? 1.0F : 0.0F) - *share);
        }

    private:
        friend History;
        View(float *anywhere, float *following) : m_anywhere(anywhere), m_following(following) {}

        float *m_anywhere;
        float *m_following;
    };

    View of(Colour mover, int lastOwnBit) { return {m_anywhere[mover].data(), m_following[mover][lastOwnBit].data()}; }

private:
    using Shares = std::array<float, offGraph + 1>;
    ByColour<Shares> m_anywhere;
    ByColour<std::array<Shares, offGraph + 1>> m_following;
};

} // namespace liberty::nogo::solver
