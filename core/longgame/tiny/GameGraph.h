#pragma once

#include "core/longgame/tiny/TinyGame.h"
#include "core/work/Budget.h"

namespace liberty::longgame::tiny {

bool isCompleteGraph(const Board &board);

/// What superko forbids to repeat, and the stones that lead from one such state to another. A state is a legal
/// position, with the player to move under situational superko and without passes. The games are the paths from
/// state 0, the empty board, that enter no state that is used up; the passes follow from the colours. Without passes,
/// only a path that cannot go on is a whole game.
class GameGraph {
public:
    static constexpr int maxPoints = 9;
    using State = int;

    struct Arc {
        State to;
        Stone stone;
        /// Under situational superko, if the other player must pass first, the state after that pass. Else rivalOf(to).
        State alsoUsed;
        int length; ///< What it adds to TinyGame::length().
    };

    /// An arc from the empty board, which stands for `copies` of them that are alike by symmetry.
    struct Opening {
        const Arc *arc;
        int copies;
    };

    /// Throws Interrupted, at once past maxPoints.
    GameGraph(const Board &board, TinyRules rules, const Budget &budget = {});

    const Board &board() const { return m_board; }
    TinyRules rules() const { return m_rules; }
    int positionCount() const { return static_cast<int>(m_codes.size()); }
    int stateCount() const { return static_cast<int>(m_arcs.size()); }
    Position positionOf(State state) const;
    /// The position must be legal. With passes and positional superko the player does not matter.
    State stateOf(const Position &position, Colour toMove = Colour::Black) const;
    /// Without passes, positional superko lets a game have one of the two states of a position: this is the other.
    /// Under other rules it is the state itself.
    State rivalOf(State state) const { return hasRivals() ? state ^ 1 : state; }

    std::span<const Arc> arcsFrom(State state) const { return m_arcs[state]; }
    std::span<const State> predecessorsOf(State state) const { return m_predecessors[state]; }
    std::vector<Opening> openings() const;
    /// For each symmetry of the board, with and without a swap of the colours, what it makes of each state.
    /// A graph of more than 5 points may have too many, and gets only the one that moves no point.
    std::vector<std::vector<State>> symmetries() const;
    /// The length of the game of no stones: its two passes, if they count.
    int emptyLength() const { return m_rules.countsPasses() ? 2 : 0; }

private:
    bool knowsMover() const { return m_rules.ko == Superko::Situational || !m_rules.allowsPass; }
    bool hasRivals() const { return m_rules.ko == Superko::Positional && !m_rules.allowsPass; }
    void addArcs(const Position &position, Stone stone);

    Board m_board;
    TinyRules m_rules;
    std::vector<int> m_codes; ///< The legal positions as numbers in base 3, in rising order.
    std::vector<std::vector<Arc>> m_arcs;
    std::vector<std::vector<State>> m_predecessors;
    std::shared_ptr<MemoryLease> m_lease;
};

} // namespace liberty::longgame::tiny
