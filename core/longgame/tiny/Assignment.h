#pragma once

#include "core/longgame/tiny/Walk.h"

namespace liberty::longgame::tiny {

/// An upper bound on how much longer a walk can get. The rest of a game gives each state that is left one successor
/// and one predecessor, if a state that it skips counts as its own, and the last state leads to an imaginary end.
/// The best such assignment may hold separate cycles besides the path, so it is only a bound, but it sees every
/// bottleneck of the graph. It is found by the Hungarian method, and mended after each step of the walk.
class Assignment {
public:
    using State = Walk::State;

    /// For a walk that has not started.
    explicit Assignment(const GameGraph &graph);

    /// Follows the walk, which may have gone on since; `left` is its findReachable(). Returns whether it may still
    /// gain `needed`. If not, this object is of no further use.
    bool allows(const Walk &walk, std::span<const State> left, int needed);
    int gain() const { return m_gain; }
    /// The least that taking this arc lowers the bound on the whole game.
    int loss(State from, const GameGraph::Arc &arc) const
    {
        return m_slots[from].exitPrice + m_slots[arc.to].entryPrice - arc.length;
    }

    std::size_t bytes() const { return m_slots.size() * sizeof(Slot); }

private:
    static constexpr State none = -1;
    /// The prices are the dual variables: for each arc, those of its two ends add up to its length at least.
    struct Slot {
        State successor = none;
        State predecessor = none;
        int exitPrice = 2;
        int entryPrice = 0;
        // Scratch space of assign().
        int distance = 0;
        State source = none;
    };

    /// The imaginary end.
    State end() const { return static_cast<State>(m_slots.size()) - 1; }
    template <class Visit>
    void forEachChoice(const Walk &walk, State from, const Visit &visit) const;
    bool assign(const Walk &walk, State start, int maxLoss);

    std::vector<Slot> m_slots; ///< The last is the imaginary end.
    int m_gain = 0;
    std::vector<State> m_frontier;
    std::vector<State> m_settled;
};

} // namespace liberty::longgame::tiny
