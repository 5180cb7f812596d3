#include "core/rules/Evaluator.h"
#include "core/rules/Game.h"

#include <numeric>

namespace liberty {
namespace {

/// Plays uniformly random moves, by the rules themselves.
class PlainEvaluator : public Evaluator {
public:
    PlainEvaluator(Game game, std::uint64_t seed) : Evaluator(seed), m_game(std::move(game))
    {
        for (const Colour colour : bothColours)
            m_moves[colour] = m_game.rules().candidates(m_game.board(), colour, m_game.options());
        m_order.resize(m_moves.black.size());
        std::iota(m_order.begin(), m_order.end(), 0);
    }

    int moveCount() const override { return static_cast<int>(m_order.size()); }
    Move moveOf(Colour colour, int move) const override { return m_moves[colour][move]; }

    void restart() override
    {
        for (; m_depth > 0; --m_depth)
            m_game.undo();
    }

    std::vector<Option> options(Colour mover) override
    {
        std::vector<Option> legal;
        for (int move = 0; move < moveCount(); ++move)
            if (m_game.isLegal(m_moves[mover][move]))
                legal.push_back({move});
        return legal;
    }

    void play(Colour mover, int move) override
    {
        const Move &made = m_moves[mover][move];
        m_game.follow(made, m_game.rules().effectOf(m_game.position(), made), opponent(mover));
        ++m_depth;
    }

    float finish(Colour mover, Played &played) override
    {
        const int longestGame = m_depth + 20 * moveCount();
        for (; const std::optional<int> move = playAtRandom(mover); mover = opponent(mover)) {
            played[mover][*move] = 1;
            if (m_game.victor())
                break;
            if (m_depth > longestGame && m_game.rules().canCycle())
                return leadOf(bothColours[randomBelow(2)], 0);
        }
        if (m_game.victor())
            return leadOf(*m_game.victor(), 0);
        int spareMoves = 0;
        while (playAtRandom(opponent(mover)))
            ++spareMoves;
        return leadOf(opponent(mover), spareMoves);
    }

private:
    std::optional<int> playAtRandom(Colour mover)
    {
        for (int left = moveCount(); left > 0; --left) {
            std::swap(m_order[randomBelow(left)], m_order[left - 1]);
            if (const int move = m_order[left - 1]; m_game.isLegal(m_moves[mover][move])) {
                play(mover, move);
                return move;
            }
        }
        return std::nullopt;
    }

    Game m_game;
    int m_depth = 0;
    ByColour<Moves> m_moves;
    std::vector<int> m_order;
};

} // namespace

std::unique_ptr<Evaluator> Rules::evaluator(const Game &game, std::uint64_t seed) const
{
    return std::make_unique<PlainEvaluator>(game, seed);
}

} // namespace liberty
