#pragma once

#include "core/play/Match.h"
#include "core/rules/Survey.h"

#include <algorithm>
#include <random>

namespace liberty::test {

/// Plays the move that leaves the mover the most legal moves less the opponent's. Ties are broken at random.
class MobilityPlayer : public Player {
public:
    explicit MobilityPlayer(unsigned seed) : m_seed(seed) {}

    std::string name() const override { return "Mobility"; }

    Advice choose(const Turn &turn, const Work &) const override
    {
        const Game &game = turn.game;
        Moves moves = game.legalMoves(game.toMove());
        std::ranges::shuffle(moves, std::mt19937(m_seed * 1000 + game.moveNumber()));
        const auto leadAfter = [&](const Move &move) {
            const Survey after(game.rules().requireShort(), game.position().with(move.stone()));
            return std::ssize(after.legalPoints(move.colour)) - std::ssize(after.legalPoints(opponent(move.colour)));
        };
        return {.move = moves.empty() ? std::nullopt : std::optional(std::ranges::max(moves, {}, leadAfter))};
    }

private:
    unsigned m_seed;
};

} // namespace liberty::test
