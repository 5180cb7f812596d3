#include "core/lesson/Fight.h"

#include "core/board/Chains.h"

#include <absl/cleanup/cleanup.h>

namespace liberty::lesson {
namespace {

/// A search of the game itself, with no table, so that superko is kept exactly.
class Fight {
public:
    Fight(Game game, const Stakes &stakes, const Budget &budget)
        : m_game(std::move(game)), m_stakes(stakes), m_attacker(opponent(m_game.toMove())), m_meter(budget)
    {
    }

    Moves turns() const
    {
        Moves moves = m_game.legalMoves(m_game.toMove());
        if (m_game.rules().allowsPass())
            moves.push_back({m_game.toMove()});
        return moves;
    }

    bool isCapturedAfter(const Move &move, int depth)
    {
        m_meter.tick();
        if (move.isPass() && m_game.lastMove() && m_game.lastMove()->isPass())
            return false;
        m_game.play(move);
        const absl::Cleanup undoing = [&] { m_game.undo(); };
        if (isTaken(opponent(m_attacker)) || isTaken(m_attacker))
            return !isTaken(m_attacker);
        const bool isAttacking = m_game.toMove() == m_attacker;
        const std::size_t liberties = chainAt(m_game.position(), m_stakes[opponent(m_attacker)]).liberties.size();
        if (std::cmp_greater(liberties, (depth + (isAttacking ? 1 : 0)) / 2))
            return false;
        const auto captures = [&](const Move &next) { return isCapturedAfter(next, depth - 1); };
        return isAttacking ? std::ranges::any_of(turns(), captures) : std::ranges::all_of(turns(), captures);
    }

private:
    bool isTaken(Colour owner) const { return m_game.position()[m_stakes[owner]] != stoneOf(owner); }

    Game m_game;
    Stakes m_stakes;
    Colour m_attacker;
    Meter m_meter;
};

} // namespace

Moves savingMoves(Game game, const Stakes &stakes, const Budget &budget)
{
    Fight fight(std::move(game), stakes, budget);
    Moves moves = fight.turns();
    for (int depth = 1; depth <= fightDepth; depth += 2)
        std::erase_if(moves, [&](const Move &move) { return fight.isCapturedAfter(move, depth); });
    return moves;
}

} // namespace liberty::lesson
