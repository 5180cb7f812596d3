#include "core/longgame/tiny/LegalPositions.h"
#include "core/longgame/tiny/Bounds.h"
#include "tests/core/longgame/tiny/PlainGo.h"
#include "tests/core/longgame/tiny/PublishedPositions.h"
#include "tests/support/Table.h"

#include <gtest/gtest.h>

#include <cmath>

namespace liberty::test {
namespace {

namespace tiny = longgame::tiny;

TEST(LegalPositions, AgreeWithTryingEveryArrangement)
{
    for (const Board &board : {Board(1, 1), Board(1, 7), Board(6, 1), Board(2, 4), Board(3, 3), Board(5, 2),
                               Board::completeGraph(1), Board::completeGraph(4), Board::completeGraph(6)})
        EXPECT_EQ(tiny::countLegalPositions(board).get_si(), PlainGo(board, {}).countLegalPositions());
}

TEST(LegalPositions, AreTheSameAlongEitherSide)
{
    for (int height = 1; height <= 9; ++height)
        tiny::countLegalPositionsByColumn(height, height < 8 ? 5 : 2, {}, [&](int columns, const mpz_class &count) {
            EXPECT_EQ(count.get_str(), tiny::countLegalPositions(columns, height).get_str())
                << height << 'x' << columns;
        });
}

TEST(LegalPositions, AgreeWithThePublishedTable)
{
    EXPECT_EQ(comparePublishedPositions(7), 63);
}

TEST(LegalPositions, OfALongStripFollowTheirRecurrence)
{
    std::vector<mpz_class> counts;
    tiny::countLegalPositionsByColumn(1, 256, {}, [&](int, const mpz_class &count) { counts.push_back(count); });
    ASSERT_EQ(counts.size(), 256);
    for (std::size_t n = 3; n < counts.size(); ++n)
        ASSERT_TRUE(counts[n] == 3 * counts[n - 1] - counts[n - 2] + counts[n - 3]) << n;
}

TEST(LegalPositions, StopAtTheirBudget)
{
    const auto causeFor = [](int side, const Budget &budget) {
        return attempt([&] { tiny::countLegalPositions(side, side, budget); }).value().cause();
    };
    const auto memory = std::make_shared<MemoryAccount>(megabyte);
    EXPECT_EQ(causeFor(12, Budget(memory)), Interruption::OutOfMemory);
    EXPECT_EQ(memory->used(), 0);
    EXPECT_EQ(causeFor(12, Budget(std::make_shared<MemoryAccount>(), {}, Seconds(0))), Interruption::OutOfTime);
    EXPECT_EQ(causeFor(19, {}), Interruption::TooLarge);
}

TEST(Bounds, TheFormulaClosesInOnTheCounts)
{
    EXPECT_NEAR(std::abs(tiny::formulaError(5, 5, tiny::countLegalPositions(5, 5))), 7e-5, 1e-5);
    const mpz_class full = tiny::quotedLegalPositions(19, 19).value().value;
    EXPECT_EQ(full.get_str(), readTable("legal-positions.tsv").back().at("count"));
    EXPECT_NEAR(tiny::formulaError(19, 19, full), 0, 1e-12);
    EXPECT_NEAR(tiny::legalShare(361, longgame::log10Of(full)), 0.01196, 1e-5);
    EXPECT_FALSE(tiny::quotedLegalPositions(9, 9));
}

TEST(Bounds, OnGames)
{
    const tiny::GameBounds full = tiny::gameBounds(19, 19, tiny::quotedLegalPositions(19, 19)->value);
    EXPECT_EQ(std::floor(full.log10Log10MinGames.value()), 48);
    EXPECT_EQ(std::ceil(full.log10Log10MaxGames.value()), 171);
    const tiny::GameBounds row = tiny::gameBounds(1, 3, 15);
    EXPECT_EQ(row.maxStones.get_si(), 14);
    EXPECT_NEAR(std::pow(10, std::pow(10, row.log10Log10MinGames.value())), 16, 1e-9);
    EXPECT_NEAR(std::pow(10, std::pow(10, row.log10Log10MaxGames.value())), 14'348'907, 1e-3);
    EXPECT_EQ(tiny::gameBounds(2, 2, {}).maxMoves.get_si(), 160);
    EXPECT_FALSE(tiny::gameBounds(1, 1, 1).log10Log10MinGames);
}

TEST(Bounds, RoundingCarriesIntoTheExponent)
{
    EXPECT_EQ(tiny::Scientific(std::log10(999.9), 2).text(), "1.00e+3");
    EXPECT_EQ(tiny::Scientific(1100.5, 1).text(), "3.2e+1100");
    EXPECT_EQ(tiny::Scientific(std::log10(7e-5), 0).text(), "7e-5");
}

} // namespace
} // namespace liberty::test
