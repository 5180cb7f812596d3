#pragma once

#include "core/games/grid/Grid.h"
#include "core/rules/Game.h"

#include <algorithm>

namespace liberty::gonnect {

/// Gonnect on sets of bits, for the solver and the trial games. A move is a bit, and a state bars only a ko.
template <std::size_t Words>
class Play {
public:
    using Set = grid::GridSet<Words>;
    using State = grid::State<Words>;

    explicit Play(const Position &position) : m_grid(position)
    {
        const Board &board = position.board();
        const auto line = [&](int Coordinate::*axis, int place) {
            return m_grid.all() & m_grid.where([&](Point point) { return board.coordinateOf(point).*axis == place; });
        };
        m_goals = {Goal{line(&Coordinate::row, 0), line(&Coordinate::row, board.rows() - 1)},
                   Goal{line(&Coordinate::column, 0), line(&Coordinate::column, board.columns() - 1)}};
    }

    const grid::Grid<Words> &grid() const { return m_grid; }
    int moveCount() const { return m_grid.bitCount(); }
    Move moveOf(Colour colour, int move) const { return {colour, m_grid.pointOf(move)}; }
    Set emptyPoints(const State &state) const { return m_grid.all() - state.own - state.other; }
    static State afterPass(const State &state) { return {state.other, state.own, {}}; }

    State stateOf(const Game &game, Colour mover) const
    {
        const auto holding = [&](Cell cell) {
            return m_grid.where([&](Point point) { return game.position()[point] == cell; });
        };
        State state{holding(stoneOf(mover)), holding(stoneOf(opponent(mover))), {}};
        m_grid.lastLiberties(state.other, state.other, emptyPoints(state)).forEach([&](int bit) {
            if (!game.isLegal(moveOf(mover, bit)))
                state.barred |= Set::at(bit);
        });
        return state;
    }

    /// For an empty point that is not barred. Nothing for a suicide.
    std::optional<grid::Step<Words>> step(const State &state, int move) const
    {
        const Set stone = Set::at(move);
        const Set near = m_grid.around(stone);
        const Set empty = emptyPoints(state) - stone;
        const Set captured = m_grid.smothered(near, state.other, empty);
        const Set chain = m_grid.joinedTo(stone, state.own | stone);
        if (!captured && !(m_grid.around(chain) & empty))
            return std::nullopt;
        const bool isKo = captured && !captured.hasSeveral() && chain == stone && !(near & empty);
        const bool joins =
            std::ranges::any_of(m_goals, [&](const Goal &goal) { return chain & goal.from && chain & goal.to; });
        return grid::Step<Words>{{state.other - captured, state.own | stone, isKo ? captured : Set()},
                                 static_cast<bool>(captured),
                                 joins ? std::optional(grid::Fate::Win) : std::nullopt};
    }

    /// Where the mover would join two sides, if the move is legal.
    Set winningPoints(const State &state) const
    {
        const auto reach = [&](Set side) { return side | m_grid.around(m_grid.joinedTo(side, state.own)); };
        Set points;
        for (const Goal &goal : m_goals)
            points |= reach(goal.from) & reach(goal.to);
        return (points & emptyPoints(state)) - state.barred;
    }

    /// The fewest stones that would join two sides without a capture, or `farthest` if that is less.
    int distanceOf(Set stones, Set empty, int farthest) const
    {
        int least = farthest;
        for (const Goal &goal : m_goals) {
            Set reached = m_grid.joinedTo(goal.from, stones);
            for (int distance = 1; distance < least; ++distance) {
                reached |= (goal.from | m_grid.around(reached)) & empty;
                reached = m_grid.joinedTo(reached, reached | stones);
                if (reached & goal.to)
                    least = distance;
            }
        }
        return least;
    }

    grid::Efforts guess(const State &state) const
    {
        constexpr int farthest = 6;
        const Set empty = emptyPoints(state);
        const auto own = static_cast<std::uint32_t>(distanceOf(state.own, empty, farthest));
        bool winsAtOnce = false;
        if (own == 1)
            winningPoints(state).forEach([&](int bit) { winsAtOnce = winsAtOnce || step(state, bit); });
        if (winsAtOnce)
            return {0, 1};
        const auto other = static_cast<std::uint32_t>(distanceOf(state.other, empty, farthest));
        return {own * own, other * other + other};
    }

private:
    struct Goal {
        Set from;
        Set to;
    };

    grid::Grid<Words> m_grid;
    std::array<Goal, 2> m_goals;
};

} // namespace liberty::gonnect
