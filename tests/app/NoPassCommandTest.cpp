#include "tests/app/Command.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(EyeCommand, GivesValueAndBestMoves)
{
    const CommandRun run = runLiberty({"eye", "...", "####|....|X..X", "--json"});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.err, "");
    EXPECT_EQ(run.field("shape"), "...");
    EXPECT_EQ(run.field("lower"), "2^");
    EXPECT_EQ(run.field("upper"), "2^");
    EXPECT_EQ(run.field("exact"), "true");
    EXPECT_EQ(run.field("owner_moves"),
              R"([{"incentive":"v","incentive_lower":"v","incentive_upper":"v","point":"B1"}])");
    EXPECT_EQ(run.field("exact", 1), "false");
    EXPECT_EQ(run.field("upper", 1), "{4|7/2}");
    EXPECT_NE(runLiberty({"eye", ".."}).out.find("Value         3/2 (exact)\n"), std::string::npos);
}

TEST(EyeCommand, EstimatesWhatItCannotValue)
{
    const CommandRun run = runLiberty({"eye", "..", "5x5", "--json"});
    EXPECT_EQ(run.status, 3);
    EXPECT_EQ(run.field("estimate") + ' ' + run.field("margin"), "1.5 0");
    EXPECT_EQ(run.field("lower", 1), "null");
    EXPECT_NEAR(run.json(1)["estimate"].toDouble(), 11, 3);
}

TEST(NoPassCommand, CountsARealEndingAndFollowsMarks)
{
    const QString board = "....XOO..|....XXO..|..XXXXO..|.XOOOO...|.XOOXOO..|.XOOXXOO.|..XX.XOX.|.....XXO.|.....XOO.";
    const CommandRun run = runLiberty({"nopass", board, "--json"});
    EXPECT_EQ(run.status, 3);
    EXPECT_EQ(run.field("count"), "null");
    EXPECT_EQ(run.field("dead"), R"(["H3"])");
    EXPECT_EQ(run.field("area_score") + ' ' + run.field("stone_score"), "9 9");
    EXPECT_GT(run.json()["lead"].toDouble(), 2);
    EXPECT_EQ(runLiberty({"nopass", "--alive", "h3", board, "--json"}).field("dead"), "[]");
    for (const char *points : {"H2,H3", "h2 h3", " H3; H2"})
        EXPECT_EQ(runLiberty({"nopass", "--dead", points, board, "--json"}).json()["dead"].toArray().size(), 4)
            << points;
    EXPECT_EQ(runLiberty({"nopass", board, "--dead", "A1"}).err, "liberty: There is no stone at A1 to mark.\n");
    EXPECT_EQ(runLiberty({"nopass", board, "--dead", "H2", "--alive", "G1"}).status, 2);
}

TEST(EyeCommand, TakesOneVariantAtATime)
{
    EXPECT_EQ(runLiberty({"eye", "...", "--suicide", "--json"}).field("lower"), "{2|3/2}");
    EXPECT_EQ(runLiberty({"eye", "..", "--suicide", "--json"}).field("exact"), "false");
    EXPECT_EQ(runLiberty({"eye", "...", "--prisoner-return", "--json"}).field("lower"), "3");
    EXPECT_EQ(runLiberty({"eye", "...", "--suicide", "--prisoner-return", "--json"}).field("lower"), "3");
    EXPECT_EQ(runLiberty({"eye", "X.X|...|X.X", "--prisoner-return", "--json"}).field("value"), "5");
    EXPECT_EQ(runLiberty({"eye", "####|....|X..X", "--suicide", "--json"}).field("limit"), "3+over");
    EXPECT_NE(runLiberty({"eye", "..", "--suicide"}).out.find("1 + over"), std::string::npos);
}

TEST(EyeCommand, GoesOnAfterABadLineAndSaysWhatIsTooLarge)
{
    const CommandRun run = runLiberty({"eye", "-", "--json"}, "OO\n.\n");
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.field("error"), "The invader's chain at A1 has no liberty.");
    EXPECT_EQ(run.field("lower", 1), "1");
    const CommandRun large = runLiberty({"eye", "1x40", "--memory", "4", "--json"});
    EXPECT_EQ(large.status, 3);
    EXPECT_EQ(large.field("lower"), "null");
}

TEST(EyeCommand, IsInTheCalculator)
{
    EXPECT_EQ(runLiberty({"calc", "--json", "eye(..) + eye(..) == 3"}).field("holds"), "true");
    EXPECT_EQ(runLiberty({"calc", "--json", "eye(...|X.X)"}).field("value"), "{3|2}");
    EXPECT_EQ(runLiberty({"calc", "eye(####|....|X..X)"}).status, 2);
}

TEST(NoPassCommand, CountsAndSolves)
{
    const CommandRun run = runLiberty({"nopass", ".X.X.|XXXXX|OOOOO|.OO..", ".X.O.|XXXOO", "2x3", "--solve", "--json"});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.field("count"), "1/2");
    EXPECT_EQ(run.field("exact"), "true");
    EXPECT_EQ(run.field("reasons"), "[]");
    EXPECT_EQ(run.field("black_best"), "D1");
    EXPECT_EQ(run.field("black_first"), "win");
    EXPECT_EQ(run.field("white_first"), "loss");
    const QJsonObject white = run.json()["groups"].toArray().at(1).toObject();
    EXPECT_EQ(white["colour"], "white");
    EXPECT_EQ(white["tax"], 2);
    EXPECT_EQ(white["eyes"].toArray().at(1).toObject()["value"], "3/2");
    EXPECT_EQ(run.field("count", 1), "*");
    EXPECT_EQ(run.field("reasons", 1), R"(["one eye","neutral point"])");
    EXPECT_EQ(run.field("black_first", 1), "loss");
    EXPECT_EQ(run.field("count", 2), "null");
    EXPECT_EQ(run.field("white_first", 2), "loss");
}

TEST(NoPassCommand, PrintsWhatIsKnownWhenTheBudgetEnds)
{
    const CommandRun search = runLiberty({"nopass", "5x5", "--solve", "--nodes", "1000", "--json"});
    EXPECT_EQ(search.status, 3);
    EXPECT_EQ(search.field("black_first"), "null");
    const CommandRun ledger = runLiberty({"nopass", ".X....|XX....|......|......|......|......", "--memory", "4"});
    EXPECT_EQ(ledger.status, 3);
    EXPECT_NE(ledger.out.find("eye at A6   1\n"), std::string::npos);
    EXPECT_NE(ledger.out.find("eye at C6   about "), std::string::npos);
    EXPECT_EQ(runLiberty({"nopass", "XO."}).status, 2);
}

TEST(NoPassCommand, Sweeps)
{
    const CommandRun run = runLiberty({"nopass", "3x5", "--sweep", "--json"});
    EXPECT_EQ(run.status, 0);
    EXPECT_GT(run.json()["settled"].toInt(), 10);
    EXPECT_EQ(run.field("agree"), run.field("settled"));
    EXPECT_EQ(run.field("differ"), "[]");
    const CommandRun hurried = runLiberty({"nopass", "3x5", "--sweep", "--nodes", "1", "--json"});
    EXPECT_EQ(hurried.status, 3);
    EXPECT_GT(hurried.json()["unknown"].toInt(), 0);
}

TEST(NoPassCommand, AProofOverrulesTheCount)
{
    const CommandRun run = runLiberty({"nopass", "#X#.#|.XOO.|#.###", "--solve", "--json"});
    EXPECT_EQ(run.field("count") + ' ' + run.field("exact"), "0 false");
    EXPECT_EQ(run.field("reasons"), R"(["holes"])");
    EXPECT_EQ(run.field("outcome"), "L");
}

} // namespace
} // namespace liberty::test
