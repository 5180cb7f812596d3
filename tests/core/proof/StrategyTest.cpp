#include "tests/core/proof/Proofs.h"

#include "core/analysis/Session.h"
#include "tests/support/NoGoOracle.h"
#include "tests/support/RandomPositions.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(Proofs, RandomPositionsAreProvedAsTheOracleHasThem)
{
    std::mt19937 random(2);
    NoGoOracle oracle;
    std::size_t claims = 0;
    for (int index = 0; index < 60; ++index) {
        const Position position = index % 3 == 0 ? randomPosition(random, 1, 20, 9) : randomPosition(random, 5, 5, 8);
        const Colour first = bothColours[index % 2];
        SCOPED_TRACE(toText(position));
        const std::string text = proofOf(position, first, index % 5);
        ASSERT_EQ(flawIn(text), "no error");
        const proof::Proof proof(text, {});
        EXPECT_EQ(proof.winner() == first, oracle.winsMovingFirst(position, first));
        EXPECT_EQ(proof.position(), position);
        claims += proof.claimCount();
        playAgainst(proof, random);
    }
    EXPECT_GT(claims, 50);
}

TEST(Proofs, EmptyBoardsAreProvedAndNeverBeaten)
{
    std::mt19937 random(3);
    for (const auto &[board, isWin] :
         {std::pair("1x1", false), {"1x4", false}, {"3x3", true}, {"3x4", false}, {"16x1", true}}) {
        const proof::Proof proof(proofOf(readPosition(board)), {});
        EXPECT_NO_THROW(proof.check({})) << board;
        EXPECT_EQ(proof.statement().opening.has_value(), isWin) << board;
        for (int game = 0; game < 10; ++game)
            playAgainst(proof, random);
    }
}

TEST(Proofs, ThreadsFindTheSameEarliestFlaw)
{
    const std::string text = proofOf(readPosition("3x5"), Colour::Black, 0);
    Session session(64 * megabyte, 2);
    const Budget budget = session.newWork({}, {}).budget;
    EXPECT_EQ(flawIn(text, budget), "no error");
    EXPECT_GT(budget.progress().stepsDone, 256);

    std::string damaged = text;
    for (std::size_t dash = text.size() / 2; (dash = damaged.find(" -", dash)) != std::string::npos;)
        damaged[dash + 1] = '0';
    EXPECT_NE(flawIn(damaged), "no error");
    EXPECT_EQ(flawIn(damaged, budget), flawIn(damaged));
}

TEST(Proofs, CheckingKeepsToItsBudget)
{
    const std::string text = proofOf(readPosition("3x4"));
    EXPECT_THROW(flawIn(text, Budget(std::make_shared<MemoryAccount>(text.size()))), Interrupted);

    const proof::Proof proof(text, {});
    std::stop_source stop;
    stop.request_stop();
    EXPECT_THROW(proof.check(Budget(std::make_shared<MemoryAccount>(), stop.get_token())), Interrupted);
}

} // namespace
} // namespace liberty::test
