#pragma once

#include "core/games/nogo/solver/Kernel.h"
#include "core/games/nogo/solver/LaneFeatures.h"
#include "core/games/nogo/solver/LaneRules.h"

namespace liberty::nogo::solver {

/// Builds a Kernel for one kind of processor. Each step is flattened, so that it calls nothing that was compiled for
/// another.
template <class Isa, class Word>
class LaneKernel {
    using L = Lanes<Isa, Word>;
    using Sets = typename L::Sets;

public:
    static Kernel<Word> steps() { return {makeChildren, sort, rate, describe}; }

private:
    [[gnu::flatten]] static void makeChildren(const BitLayout<Word> &layout, const ReducedState<Word> &parent,
                                              ChildBatch<Word> &batch)
    {
        LaneRules<Isa, Word>::makeChildren(layout, parent, batch);
    }

    /// An insertion sort in every lane at once.
    [[gnu::flatten]] static void sort(ChildBatch<Word> &batch, SortedSets<Word> &sorted)
    {
        constexpr int firstChain = SortedSets<Word>::firstChain;
        const int chainCount =
            batch.mover.chainCount > batch.other.chainCount ? batch.mover.chainCount : batch.other.chainCount;
        sorted.rowCount = firstChain + 2 * chainCount;
        for (int first = 0; first < batch.size; first += L::width)
            for (int player = 0; player < 2; ++player) {
                auto &columns = player == 0 ? batch.mover : batch.other;
                const auto row = [&](int index) -> Sets & { return L::at(sorted.rows[index + player], first); };
                row(0) = L::at(columns.legal, first);
                row(2) = L::at(columns.grounded, first);
                for (int chain = 0; chain < chainCount; ++chain) {
                    Sets least = chain < columns.chainCount ? L::at(columns.chains[chain], first) : Sets{};
                    for (int place = 0; place < chain; ++place) {
                        const Sets held = row(firstChain + 2 * place);
                        row(firstChain + 2 * place) = held > least ? held : least;
                        least = held < least ? held : least;
                    }
                    row(firstChain + 2 * chain) = least;
                }
            }
    }

    [[gnu::flatten]] static void rate(const BitLayout<Word> &layout, const Weights &weights, ChildBatch<Word> &batch)
    {
        using Sums = Vector<std::int32_t, Isa::bytes>;
        for (int first = 0; first < batch.size; first += L::width) {
            const LaneFeatures<Isa, Word> features(layout, batch, first);
            Sums total{};
#pragma GCC unroll 4
            for (int unit = 0; unit < weights.unitCount; ++unit) {
                const Sums sums = Isa::weighBytes(features.packed(), weights.hidden[unit].data(), featureCount / 4);
                total += (sums > 0 ? sums : 0) * weights.output[unit];
            }
            // Where a lane is wider than a sum, its low half holds the sum.
            L::at(batch.score, first) = withLanesOf<float>(withLanesOf<std::int32_t>(reinterpret_cast<Sets>(total))) *
                                        (1.0F / Weights::hiddenScale / Weights::outputScale);
        }
    }

    [[gnu::flatten]] static void describe(const BitLayout<Word> &layout, ChildBatch<Word> &batch, int lane,
                                          Features &features)
    {
        const LaneFeatures<Isa, Word> all(layout, batch, lane - lane % L::width);
        for (int feature = 0; feature < featureCount; ++feature)
            features[feature] =
                static_cast<std::uint8_t>(all.packed()[feature / 4][lane % L::width] >> 8 * (feature % 4));
    }
};

} // namespace liberty::nogo::solver
