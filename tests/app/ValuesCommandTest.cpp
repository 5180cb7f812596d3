#include "tests/app/Command.h"

#include <QFile>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace liberty::test {
namespace {

std::string contentOf(const QString &path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "no such file";
}

TEST(CalcCommand, WithNoArgumentNamesLastAndLinesCanBeEdited)
{
    const QTemporaryDir folder;
    const QString saved = folder.filePath("notes.calc");
    const CommandRun run =
        runLiberty({"calc", "--json"}, "G := nogo(.X...)\r\n\r\nG.LeftOptions\n2*G > 1\n:edit 1 G := *\n"
                                       ":delete 2\n:save " +
                                           saved.toUtf8() + "\n:quit\nnot reached\n");
    EXPECT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(run.field("value"), "{2|*}");
    EXPECT_EQ(run.field("values", 1), R"(["2"])");
    EXPECT_EQ(run.field("holds", 2), "true");
    EXPECT_EQ(run.field("holds", 5), "false");
    EXPECT_EQ(contentOf(saved), "// Liberty Lab worksheet 1\nG := *\n2*G > 1\n");
    EXPECT_EQ(runLiberty({"calc", "--file", saved, "--json"}).field("holds", 1), "false");
}

TEST(CalcCommand, AFaultyLineLosesNothing)
{
    const CommandRun run =
        runLiberty({"calc", "--json"}, "G := 1\n//@ board = nogo(..)\nG + board\nG +\n:edit 9 1\n:frob\nG\n");
    EXPECT_EQ(run.status, 2);
    EXPECT_EQ(run.field("value", 1), "1*");
    EXPECT_NE(run.field("error", 3).find("no line 9"), std::string::npos);
    EXPECT_EQ(run.field("value", 5), "1");
    EXPECT_NE(runLiberty({"calc"}, ":help over\n").out.find("Overheat(G, s, t)"), std::string::npos);
}

TEST(CalcCommand, WritesValuesForCgSuite)
{
    EXPECT_EQ(runLiberty({"calc", "--cgsuite", "{1*|-1/2^3*2}"}).out, "{1+*|-1/2+^3*2}\n");
}

TEST(CalcCommand, AtATerminalItCompletesAndRecovers)
{
    const QTemporaryDir home;
    const auto type = [&](const QByteArray &keys) {
        return runProgram(QStandardPaths::findExecutable("env"),
                          {"XDG_DATA_HOME=" + home.path(), "TERM=xterm", "script", "-qec",
                           programPath("liberty") + " calc", home.filePath("typescript")},
                          keys);
    };
    EXPECT_NE(type("Weighty := ^^*\nWei\t.AtomicW\t + 40\n:quit\n").out.find("Value         42"), std::string::npos);
    EXPECT_NE(type(":recover\n:quit\n").out.find("2> Weighty.AtomicWeight + 40"), std::string::npos);
}

TEST(TableCommand, GivesOneObjectForEachBoard)
{
    const CommandRun run = runLiberty({"table", "1x2..1x6", "--where", "board == ^ or board == 1 and columns == 3",
                                       "--column", "board.AtomicWeight", "--column", "board > 0", "--json"});
    EXPECT_EQ(run.status, 0);
    EXPECT_EQ(run.out, R"({"board":".X.","game":"nogo","value":"1","outcome":"L","mean":"1","temperature":"-1",)"
                       R"("columns":{"board.AtomicWeight":null,"board > 0":true}})"
                       "\n");
    EXPECT_EQ(runLiberty({"table", "1x1..3x3", "--ask", "smallest", "--value", "^", "--json"}).field("board"),
              "O.O|.X.");
    EXPECT_EQ(runLiberty({"table", "2x2", "--game", "domineering", "--max-stones", "0", "--json"}).field("value"),
              "{1|-1}");
}

TEST(TableCommand, RefusesAtOnceAndStopsInTime)
{
    const QTemporaryDir folder;
    const QString csv = folder.filePath("t.csv");
    EXPECT_EQ(runLiberty({"table", "5x5", "--where", "board >", "--csv", csv}).status, 2);
    EXPECT_EQ(contentOf(csv), "no such file");
    EXPECT_EQ(runLiberty({"table", "2x2", "--game", "gonnect"}).status, 2);
    const CommandRun cut = runLiberty({"table", "1x2,5x5", "--seconds", "0.5", "--csv", csv, "--column", "-board-1*"});
    EXPECT_EQ(cut.status, 3);
    EXPECT_NE(cut.out.find("Incomplete"), std::string::npos);
    EXPECT_TRUE(contentOf(csv).starts_with(
        "board,game,value,outcome,mean,temperature,(-board-1*)\n..,nogo,*,N,0,0,-1\nX.,nogo,0,P,0,-1,(-1*)\n"))
        << contentOf(csv);
}

TEST(LatexExport, CompilesAsItStands)
{
    const QString pdflatex = QStandardPaths::findExecutable("pdflatex");
    if (pdflatex.isEmpty())
        GTEST_SKIP() << "There is no pdflatex.";
    const QTemporaryDir folder;
    const QString table = folder.filePath("table.tex");
    const QString sheet = folder.filePath("sheet.tex");
    runLiberty({"table", "1x3,2x3,1x11", "--max-stones", "1", "--latex", table, "--column", "board.LeftOptions",
                "--column", "board.AtomicWeight ≤ 1 // 100% #_^~&"});
    runLiberty({"calc", "--latex", sheet},
               "// Müller's 围棋 \\ {\ncram(.#|..)\nredstone(R.)\n[Tiny(1/2), +-(1*), 1+₂]\n1 + over\n$\n");
    for (const QString &file : {table, sheet}) {
        const CommandRun run = runProgram(pdflatex, {"-interaction=nonstopmode", "-halt-on-error", "-draftmode",
                                                     "-output-directory", folder.path(), file});
        EXPECT_EQ(run.status, 0) << run.out;
    }
}

} // namespace
} // namespace liberty::test
