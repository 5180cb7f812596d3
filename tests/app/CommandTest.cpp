#include "tests/app/Command.h"

#include <QProcess>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <csignal>

namespace liberty::test {
namespace {

TEST(Command, ValueInJson)
{
    const CommandRun run = runLiberty({"value", ".X...", "1x1", "--json"});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.err, "");
    EXPECT_EQ(
        run.out,
        R"({"board":".X...","form_nodes":5,"game":"nogo","left_stop":"2","mean":"1","outcome":"L","right_stop":"0",)"
        R"("temperature":"1","value":"{2|*}"})"
        "\n"
        R"({"board":".","form_nodes":1,"game":"nogo","left_stop":"0","mean":"0","outcome":"P","right_stop":"0",)"
        R"("temperature":"-1","value":"0"})"
        "\n");
    EXPECT_EQ(runLiberty({"value", ".X.O", "--moves", "--json", "--threads", "1"}).field("moves"),
              R"([{"colour":"black","point":"A1","value":"0","wins":true}])");
}

TEST(Command, ValueForPeople)
{
    EXPECT_TRUE(runLiberty({"value", ".X..."})
                    .out.starts_with("1 . X . . .\n  A B C D E\nBlack wins, whoever starts (outcome L).\n"
                                     "Value         {2 | *}\n"));
}

TEST(Command, ALongFormGoesThroughAFile)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("form.txt");
    const CommandRun run = runLiberty({"value", "1x14", "--form", path, "--json"});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.field("value"), "null");
    QFile file(path);
    ASSERT_TRUE(file.open(QIODevice::Append));
    file.write(" == nogo(1x14)");
    file.close();
    EXPECT_EQ(runLiberty({"calc", "--file", path, "--json"}).field("holds"), "true");
    EXPECT_EQ(runLiberty({"value", "..", "--form", folder.filePath("missing/form.txt")}).status, 2);
}

TEST(Command, Solve)
{
    const CommandRun black = runLiberty({"solve", ".X...", "--json"});
    EXPECT_EQ(black.field("result"), "win");
    EXPECT_EQ(black.field("move"), "D1");
    const CommandRun white = runLiberty({"solve", ".X...", "--first", "White", "--json"});
    EXPECT_EQ(white.field("result"), "loss");
    EXPECT_EQ(white.field("move"), "null");
}

TEST(Command, Inspect)
{
    EXPECT_EQ(
        runLiberty({"inspect", ".X.O", "--sums", "--json"}).out,
        R"({"bare_difference":"1","black_moves":["A1"],"board":".X.O","chains":[{"colour":"black","liberties":)"
        R"(["A1","C1"],"stones":["B1"]},{"colour":"white","liberties":["C1"],"stones":["D1"]}],"dead":["C1"],)"
        R"("game":"nogo","parts":[["A1"]],"regions":[["A1"],["C1"]],"shared_chains":[{"stones":["B1"],"tie":"slack"}],)"
        R"("verdict":"slack","walled_difference":"1","white_moves":[]})"
        "\n");
    EXPECT_EQ(runLiberty({"inspect", "X..", "--sums", "--json"}).field("verdict"), "null");
}

TEST(Command, CalcTakesExpressionsThatLookLikeFlags)
{
    const CommandRun run = runLiberty({"calc", "-{1|0}", "-v", "--json", "-1/2", "+-(1,1*)", "--", "-nogo(.X...)"});
    EXPECT_EQ(run.status, 0);
    int line = 0;
    for (const char *value : {"{0|-1}", "^", "-1/2", "{1,1*|-1,-1*}", "{*|-2}"})
        EXPECT_EQ(run.field("value", line++), value);
}

TEST(Command, ABadLineGetsAnErrorAndTheRestGoOn)
{
    const CommandRun run = runLiberty({"value", "-", "--json"}, "\xef\xbb\xbf..\r\n\r\nXO\r..|.\r\n1x3");
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.field("value", 0), "*");
    EXPECT_EQ(run.field("error", 1), "Black's chain at A1 has no liberty.");
    EXPECT_TRUE(run.field("error", 2).starts_with("The rows differ"));
    EXPECT_EQ(run.field("value", 3), "{1|-1}");
}

TEST(Command, BadInputExitsWith2)
{
    for (const QStringList &arguments : QList<QStringList>{{},
                                                           {"valeu"},
                                                           {"value"},
                                                           {"value", "53x53"},
                                                           {"inspect", ".Z"},
                                                           {"solve", "..", "--first", "red"},
                                                           {"solve", "..", "--seconds", "-1"},
                                                           {"value", "..", "--memory", "0"},

                                                           {"calc", "{1|"},
                                                           {"calc", "1", "--jsno"},
                                                           {"calc", "nogo(XO)"}}) {
        const CommandRun run = runLiberty(arguments);
        EXPECT_EQ(run.status, 2) << arguments.join(' ').toStdString();
        EXPECT_NE(run.err, "");
    }
    EXPECT_EQ(runProgram("liberty-lab", {"XO"}).status, 2);
}

TEST(Command, UnfinishedWorkExitsWith3AndKeepsWhatIsKnown)
{
    const CommandRun memory = runLiberty({"value", "3x5", "--memory", "2", "--json"});
    EXPECT_EQ(memory.status, 3);
    EXPECT_EQ(memory.field("outcome"), "N");
    EXPECT_EQ(memory.field("value"), "null");
    for (const char *board : {"7x7", "9x9"}) {
        const CommandRun time = runLiberty({"solve", board, "--seconds", "0.1", "--json"});
        EXPECT_EQ(time.status, 3);
        EXPECT_EQ(time.field("result"), "null");
    }
}

TEST(Command, CtrlCStopsCleanly)
{
    QProcess process;
    process.start(programPath("liberty"), {"solve", "..", "7x7", "--json"});
    ASSERT_TRUE(process.waitForReadyRead());
    kill(static_cast<pid_t>(process.processId()), SIGINT);
    ASSERT_TRUE(process.waitForFinished());
    EXPECT_EQ(process.exitStatus(), QProcess::NormalExit);
    EXPECT_EQ(process.exitCode(), 3);
}

TEST(Command, HelpGivesExamples)
{
    for (const char *command : {"value", "solve", "inspect", "calc"})
        EXPECT_NE(runLiberty({command, "--help"}).out.find(std::string("  liberty ") + command), std::string::npos);
}

} // namespace
} // namespace liberty::test
