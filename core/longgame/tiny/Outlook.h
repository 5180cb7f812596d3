#pragma once

#include "core/longgame/tiny/GameGraph.h"

namespace liberty::longgame::tiny {

/// The states that a game has used, one bit each.
class UsedStates {
public:
    explicit UsedStates(int states) : m_words(states / 64 + 1) {}

    bool contains(GameGraph::State state) const { return (m_words[state >> 6] >> (state & 63) & 1) != 0; }
    void flip(GameGraph::State state) { m_words[state >> 6] ^= std::uint64_t{1} << (state & 63); }

private:
    std::vector<std::uint64_t> m_words;
};

/// A guess at how many ways a game has to go on, but for a factor that is the same for all games.
///
/// It counts instead the ways to give each unused state a successor, perhaps itself, by Bethe's approximation: belief
/// propagation weighs each arc once, on the whole graph, and then the count is a product over the unused states and
/// their arcs. So a stone changes only a few factors. Using up a scarce state costs more than using up a common one.
class Outlook {
public:
    using State = GameGraph::State;

    Outlook(const GameGraph &graph, const Budget &budget);

    /// What the guess is multiplied by, now that this state is among the used ones.
    double costOf(State state, const UsedStates &used) const;
    /// A further factor for the state where the game stands. It is 0 if and only if the game cannot go on.
    double promiseOf(State state, const UsedStates &used) const;

private:
    /// An arc, seen from one of its ends.
    struct Link {
        State other;
        int back;           ///< Its place among the links of the other end.
        double offer = 1;   ///< The message from the other end.
        double overlap = 1; ///< Both ends count the arc, so the count is divided by this.
    };
    /// For each state its arcs out, or its arcs in. The first link is to the state itself.
    using Side = std::vector<std::vector<Link>>;

    static void propagate(const Side &from, Side &to);
    static double offersTo(const std::vector<Link> &links, const UsedStates &used);

    MemoryLease m_lease;
    Side m_exits;
    Side m_entries;
};

} // namespace liberty::longgame::tiny
