#include "tests/core/proof/Proofs.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

class LargeProofs : public testing::TestWithParam<const char *> {};

TEST_P(LargeProofs, TheFirstPlayersWinIsProvedAndChecked)
{
    const proof::Proof proof(proofOf(readPosition(GetParam())), {});
    EXPECT_EQ(proof.winner(), proof.first());
    EXPECT_NO_THROW(proof.check({}));
    std::mt19937 random(5);
    for (int game = 0; game < 100; ++game)
        playAgainst(proof, random);
}

INSTANTIATE_TEST_SUITE_P(EmptyBoards, LargeProofs, testing::Values("1x30", "4x6", "5x5"));

} // namespace
} // namespace liberty::test
