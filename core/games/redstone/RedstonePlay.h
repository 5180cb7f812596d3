#pragma once

#include "core/games/grid/Grid.h"
#include "core/rules/Game.h"

namespace liberty::redstone {

/// Redstone on sets of bits, for the solver and the trial games. A move is a bit, plus the number of bits if its stone
/// is red. A state bars its red stones.
template <std::size_t Words>
class Play {
public:
    using Set = grid::GridSet<Words>;
    using State = grid::State<Words>;

    explicit Play(const Position &position) : m_grid(position) {}

    const grid::Grid<Words> &grid() const { return m_grid; }
    int moveCount() const { return 2 * m_grid.bitCount(); }
    Move moveOf(Colour colour, int move) const
    {
        return {colour,
                m_grid.pointOf(move % m_grid.bitCount()),
                {},
                move < m_grid.bitCount() ? Move::Kind::Plain : Move::Kind::Red};
    }
    Set emptyPoints(const State &state) const { return m_grid.all() - state.own - state.other - state.barred; }
    static State afterPass(const State &state) { return {state.other, state.own, state.barred}; }

    State stateOf(const Game &game, Colour mover) const
    {
        const auto holding = [&](Cell cell) {
            return m_grid.where([&](Point point) { return game.position()[point] == cell; });
        };
        return {holding(stoneOf(mover)), holding(stoneOf(opponent(mover))), holding(Cell::Red)};
    }

    /// For an empty point. Nothing if the move is illegal.
    std::optional<grid::Step<Words>> step(const State &state, int move) const
    {
        const bool isRed = move >= m_grid.bitCount();
        const Set stone = Set::at(isRed ? move - m_grid.bitCount() : move);
        const Set near = m_grid.around(stone);
        const Set empty = emptyPoints(state) - stone;
        const Set captured = m_grid.smothered(near, state.other, empty);
        if (!isRed && (captured || m_grid.smothered(stone, state.own | stone, empty)))
            return std::nullopt;
        if (!isRed)
            return grid::Step<Words>{{state.other, state.own | stone, state.barred}};
        const Set lost = m_grid.smothered(near, state.own, empty);
        if (!captured && !lost)
            return std::nullopt;
        grid::Step<Words> step{{state.other - captured, state.own - lost, state.barred | stone}};
        if (captured && captured == state.other)
            step.end = grid::Fate::Win;
        else if (lost && lost == state.own)
            step.end = grid::Fate::Loss;
        return step;
    }

    /// Where a red stone would take all the enemy's stones.
    Set winningPoints(const State &state) const
    {
        const Set liberties = m_grid.around(state.other) & emptyPoints(state);
        return liberties.hasSeveral() ? Set() : liberties;
    }

    // Redstone has no routes to follow.
    static Set routePoints(const State &, Set /*last*/, bool /*looksFar*/) { return {}; }
    std::vector<float> routePriors(const State &) const { return std::vector<float>(m_grid.bitCount()); }

    grid::Efforts guess(const State &state) const
    {
        if (winningPoints(state))
            return {0, 1};
        const Set empty = emptyPoints(state);
        const auto effortAgainst = [&](Set stones) {
            const auto liberties = static_cast<std::uint32_t>((m_grid.around(stones) & empty).size());
            return 1 + liberties * liberties;
        };
        return {effortAgainst(state.other), effortAgainst(state.own)};
    }

private:
    grid::Grid<Words> m_grid;
};

} // namespace liberty::redstone
