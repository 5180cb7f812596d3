#pragma once

#include "core/games/nogo/solver/LaneBounds.h"

namespace liberty::nogo::solver {

/// Plays one vector's worth of a batch's moves, reduces each child, and bounds it.
/// docs/solver.md says why each reduction keeps the value.
template <class Isa, class Word>
class LaneRules : Lanes<Isa, Word> {
    using L = Lanes<Isa, Word>;
    using L::all, L::any, L::at, L::size, L::unless, L::where, L::withoutLowest;
    using typename L::Counts, typename L::PlayerLanes, typename L::Sets;

public:
    static void makeChildren(const BitLayout<Word> &layout, const ReducedState<Word> &parent, ChildBatch<Word> &batch)
    {
        batch.other.chainCount = parent.mover.chainCount + 1;
        batch.mover.chainCount = parent.other.chainCount;
        for (int first = 0; first < batch.size; first += L::width)
            LaneRules(layout, first).run(parent, batch);
    }

private:
    LaneRules(const BitLayout<Word> &layout, int first) : m_layout(layout), m_first(first) {}

    Sets around(Sets sets) const { return L::around(m_layout, sets); }

    PlayerLanes inherit(const typename ReducedState<Word>::Sets &parent,
                        typename ChildBatch<Word>::PlayerColumns &stored) const
    {
        const PlayerLanes side{all(parent.legal), all(parent.grounded), {}, {}, parent.chainCount, m_first, &stored};
        for (int index = 0; index < parent.chainCount; ++index)
            side.chain(index) = all(parent.chains[index]);
        return side;
    }

    void store(const PlayerLanes &side) const
    {
        at(side.stored->legal, m_first) = side.legal;
        at(side.stored->grounded, m_first) = side.grounded;
    }

    void run(const ReducedState<Word> &parent, ChildBatch<Word> &batch) const
    {
        PlayerLanes player = inherit(parent.mover, batch.other);
        PlayerLanes next = inherit(parent.other, batch.mover);
        const Counts lane = L::laneNumbers() + m_first;
        // A comparison that holds gives -1.
        Counts spare = -parent.spare - (lane == batch.spareLane);
        const Sets stone = lane < batch.stoneCount ? at(batch.stone, m_first) : Sets{};
        const Sets empty = all(parent.playable()) & ~stone;
        join(player, next, stone, empty);
        takeLiberty(next, player, stone);
        settle(player, next, empty);

        const Sets tied = player.needed | next.needed | (player.legal ^ player.grounded) | (next.legal ^ next.grounded);
        spare += size(next.legal & ~tied) - size(player.legal & ~tied);
        const Counts star = ((lane != batch.stoneCount) * parent.star + size(next.legal & player.legal & ~tied)) & 1;
        for (PlayerLanes *side : {&player, &next}) {
            side->legal &= tied;
            side->grounded &= tied;
            store(*side);
        }
        at(batch.spare, m_first) = spare;
        at(batch.star, m_first) = star;
        at(batch.points, m_first) = size(player.legal | next.legal);
        at(batch.winsFrom, m_first) = 1 - LaneBounds<Isa, Word>(m_layout, next, player, star).leadMovingFirst();
        at(batch.losesUpTo, m_first) = LaneBounds<Isa, Word>(m_layout, player, next, star).leadMovingSecond();
    }

    /// Puts a stone of `side` on the board. A chain with one liberty needs no record: all that it does is keep the
    /// opponent off that point.
    void join(PlayerLanes &side, PlayerLanes &opponent, Sets stone, Sets empty) const
    {
        Sets joined = around(stone);
        side.liberties = Sets{};
        for (int index = 0; index < side.chainCount; ++index) {
            Sets &liberties = side.chain(index);
            joined |= where(liberties & stone, liberties);
            liberties = unless(liberties & stone, liberties);
            side.liberties |= liberties;
        }
        joined &= empty;
        const Sets mortal = unless(side.grounded & stone, joined);
        const Sets kept = where(withoutLowest(mortal), mortal);
        side.grounded |= joined ^ mortal;
        opponent.legal &= ~(mortal ^ kept);
        side.liberties |= kept;
        side.chain(side.chainCount++) = kept;
    }

    void takeLiberty(PlayerLanes &side, PlayerLanes &opponent, Sets stone) const
    {
        side.liberties = Sets{};
        for (int index = 0; index < side.chainCount; ++index) {
            const Sets left = side.chain(index) & ~stone;
            const Sets kept = where(withoutLowest(left), left);
            opponent.legal &= ~(left ^ kept);
            side.liberties |= kept;
            side.chain(index) = kept;
        }
    }

    /// Forbids the suicides, and grounds what touches a dead square or a grounded point of its own side alone.
    void settle(PlayerLanes &one, PlayerLanes &two, Sets empty) const
    {
        const Sets nextToEmpty = around(empty);
        for (PlayerLanes *side : {&one, &two})
            side->legal &= empty & (nextToEmpty | side->grounded | side->liberties);
        const Sets dead = empty & ~(one.legal | two.legal);
        ground(one, dead, one.legal & ~two.legal);
        ground(two, dead, two.legal & ~one.legal);
    }

    void ground(PlayerLanes &side, Sets dead, Sets own) const
    {
        Sets anchors = dead | (own & side.grounded);
        do {
            side.grounded |= around(anchors);
            side.liberties = Sets{};
            for (int index = 0; index < side.chainCount; ++index) {
                Sets &liberties = side.chain(index);
                side.grounded |= where(liberties & anchors, liberties);
                liberties = unless(liberties & anchors, liberties);
                side.liberties |= liberties;
            }
            own &= ~anchors;
            anchors = own & side.grounded;
        } while (any(anchors));
        side.grounded &= side.legal;
        side.needed = side.liberties | around(side.legal ^ side.grounded);
    }

    const BitLayout<Word> &m_layout;
    int m_first;
};

} // namespace liberty::nogo::solver
