#include "tests/app/Command.h"

#include <QFile>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <fcntl.h>
#include <sys/stat.h>

namespace liberty::test {
namespace {

TEST(StudyCommand, ValueTakesTheLocalGames)
{
    EXPECT_EQ(runLiberty({"value", "..#", "--game", "cram", "--moves", "--json"}).field("moves"),
              R"([{"colour":"black","point":"A1-B1","value":"0","wins":true},)"
              R"({"colour":"white","point":"A1-B1","value":"0","wins":true}])");
    EXPECT_EQ(runLiberty({"value", "XO.", "--game", "col", "--json"}).field("value"), "1");
    const CommandRun illegal = runLiberty({"value", "XO.", "--game", "snort"});
    EXPECT_EQ(illegal.status, 2);
    EXPECT_NE(illegal.err.find("A1 and B1"), std::string::npos);
}

TEST(StudyCommand, CensusGivesTotalsAndCsv)
{
    const QTemporaryDir folder;
    QFile csv(folder.filePath("boards.csv"));
    const CommandRun run = runLiberty({"census", "1x7", "--max-stones", "3", "--json", "--csv", csv.fileName()});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.err, "");
    const std::map<QString, int> expected{{"max_stones", 3}, {"split", 300},   {"unshared", 44},
                                          {"bare_L", 95},    {"walled_N", 94}, {"unshared_bare_P", 36}};
    for (const auto &[field, count] : expected)
        EXPECT_EQ(run.json()[field].toInt(), count);
    ASSERT_TRUE(csv.open(QIODevice::ReadOnly));
    EXPECT_EQ(csv.readAll().count('\n'), 301);
}

TEST(StudyCommand, CsvGoesIntoAPipeWithoutReplacingIt)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("pipe");
    ASSERT_EQ(mkfifo(qPrintable(path), 0600), 0);
    QFile pipe;
    ASSERT_TRUE(pipe.open(open(qPrintable(path), O_RDONLY | O_NONBLOCK), QIODevice::ReadOnly, QFile::AutoCloseHandle));
    EXPECT_EQ(runLiberty({"census", "1x3", "--max-stones", "1", "--csv", path}).status, 0);
    EXPECT_EQ(pipe.readAll().count('\n'), 3);
}

TEST(StudyCommand, WallsGivesGroups)
{
    EXPECT_EQ(runLiberty({"walls", "--max-side", "4", "--max-thickness", "1", "--json"}).field("groups"),
              R"([{"bare_add":2,"boards":32,"colours":"one","max_side":4,"rows":1,"thickness":1,"unshared":0,)"
              R"("walled_add":2}])");
}

TEST(StudyCommand, ALargeFamilyIsToldItsSizeAndEndsWithWhatIsKnown)
{
    const CommandRun run = runLiberty({"census", "6x6", "--max-stones", "4", "--seconds", "0.1", "--json"});
    EXPECT_EQ(run.status, 3);
    EXPECT_TRUE(run.err.starts_with("liberty: The family has 1,002,192 arrangements."));
    EXPECT_EQ(run.field("complete"), "false");
}

TEST(StudyCommand, RefusesBadInput)
{
    for (const char *line : {"census 19x19 --max-stones 9", "census .X. --max-stones 1", "census 3x3 --max-stones 0",
                             "census 3x3 --max-stones 2 --game go", "census 3x3 --max-stones 2 --csv missing/a.csv",
                             "walls --max-side 2 --max-thickness 2 --game cram",
                             "walls --max-side 10000 --max-thickness 10000 --rows 10000"}) {
        const CommandRun run = runLiberty(QString(line).split(' '));
        EXPECT_EQ(run.status, 2) << line;
        EXPECT_NE(run.err, "") << line;
    }
}

TEST(StudyCommand, AtlasWritesATable)
{
    const CommandRun run = runLiberty({"atlas", "--value-points", "4", "--outcome-points", "4", "--strip-points", "4"});
    EXPECT_NE(run.out.find("2\t2\tN\tcomputed\t*\t"), std::string::npos);
    EXPECT_NE(run.out.find("5\t5\tN\tquoted\t?\t"), std::string::npos);
}

TEST(StudyCommand, AtlasSolvesFurtherBoardsOnRequest)
{
    const QStringList small{"atlas", "--value-points", "4", "--outcome-points", "4", "--strip-points", "4", "--also"};
    const CommandRun run = runLiberty(small + QStringList{"4x3,3x4,2x2"});
    EXPECT_NE(run.out.find("3\t4\tP\tcomputed\t0\t"), std::string::npos);
    EXPECT_EQ(run.out.find("\n3\t4\t"), run.out.rfind("\n3\t4\t"));
    EXPECT_EQ(runLiberty(small + QStringList{".X."}).status, 2);
}

} // namespace
} // namespace liberty::test
