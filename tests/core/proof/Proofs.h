#pragma once

#include "core/board/BoardText.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/proof/Proof.h"
#include "core/proof/Prover.h"
#include "tests/support/Games.h"

#include <gtest/gtest.h>

#include <random>

namespace liberty::test {

inline std::string proofOf(const Position &position, Colour first = Colour::Black, std::optional<int> ending = {})
{
    std::string text;
    proof::prove(Game(noGoRules(), position, first), Work::fresh(), {.ending = ending},
                 [&](std::string_view line) { text += line; });
    return text;
}

/// Why the proof does not hold, or "no error".
inline std::string flawIn(const std::string &text, const Budget &budget = {})
{
    return errorOf([&] { proof::Proof(text, budget).check(budget); });
}

/// Plays random moves against the proof until the loser has none.
inline void playAgainst(const proof::Proof &proof, std::mt19937 &random)
{
    Game game(noGoRules(), proof.position(), proof.first());
    if (proof.statement().opening)
        game.play({proof.first(), Point{*proof.statement().opening}});
    for (Moves moves; !(moves = game.legalMoves(game.toMove())).empty();) {
        game.play(moves[random() % moves.size()]);
        const std::optional<proof::Proof::Reply> reply = proof.replyIn(game.position(), {});
        ASSERT_TRUE(reply) << toText(game.position());
        game.play({game.toMove(), reply->point});
    }
    EXPECT_EQ(game.winner(), proof.winner());
}

} // namespace liberty::test
