#pragma once

#include "core/games/nogo/solver/Lanes.h"
#include "core/games/nogo/solver/Weights.h"

namespace liberty::nogo::solver {

/// Counts what the evaluation looks at, for one vector's worth of children.
template <class Isa, class Word>
class LaneFeatures : Lanes<Isa, Word> {
    using L = Lanes<Isa, Word>;
    using L::at, L::size, L::unless, L::where, L::withoutLowest;
    using typename L::Counts, typename L::Neighbours, typename L::Sets;

public:
    LaneFeatures(const BitLayout<Word> &layout, ChildBatch<Word> &batch, int first)
        : m_layout(layout),
          m_first(first),
          m_shared(at(batch.mover.legal, first) & at(batch.other.legal, first)),
          m_empty(layout, at(batch.mover.legal, first) | at(batch.other.legal, first))
    {
        const PlayerTraits mover = survey(batch.mover);
        const PlayerTraits other = survey(batch.other);
        const Counts spare = at(batch.spare, first);
        add(Counts{} + 4); // A constant, for the bias.
        add(spare > 0 ? spare : 0);
        add(spare < 0 ? -spare : 0);
        add(at(batch.star, first));
        add((size(m_shared) + at(batch.star, first)) & 1);
        add(size(m_shared));
        add(size(m_shared & m_empty.once));
        add(size(m_shared & m_empty.twice));
        add(size(m_shared & m_empty.thrice));
        add(size(mover.fragile & other.fragile));
        addCapped(at(batch.winsFrom, first) - spare);
        addCapped(spare - at(batch.losesUpTo, first));
        describe(mover, other);
        describe(other, mover);
    }

    /// Four features to a vector, a byte each, in the low bytes of each lane.
    const Sets *packed() const { return m_packed; }

private:
    struct PlayerTraits {
        Sets legal;
        Sets grounded;
        Sets liberties{};
        Sets fragile{};   ///< Where a stone would have one liberty.
        Sets narrow{};    ///< Where it would have two, and no chain to join.
        Sets paired{};    ///< The liberties of chains that have only two.
        Sets eyed{};      ///< The liberties of chains that have one which the opponent may not take.
        Sets junctions{}; ///< The liberties of several chains.
        Counts chainCount{};
        Counts eyedCount{};
    };

    void add(Counts counts)
    {
        m_packed[m_count / 4] |= reinterpret_cast<Sets>(counts) << 8 * (m_count % 4);
        ++m_count;
    }

    /// For the distance to a bound, which matters only when it is short.
    void addCapped(Counts counts)
    {
        constexpr int most = 12;
        add(counts < 0 ? 0 : counts > most ? most : counts);
    }

    PlayerTraits survey(typename ChildBatch<Word>::PlayerColumns &stored) const
    {
        PlayerTraits side{at(stored.legal, m_first), at(stored.grounded, m_first)};
        Sets roomy{};
        for (int index = 0; index < stored.chainCount; ++index) {
            const Sets liberties = at(stored.chains[index], m_first);
            const Sets third = withoutLowest(withoutLowest(liberties));
            side.junctions |= side.liberties & liberties;
            side.liberties |= liberties;
            side.paired |= unless(third, liberties);
            roomy |= where(third, liberties);
            side.eyed |= where(liberties & side.legal & ~m_shared, liberties);
            side.chainCount -= liberties != 0;
            side.eyedCount -= (liberties & side.legal & ~m_shared) != 0;
        }
        const Sets exposed = side.legal & ~side.grounded;
        side.fragile =
            exposed & ~((m_empty.twice & ~side.liberties) | (m_empty.once & side.liberties) | roomy | side.junctions);
        side.narrow = exposed & m_empty.twice & ~m_empty.thrice & ~side.liberties;
        return side;
    }

    void describe(const PlayerTraits &side, const PlayerTraits &opponent)
    {
        const Sets own = side.legal & ~m_shared;
        const Sets nextToOwn = L::around(m_layout, own);
        // A stone here takes the last liberty from a point of the opponent.
        const Neighbours victims(m_layout, opponent.fragile & ~opponent.liberties);
        const Sets killing = victims.once & side.legal;
        add(size(own));
        add(size(own & side.grounded));
        add(size(own & (opponent.liberties | L::around(m_layout, opponent.legal ^ opponent.grounded))));
        add(size(own & opponent.liberties));
        add(size(own & side.fragile));
        add(size(m_shared & side.grounded));
        add(size(m_shared & side.fragile));
        add(size(m_shared & side.fragile & ~m_empty.once));
        add(size(m_shared & side.narrow));
        add(size(m_shared & side.liberties));
        add(size(m_shared & side.paired));
        add(size(m_shared & (side.eyed | nextToOwn)));
        add(size(side.junctions));
        add(size(killing));
        add(size(killing & m_shared & ~side.fragile));
        add(size(victims.twice & side.legal));
        add(size(own & ~m_empty.once));
        add(side.chainCount);
        add(side.eyedCount);
        add(size(side.junctions & m_shared));
        add(size(side.paired & own));
        add(size(side.paired & opponent.paired & side.legal));
        add(size(side.fragile & side.liberties));
        add(size(side.grounded & opponent.fragile));
        add(size(own & nextToOwn));
        add(size(m_shared & side.paired & ~opponent.fragile));
    }

    const BitLayout<Word> &m_layout;
    int m_first;
    Sets m_shared;
    Neighbours m_empty;
    int m_count = 0;
    // NOLINTNEXTLINE(modernize-avoid-c-arrays): a template argument would lose the attributes.
    Sets m_packed[featureCount / 4]{};
};

} // namespace liberty::nogo::solver
