#include "tests/app/Command.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

CommandRun runCount(const QString &arguments, const QByteArray &input = {})
{
    return runLiberty(("count " + arguments).split(' '), input);
}

TEST(CountCommand, Positions)
{
    const CommandRun run = runCount("positions - --json", "7x7\nX.\n12x1\n");
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.json()["count"], "83677847847984287628595");
    EXPECT_EQ(run.field("proved"), "true");
    EXPECT_TRUE(run.field("error", 1).starts_with("SIZE must be ROWSxCOLUMNS"));
    EXPECT_EQ(run.field("count", 2), "141209");
    EXPECT_EQ(runCount("positions --complete 5 --json").field("count"), "211");
    EXPECT_NE(runCount("positions 2x2").out.find("57 legal (exact)"), std::string::npos);
}

TEST(CountCommand, AQuotedFigureIsNotACount)
{
    const CommandRun run = runCount("positions 19x19 --json");
    EXPECT_EQ(run.status, 3);
    EXPECT_EQ(run.field("count"), "null");
    EXPECT_EQ(run.field("proved"), "false");
    EXPECT_TRUE(run.field("quoted").starts_with("208168199"));
    EXPECT_TRUE(run.field("source").starts_with("John Tromp"));
    EXPECT_EQ(run.field("formula"), "2.081681994e+170");
    EXPECT_NE(run.err.find("out of reach"), std::string::npos);
}

TEST(CountCommand, Games)
{
    EXPECT_EQ(runCount("games 1x3 --json").out, R"({"count":"907","proved":true,"size":"1x3"})"
                                                "\n");
    EXPECT_EQ(runCount("games --complete 3 --json").field("count"), "3439");
    EXPECT_EQ(runCount("games 1x3 --ko situational --suicide --json").field("count"), "19207");
    const CommandRun sampled = runCount("games 1x3 --estimate --json");
    EXPECT_EQ(sampled.status, 0);
    EXPECT_NEAR(std::stod(sampled.field("estimate")), 907, 30);
    EXPECT_EQ(sampled.field("count"), "null");
}

TEST(CountCommand, Longest)
{
    const CommandRun run = runCount("longest 1x4 --all --json");
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.field("count"), "40");
    EXPECT_EQ(run.field("proved"), "true");
    EXPECT_EQ(run.field("longest_games"), "592");
    const QJsonArray moves = run.json()["moves"].toArray();
    EXPECT_TRUE(moves.first().toString().startsWith("B "));
    EXPECT_EQ(std::count_if(moves.begin(), moves.end(), [](auto move) { return !move.toString().endsWith("pass"); }),
              40);

    const CommandRun situational = runCount("longest 1x3 --ko situational --json");
    EXPECT_EQ(std::to_string(situational.json()["moves"].toArray().size()), situational.field("count"));
}

TEST(CountCommand, WithoutPasses)
{
    EXPECT_EQ(runCount("games 2x2 --no-pass --json").field("count"), "712");
    EXPECT_NEAR(std::stod(runCount("games 2x2 --no-pass --estimate --json").field("estimate")), 712, 30);
    const CommandRun run = runCount("longest 1x3 --no-pass --all --json");
    EXPECT_EQ(run.field("count"), "5");
    EXPECT_EQ(run.field("longest_games"), "2");
    const QJsonArray moves = run.json()["moves"].toArray();
    EXPECT_EQ(moves.size(), 5);
    EXPECT_EQ(moves.last(), "B B1");
    EXPECT_NE(runCount("longest 1x1 --no-pass").out.find("no suicide, no passes"), std::string::npos);
}

TEST(CountCommand, ASymmetricGame)
{
    const CommandRun run = runCount("longest 1x5 --suicide --symmetric --json");
    EXPECT_EQ(run.field("count"), "112");
    EXPECT_EQ(run.field("proved"), "true");
    EXPECT_NE(runCount("longest 2x3 --symmetric").err.find("one row"), std::string::npos);
}

TEST(CountCommand, StopsAtItsBudget)
{
    for (const char *arguments :
         {"positions 14x14 --seconds 0.1", "positions 14x14 --memory 2", "games 1x5 --seconds 0.1", "games 9x9",
          "games 9x9 --estimate", "longest 2x4 --seconds 0.3", "longest 19x19"}) {
        const CommandRun run = runCount(arguments + QString(" --json"));
        EXPECT_EQ(run.status, 3) << arguments;
        EXPECT_EQ(run.field("proved"), "false") << arguments;
        EXPECT_NE(run.err, "") << arguments;
    }
}

TEST(CountCommand, RefusesBadInput)
{
    for (const char *arguments :
         {"games", "stones 2x2", "games 0x2", "games 2x2 --complete 3", "games --complete 0", "longest 2x2 --ko simple",
          "games 2x2 --all", "games 2x2 --samples 5", "positions 2x2 --no-pass", "longest 1x4 --symmetric --all"}) {
        const CommandRun run = runCount(arguments);
        EXPECT_EQ(run.status, 2) << arguments;
        EXPECT_EQ(run.out, "") << arguments;
    }
}

} // namespace
} // namespace liberty::test
