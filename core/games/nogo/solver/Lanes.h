#pragma once

#include "core/games/nogo/solver/ChildBatch.h"
#include "core/portable/Vectors.h"

namespace liberty::nogo::solver {

/// Operations on several point sets at once. `Isa` is PortableVectors or one of its wider siblings.
/// Every template of the kernel depends on it, so no code is shared between processors.
template <class Isa, class WordType>
struct Lanes {
    using Word = WordType;
    static constexpr int width = Isa::bytes / sizeof(Word);
    using Sets = Vector<Word, Isa::bytes>;
    using Counts = Vector<std::make_signed_t<Word>, Isa::bytes>;
    using Reals = Vector<float, width * sizeof(float)>;

    static Sets &at(typename ChildBatch<Word>::template Column<Word> &column, int first)
    {
        return reinterpret_cast<Sets &>(column[first]);
    }
    static Counts &at(typename ChildBatch<Word>::template Column<std::make_signed_t<Word>> &column, int first)
    {
        return reinterpret_cast<Counts &>(column[first]);
    }
    static Reals &at(typename ChildBatch<Word>::template Column<float> &column, int first)
    {
        return reinterpret_cast<Reals &>(column[first]);
    }

    static Sets all(Word set) { return Sets{} + set; }
    static Counts laneNumbers()
    {
        Counts numbers{};
        for (int lane = 0; lane < width; ++lane)
            numbers[lane] = lane;
        return numbers;
    }
    static bool any(Sets sets) { return Isa::any(sets); }
    static Counts size(Sets sets) { return reinterpret_cast<Counts>(Isa::template popcount<Word>(sets)); }
    /// `sets` in the lanes where `test` is not empty.
    static Sets where(Sets test, Sets sets) { return test != 0 ? sets : Sets{}; }
    static Sets unless(Sets test, Sets sets) { return test == 0 ? sets : Sets{}; }
    static Sets withoutLowest(Sets sets) { return sets & (sets - 1); }

    /// A grid has two links, so those are spelled out.
    template <class Visit>
    static void forEachLink(const BitLayout<Word> &layout, const Visit &visit)
    {
        visit(layout.links[0].points, layout.links[0].shift);
        visit(layout.links[1].points, layout.links[1].shift);
        for (int index = 2; index < layout.linkCount; ++index) [[unlikely]]
            visit(layout.links[index].points, layout.links[index].shift);
    }

    static Sets around(const BitLayout<Word> &layout, Sets sets)
    {
        Sets touched{};
        forEachLink(layout,
                    [&](Word points, int shift) { touched |= (sets & points) << shift | (sets >> shift & points); });
        return touched;
    }

    /// The points with at least one, two and three neighbours in a set.
    struct Neighbours {
        Sets once{};
        Sets twice{};
        Sets thrice{};

        Neighbours(const BitLayout<Word> &layout, Sets sets)
        {
            forEachLink(layout, [&](Word points, int shift) {
                add((sets & points) << shift);
                add(sets >> shift & points);
            });
        }

        void add(Sets touched)
        {
            thrice |= twice & touched;
            twice |= once & touched;
            once |= touched;
        }
    };

    /// One player's share of the children that are being made.
    struct PlayerLanes {
        Sets legal;
        Sets grounded;
        Sets liberties; ///< Of all mortal chains.
        Sets needed;    ///< The points that some stone of this side may yet rely on.
        int chainCount;
        int firstLane;
        typename ChildBatch<Word>::PlayerColumns *stored;

        Sets &chain(int index) const { return at(stored->chains[index], firstLane); }

        /// The liberties of the chains that have one of these points for a liberty.
        Sets libertiesTiedTo(Sets points) const
        {
            Sets tied{};
            for (int index = 0; index < chainCount; ++index)
                tied |= where(chain(index) & points, chain(index));
            return tied;
        }
    };
};

} // namespace liberty::nogo::solver
