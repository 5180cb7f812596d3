#pragma once

#include "core/games/nogo/solver/Lanes.h"

namespace liberty::nogo::solver {

/// How many more moves than the opponent one side is sure to get, spare moves aside, in one vector's worth of children.
/// docs/solver.md says why each count holds.
template <class Isa, class Word>
class LaneBounds : Lanes<Isa, Word> {
    using L = Lanes<Isa, Word>;
    using L::size, L::unless, L::where, L::withoutLowest;
    using typename L::Counts, typename L::Neighbours, typename L::PlayerLanes, typename L::Sets;

public:
    LaneBounds(const BitLayout<Word> &layout, const PlayerLanes &side, const PlayerLanes &opponent, Counts star)
        : m_layout(layout), m_side(side), m_opponent(opponent)
    {
        // An eye that the side never fills is as good as a dead square.
        const Sets eyes = side.legal & ~opponent.legal & ~side.grounded;
        const Sets givenUp = eyes & -eyes;
        const Sets legal = side.legal ^ givenUp;
        m_grounded = legal & (side.grounded | L::around(layout, givenUp) | side.libertiesTiedTo(givenUp));

        // Nothing but a stone on it takes such a point from the side, so the two take turns at those that they share.
        const Sets safe = m_grounded & ~opponent.needed;
        m_unsafe = legal ^ safe;
        m_turns = size(safe & opponent.legal) + star;
        m_lead = size(safe & ~opponent.legal) - size(opponent.legal & ~safe);

        // The opponent cannot fill all the liberties of a chain. A comparison that holds gives -1.
        m_counted = ~opponent.legal | safe;
        for (int index = 0; index < side.chainCount; ++index) {
            const Sets fresh = unless(side.chain(index) & m_counted, side.chain(index));
            m_lead -= fresh != 0;
            m_counted |= fresh;
        }
    }

    /// The first move may be any legal one.
    Counts leadMovingFirst() const
    {
        const Counts odd = m_turns & 1;
        const Counts gain = -(m_unsafe != 0) - ((m_unsafe & ~m_counted) != 0);
        return m_lead + (gain - odd > odd ? gain - odd : odd);
    }

    /// The first reply may be at any point that the opponent's first move has left.
    Counts leadMovingSecond() const
    {
        const Neighbours empty(m_layout, m_side.legal | m_opponent.legal);
        const Sets firm = m_unsafe & (m_grounded | empty.twice | libertiesOfRoomyChains(m_side));
        // A move takes its own point, and one more if that is the only liberty of the new stone.
        const Sets weak = m_opponent.legal & ~(m_opponent.grounded | empty.twice | libertiesOfRoomyChains(m_opponent));
        const Sets threatened = L::around(m_layout, weak) | m_opponent.libertiesTiedTo(weak);
        const auto keepsOneOf = [&](Sets points) -> Counts {
            return ((points & ~(m_opponent.legal | threatened)) != 0) |
                   (size(points) + ((points & threatened) != 0) > 1);
        };
        const Counts odd = m_turns & 1;
        const Counts gain = -keepsOneOf(firm) - keepsOneOf(firm & ~m_counted);
        // With an even number of shared points, a move at one of them needs an answer at another.
        return m_lead - odd + (gain & ((odd != 0) | (m_turns == 0)));
    }

private:
    /// Those with three or more.
    static Sets libertiesOfRoomyChains(const PlayerLanes &player)
    {
        Sets liberties{};
        for (int index = 0; index < player.chainCount; ++index)
            liberties |= where(withoutLowest(withoutLowest(player.chain(index))), player.chain(index));
        return liberties;
    }

    const BitLayout<Word> &m_layout;
    const PlayerLanes &m_side;
    const PlayerLanes &m_opponent;
    Sets m_grounded;
    Sets m_unsafe;  ///< The side's legal points that the count leaves out.
    Sets m_counted; ///< The points where a stone of the side costs the opponent nothing that the count has not.
    Counts m_turns; ///< How many safe points the two share.
    Counts m_lead;  ///< Without those.
};

} // namespace liberty::nogo::solver
