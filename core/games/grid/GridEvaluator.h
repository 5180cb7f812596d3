#pragma once

#include "core/games/grid/Grid.h"
#include "core/rules/Evaluator.h"
#include "core/rules/Game.h"

namespace liberty::grid {

/// Trial games on a Grid, by players who know a little Go: they capture, escape and connect, put no chain into atari,
/// and fill their own eyes last. The game adds its own threats and routes. The move after the game's last is the swap.
template <template <std::size_t> class Play, std::size_t Words>
class GridEvaluator final : public Evaluator {
public:
    GridEvaluator(const Game &game, std::uint64_t seed)
        : Evaluator(seed),
          m_play(game.position()),
          m_start{m_play.stateOf(game, game.toMove()), game.toMove(), {}, game.victor(), game.moveNumber()},
          m_allowsSwap(game.options().allowsSwap)
    {
        if (game.lastMove() && game.lastMove()->point)
            m_start.last = Set::at(grid().bitOf(*game.lastMove()->point));
        m_now = m_start;
    }

    int moveCount() const override { return swapMove() + 1; }
    Move moveOf(Colour colour, int move) const override
    {
        return move == swapMove() ? Move{colour, {}, {}, Move::Kind::Swap} : m_play.moveOf(colour, move);
    }

    void restart() override { m_now = m_start; }

    std::vector<Option> options(Colour mover) override
    {
        turnTo(mover);
        std::vector<Option> legal;
        if (m_now.victor)
            return legal;
        const State<Words> &state = m_now.state;
        const Sights sights = look();
        const std::vector<float> routes = m_play.routePriors(state);
        (sights.empty - state.barred).forEach([&](int bit) {
            for (int move = bit; move < swapMove(); move += grid().bitCount())
                if (const std::optional<Step<Words>> step = m_play.step(state, move))
                    legal.push_back({move, routes[bit] + priorOf(bit, *step, sights)});
        });
        if (m_allowsSwap && m_now.moveNumber == 1 && !state.own && state.other.size() == 1)
            legal.push_back({swapMove()});
        return legal;
    }

    void play(Colour mover, int move) override
    {
        turnTo(mover);
        if (move == swapMove())
            advance({m_now.state}, m_now.state.other);
        else
            advance(*m_play.step(m_now.state, move), Set::at(move % grid().bitCount()));
    }

    float finish(Colour mover, Played &played) override
    {
        turnTo(mover);
        // Only a cycle lasts so long. Past 19x19 a whole game would take seconds, so it is judged early.
        for (int left = (Words > 6 ? 120 : 8 * grid().bitCount()) + randomBelow(2); !m_now.victor; --left) {
            const Colour colour = m_now.mover;
            if (left == 0)
                m_now.victor = looksWon() ? colour : opponent(colour);
            else if (const std::optional<int> move = playAnything())
                played[colour][*move] |= played[opponent(colour)][*move] ^ 1U;
            else
                m_now.victor = opponent(colour);
        }
        return leadOf(*m_now.victor, 0);
    }

private:
    using Set = GridSet<Words>;
    struct Moment {
        State<Words> state;
        Colour mover = Colour::Black;
        Set last;
        std::optional<Colour> victor;
        int moveNumber = 0;
    };
    /// Points that call for a move.
    struct Sights {
        Set empty;
        Set eyes;
        Set captures; ///< Of chains at or beside the last move.
        Set escapes;
        Set links; ///< Where the last move threatens to cut.
    };
    enum class Care { Any, NoSelfAtari };

    const Grid<Words> &grid() const { return m_play.grid(); }
    int swapMove() const { return m_play.moveCount(); }

    void turnTo(Colour mover)
    {
        if (std::exchange(m_now.mover, mover) != mover)
            m_now.state = m_play.afterPass(m_now.state);
    }

    void advance(const Step<Words> &step, Set point)
    {
        const Colour next = opponent(m_now.mover);
        m_now = {step.next, next, point,
                 step.end ? std::optional(step.end == Fate::Win ? m_now.mover : next) : std::nullopt,
                 m_now.moveNumber + 1};
    }

    bool looksWon() const
    {
        const Efforts efforts = m_play.guess(m_now.state);
        return efforts.toWin < efforts.toLose;
    }

    Sights look() const
    {
        const auto &[own, other, barred] = m_now.state;
        const Set empty = m_play.emptyPoints(m_now.state);
        const Set near = grid().around(m_now.last);
        const Set escapes = grid().lastLiberties(near, own, empty);
        const Set attackers = escapes ? grid().around(grid().joinedTo(near, own)) : Set();
        return {empty, empty - grid().around(empty | other), grid().lastLiberties(m_now.last | attackers, other, empty),
                escapes, grid().cornersOf(own & near) & empty};
    }

    /// A single stone may be thrown in, which can kill and at least gains a move.
    bool isSelfHarm(int bit, const Step<Words> &step) const
    {
        if (m_now.state.own - step.next.other)
            return true;
        const Set chain = grid().joinedTo(Set::at(bit), step.next.other);
        return chain.hasSeveral() && !(grid().around(chain) & m_play.emptyPoints(step.next)).hasSeveral();
    }

    float priorOf(int bit, const Step<Words> &step, const Sights &sights) const
    {
        if (step.end)
            return step.end == Fate::Win ? 4 : -4;
        const auto bonus = [](bool applies, float amount) { return applies ? amount : 0.0F; };
        const Set near = grid().around(Set::at(bit));
        return bonus(isSelfHarm(bit, step), -0.3F) + bonus(sights.eyes.has(bit), -0.15F) +
               bonus(static_cast<bool>(m_now.state.other - step.next.own), 0.15F) +
               bonus(sights.escapes.has(bit) || sights.links.has(bit), 0.1F) +
               bonus(near.size() < 4 && !(near - sights.empty), -0.1F) +
               bonus(static_cast<bool>(m_play.winningPoints(step.next)), -1);
    }

    std::optional<int> playOneOf(Set points, Care care)
    {
        points -= m_now.state.barred;
        for (int left = points ? points.size() : 0; left > 0; --left) {
            const int bit = points.nth(randomBelow(left));
            for (int move = bit; move < swapMove(); move += grid().bitCount())
                if (const std::optional<Step<Words>> step = m_play.step(m_now.state, move);
                    step && (care == Care::Any || !isSelfHarm(bit, *step))) {
                    advance(*step, Set::at(bit));
                    return move;
                }
            points -= Set::at(bit);
        }
        return std::nullopt;
    }

    std::optional<int> playAnything()
    {
        if (const std::optional<int> move = playOneOf(m_play.winningPoints(m_now.state), Care::Any))
            return move;
        const Sights sights = look();
        const Set threats = m_play.winningPoints(m_play.afterPass(m_now.state));
        // Now and then the reflexes rest, or some lines would never be seen.
        const bool reacts = randomBelow(8) > 0;
        const Set routes = reacts ? m_play.routePoints(m_now.state, m_now.last, randomBelow(3) > 0) : Set();
        for (const auto &[points, care] : {std::pair(reacts ? sights.captures : Set(), Care::NoSelfAtari),
                                           {threats, Care::Any},
                                           {reacts ? sights.escapes | sights.links : Set(), Care::NoSelfAtari},
                                           {routes - sights.eyes, Care::NoSelfAtari},
                                           {sights.empty - sights.eyes, Care::NoSelfAtari},
                                           {sights.eyes, Care::NoSelfAtari},
                                           {sights.empty, Care::Any}})
            if (const std::optional<int> move = playOneOf(points, care))
                return move;
        return std::nullopt;
    }

    Play<Words> m_play;
    Moment m_start;
    Moment m_now;
    bool m_allowsSwap;
};

template <template <std::size_t> class Play>
std::unique_ptr<Evaluator> makeEvaluator(const Game &game, std::uint64_t seed)
{
    return withWordsFor(game.board(), [&]<std::size_t Words>() -> std::unique_ptr<Evaluator> {
        return std::make_unique<GridEvaluator<Play, Words>>(game, seed);
    });
}

} // namespace liberty::grid
