#include "tests/app/Command.h"

#include <QFile>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(RelativesCommand, SolveHonoursEachOption)
{
    const auto result = [](const QStringList &words) {
        return runLiberty(QStringList{"solve", "--json"} + words).field("result");
    };
    EXPECT_EQ(result({"1x5", "--game", "no-pass"}), "win");
    EXPECT_EQ(result({"1x5", "--game", "no-pass", "--prisoner-return"}), "loss");
    EXPECT_EQ(result({".O.XX.", "--suicide"}), "loss");
    EXPECT_EQ(result({".OX|OX.|.OX", "--game", "gonnect"}), "draw");
    EXPECT_EQ(result({"3x3", "--game", "gonnect", "--swap"}), "win");
    EXPECT_EQ(runLiberty({"solve", "XX.OO|rrrrr", "--game", "redstone", "--json"}).field("move"), "red:C2");
    EXPECT_EQ(runLiberty({"solve", ".X.|XXX|OOO|.O.", "--prisoner-return", "--komi", "1", "--first", "white", "--json"})
                  .field("move"),
              "return");
    for (const auto &[words, cause] :
         {std::pair(QStringList{"3x3", "--game", "nogo", "--suicide"}, "--suicide is no option of NoGo"),
          {{"3x3", "--game", "no-pass", "--komi", "2"}, "--komi goes with --prisoner-return"},
          {{".R."}, "NoGo has no red stones"},
          {{"1x5", "--game", "gonnect"}, "at least 2×2"}}) {
        const CommandRun run = runLiberty(QStringList{"solve"} + words);
        EXPECT_EQ(run.status, 2);
        EXPECT_NE(run.err.find(cause), std::string::npos) << run.err;
    }
}

TEST(RelativesCommand, GtpKnowsTheNewMoves)
{
    EXPECT_EQ(
        runLiberty(
            {"gtp", "--game", "redstone", "--swap"},
            "boardsize 2\nplay b A1\nplay w SWAP\nplay b A2\nplay w red:B1\ngogui-rules_final_result\nplay b red:Z9\n")
            .out,
        "= \n\n= \n\n= \n\n= \n\n= \n\n= black\n\n? illegal move\n\n");
    EXPECT_EQ(
        runLiberty({"gtp", "--prisoner-return"}, "komi 1\nboardsize 1\nplay b return\ngenmove w\ngenmove w\n").out,
        "= \n\n= \n\n? illegal move\n\n= return\n\n= resign\n\n");
}

TEST(RelativesCommand, AMatchIsSavedReviewedAndDrawn)
{
    for (const QString rules :
         {"--game gonnect --swap", "--game redstone --swap", "--suicide --prisoner-return --komi 2"}) {
        SCOPED_TRACE(rules.toStdString());
        const QTemporaryDir folder;
        const QString engine = programPath("liberty") + " gtp --seconds 0.005 --threads 1 " + rules;
        const CommandRun match = runLiberty(QStringList{"match", "--black", engine, "--white", engine, "--size", "5",
                                                        "--games", "1", "--sgf", folder.path(), "--json"} +
                                            rules.split(' '));
        ASSERT_EQ(match.status, 0) << match.err;
        EXPECT_EQ(match.err, "");
        const QString game = folder.filePath("game-0001.sgf");
        const CommandRun review = runLiberty({"review", game, "--seconds", "0.005", "--json"});
        EXPECT_EQ(review.err, "");
        EXPECT_EQ(review.json()["moves"].toArray().size(), match.json().value("results")[0]["moves"].toInt());
        EXPECT_EQ(runLiberty({"estimate", game, "--seconds", "0.05", "--json"}).field("game"), match.field("game"));
        EXPECT_EQ(runLiberty({"render", game, "-o", folder.filePath("end.svg")}).status, 0);
        QFile figure(folder.filePath("end.svg"));
        ASSERT_TRUE(figure.open(QIODevice::ReadOnly));
        EXPECT_GT(figure.size(), 1000);
    }
}

TEST(RelativesCommand, TheAtlasListsFirstMoves)
{
    const QJsonObject last = runLiberty({"atlas", "--game", "redstone", "--points", "9", "--json"})
                                 .json()["boards"]
                                 .toArray()
                                 .last()
                                 .toObject();
    EXPECT_EQ(last["wins"].toArray(), (QJsonArray{"B1", "B2"}));
    EXPECT_EQ(last["losses"].toArray(), QJsonArray{"A1"});
}

} // namespace
} // namespace liberty::test
