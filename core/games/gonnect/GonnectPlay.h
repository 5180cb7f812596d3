#pragma once

#include "core/games/grid/Grid.h"
#include "core/rules/Game.h"

#include <algorithm>
#include <cmath>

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
        for (const Goal &goal : m_goals)
            farthest = spread(goal, stones, empty, farthest, [](int, Set) {});
        return farthest;
    }

    /// For a trial game: the gaps that the last move peeps at, or else the points of the mover's shortest routes.
    Set routePoints(const State &state, Set last, bool looksFar) const
    {
        const Set empty = emptyPoints(state);
        Set points = m_grid.gapsOf(state.own) & m_grid.around(last) & empty;
        if (points || !looksFar)
            return points;
        int least = longestRoute;
        for (const Goal &goal : m_goals)
            if (const Route route = routeOf(goal, state.own, empty, least + 1); route.length <= least)
                points = route.points | (std::exchange(least, route.length) == route.length ? points : Set());
        return points;
    }

    /// By bit. The centre counts, and so do the shortest routes of both players, the more the shorter they are.
    std::vector<float> routePriors(const State &state) const
    {
        // Set by matches on 7x7.
        constexpr double ofCentre = 0.25;
        constexpr float ofRoute = 1;
        const Board &board = m_grid.board();
        std::vector<float> priors(m_grid.bitCount());
        for (const Point point : board.points()) {
            const auto [row, column] = board.coordinateOf(point);
            const double offCentre =
                std::hypot((2.0 * row + 1) / board.rows() - 1, (2.0 * column + 1) / board.columns() - 1);
            priors[m_grid.bitOf(point)] = static_cast<float>(ofCentre * (0.75 - offCentre));
        }
        for (const Goal &goal : m_goals)
            for (const Set &stones : {state.own, state.other}) {
                const Route route = routeOf(goal, stones, emptyPoints(state), longestRoute);
                route.points.forEach([&](int bit) { priors[bit] += ofRoute / static_cast<float>(2 + route.length); });
            }
        return priors;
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
    struct Route {
        int length;
        Set points; ///< The empty ones of all routes of that length.
    };
    /// On a large board, to follow longer ones would cost more than it tells.
    static constexpr int longestRoute = Words > 6 ? 3 : 13;

    /// Tells `visit` what each number of stones can reach, and returns the number that reaches the goal, or `farthest`.
    template <class Visitor>
    int spread(const Goal &goal, Set stones, Set empty, int farthest, const Visitor &visit) const
    {
        Set reached = m_grid.joinedTo(goal.from, stones);
        for (int distance = 1; distance < farthest; ++distance) {
            reached |= (goal.from | m_grid.around(reached)) & empty;
            visit(distance, reached & empty);
            reached = m_grid.joinedTo(reached, reached | stones);
            if (reached & goal.to)
                return distance;
        }
        return farthest;
    }

    /// It has no points unless it is shorter than `farthest`.
    Route routeOf(const Goal &goal, Set stones, Set empty, int farthest) const
    {
        std::array<Set, longestRoute + 1> layers;
        Route route{spread(goal, stones, empty, farthest, [&](int distance, Set layer) { layers[distance] = layer; }),
                    {}};
        if (route.length < farthest)
            spread({goal.to, goal.from}, stones, empty, farthest,
                   [&](int distance, Set layer) { route.points |= layer & layers[route.length + 1 - distance]; });
        return route;
    }

    grid::Grid<Words> m_grid;
    std::array<Goal, 2> m_goals;
};

} // namespace liberty::gonnect
