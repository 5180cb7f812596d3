#include "tests/app/Command.h"

#include <QProcess>
#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(LongCommand, GivesLengthsAndPositions)
{
    const CommandRun length = runLiberty({"long", "gray", "19x19", "--json"});
    EXPECT_EQ(length.json()["stones"], "4144727299618107494593262455281333876055496196095");
    EXPECT_EQ(length.json()["moves"], "8266618636152919631089592335051475829928868446206");

    const CommandRun capture = runLiberty({"long", "staged", "3x3", "--at", "16", "--json"});
    EXPECT_EQ(capture.field("board"), "...|...|O..");
    EXPECT_EQ(capture.field("last"), R"({"colour":"white","point":"A1"})");
    EXPECT_EQ(capture.field("stage"), "Stage 1");
    EXPECT_EQ(runLiberty({"long", "staged", "3x3", "--at", "2", "--json"}).field("last"),
              R"({"colour":"white","point":"pass"})");
    EXPECT_TRUE(runLiberty({"long", "staged", "3x3", "--at", "0", "--json"}).json()["last"].isNull());
    EXPECT_NE(runLiberty({"long", "staged", "3x3", "--at", "16"}).out.find("White A1, capturing 8"), std::string::npos);
}

TEST(LongCommand, GivesLapsAndBounds)
{
    const CommandRun small = runLiberty({"long", "halves", "5x5", "--lap", "0", "--json"});
    EXPECT_EQ(small.field("laps"), "323");
    EXPECT_EQ(small.field("board"), ".....|.....|.....|.....|.....");
    EXPECT_EQ(small.field("to_move"), "black");
    const std::string list = runLiberty({"long", "halves", "5x5", "--list"}).out;
    EXPECT_EQ(small.field("moves"), std::to_string(std::ranges::count(list, '\n')));
    EXPECT_EQ(small.field("stones"), std::to_string(std::ranges::count(list, '\n') - std::ranges::count(list, 'p')));
    EXPECT_TRUE(list.ends_with(runLiberty({"long", "halves", "5x5", "--list", "--lap", "200"}).out));
    EXPECT_EQ(runLiberty({"long", "halves", "5x5", "--list", "--lap", "100", "--count", "3"}).out,
              "B B3\nW E3\nB pass\n");

    const CommandRun large = runLiberty({"long", "halves", "9x9", "--lap", "10^13", "--json"});
    EXPECT_EQ(large.field("stones_at_least"), std::to_string(95'276'398'927'407 * 82));
    EXPECT_EQ(large.field("stones"), "null");
    EXPECT_EQ(large.field("move"), "10000000000000:0");
    EXPECT_TRUE(large.field("board").ends_with("|XXX.OOOOO|OOOOOOOOO|OOOOOOOOO|OOOOOOOOO|OOOOOOOOO"));
}

TEST(LongCommand, ListsMoves)
{
    EXPECT_EQ(runLiberty({"long", "staged", "3x3", "--list", "--from", "13", "--count", "3"}).out,
              "W pass\nB B1\nW A1\n");
    EXPECT_EQ(runLiberty({"long", "staged", "1x2", "--list", "--count", "99"}).out, "B B1\nW A1\n");
    EXPECT_EQ(std::ranges::count(runLiberty({"long", "staged", "19x19", "--list"}).out, '\n'), 129'960);
}

TEST(LongCommand, EndsQuietlyWhenThePipeCloses)
{
    QProcess lister;
    QProcess reader;
    lister.setStandardOutputProcess(&reader);
    lister.start(programPath("liberty"), {"long", "gray", "19x19", "--list"});
    reader.start("head", {"-c", "1"});
    reader.waitForFinished(-1);
    EXPECT_EQ(reader.readAllStandardOutput().toStdString(), "B");
    lister.waitForFinished(-1);
    EXPECT_EQ(lister.exitStatus(), QProcess::NormalExit);
    EXPECT_EQ(lister.exitCode(), 0);
}

TEST(LongCommand, ChecksAGame)
{
    EXPECT_EQ(runLiberty({"long", "gray", "5x5", "--check", "--json"}).field("check"),
              R"({"from":"0","legal":true,"to":"3326","whole":true})");
    const CommandRun stopped = runLiberty({"long", "algorithm2", "19x19", "--check", "--json", "--seconds", "1e-9"});
    EXPECT_EQ(stopped.status, 3);
    EXPECT_TRUE(stopped.json()["check"].toObject().value("legal").isNull());
}

TEST(LongCommand, RefusesWithTheAllowedRange)
{
    for (const auto &[arguments, range] : std::vector<std::pair<QStringList, std::string>>{
             {{"long", "gray", "60x60"}, "3 to 25 rows"},
             {{"long", "staged", "3x3", "--at", "73"}, "0 to 72"},
             {{"long", "staged", "3x3", "--at", "-1"}, "0 to 72"},
             {{"long", "staged", "3x3", "--list", "--from", "73"}, "0 to 72"},
             {{"long", "staged", "3x3", "--list", "--count", "few"}, "from 0 up"},
             {{"long", "halves", "6x6"}, "5x5 to 19x19"},
             {{"long", "halves", "5x5", "--lap", "323"}, "laps 0 to 322"},
             {{"long", "halves", "7x7", "--at", "10^9"}, "LAP:MOVE"},
             {{"long", "halves", "7x7", "--sgf", "unwritten.sgf"}, "up to 4,999,999 moves"},
             {{"long", "gray", "5x5", "--lap", "1"}, "no laps"},
             {{"long", "spiral", "3x3"}, "staged, staged-mirror"}}) {
        const CommandRun run = runLiberty(arguments);
        EXPECT_EQ(run.status, 2);
        EXPECT_NE(run.err.find(range), std::string::npos) << run.err;
    }
}

} // namespace
} // namespace liberty::test
