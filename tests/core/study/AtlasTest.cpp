#include "core/study/Atlas.h"
#include "tests/support/Games.h"

#include <gtest/gtest.h>

#include <fstream>

namespace liberty::study {
namespace {

Atlas shippedAtlas()
{
    std::ifstream file(ATLAS_FILE);
    return readAtlas(std::string(std::istreambuf_iterator<char>(file), {}));
}

AtlasEntry entryIn(const Atlas &atlas, int rows, int columns)
{
    for (const AtlasEntry &entry : atlas)
        if (entry.rows == rows && entry.columns == columns)
            return entry;
    throw std::runtime_error("Not in the atlas");
}

TEST(Atlas, ComputesWhatIsInReachAndQuotesTheRest)
{
    const Atlas atlas = computeAtlas({.value = 8, .outcome = 12, .stripOutcome = 10}, Work::fresh()).atlas;
    EXPECT_EQ(entryIn(atlas, 1, 7).value, "{1*|-1*}");
    EXPECT_EQ(entryIn(atlas, 3, 4).value, "0");
    EXPECT_EQ(entryIn(atlas, 3, 3), (AtlasEntry{3, 3, true}));
    EXPECT_TRUE(entryIn(atlas, 1, 11).isQuoted);
    EXPECT_EQ(readAtlas(toTable(atlas)), atlas);
    EXPECT_EQ(test::errorOf([] { readAtlas("1\tx"); }), "Entry 1 of the atlas is damaged.");
}

TEST(Atlas, TheShippedOneAgreesWithAFreshOneAndWithThePublishedOutcomes)
{
    const Atlas shipped = shippedAtlas();
    for (const AtlasEntry &fresh : computeAtlas({12, 12, 12}, Work::fresh()).atlas) {
        if (!fresh.isQuoted) {
            EXPECT_EQ(entryIn(shipped, fresh.rows, fresh.columns), fresh);
        }
    }
    for (const AtlasEntry &quoted : publishedOutcomes())
        EXPECT_EQ(entryIn(shipped, quoted.rows, quoted.columns).firstPlayerWins, quoted.firstPlayerWins);
}

} // namespace
} // namespace liberty::study
