#include "tests/app/Command.h"

#include <QFile>
#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace liberty::test {
namespace {

class ProofCommand : public testing::Test {
protected:
    QByteArray written() const
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    QTemporaryDir folder;
    QString path = folder.filePath("board.proof");
};

TEST_F(ProofCommand, CheckGivesWhatSolveHasProved)
{
    for (const auto &[board, first, result] : {std::tuple("...|...|...", "black", "win"),
                                               {"....|....|....", "white", "loss"},
                                               {".X.#..", "black", "win"},
                                               {".X.#..", "white", "loss"}}) {
        const CommandRun solved = runLiberty({"solve", board, "--first", first, "--proof", path, "--json"});
        EXPECT_EQ(solved.status, 0) << solved.err;
        EXPECT_EQ(solved.field("result"), result);
        EXPECT_EQ(solved.json()["move"].isNull(), std::string_view(result) == "loss");
        const CommandRun checked = runLiberty({"check", path, "--json"});
        EXPECT_EQ(checked.status, 0) << checked.err;
        EXPECT_EQ(checked.field("valid"), "true");
        EXPECT_EQ(checked.field("board"), board);
        EXPECT_EQ(checked.field("first"), first);
        EXPECT_EQ(checked.field("result"), result);
        EXPECT_EQ(checked.field("positions"), solved.field("proof_positions"));
    }
}

TEST_F(ProofCommand, AProofThatDoesNotHoldExitsWithTwo)
{
    ASSERT_EQ(runLiberty({"solve", "3x4", "--proof", path, "--ending", "3"}).status, 0);
    EXPECT_EQ(runLiberty({"check", "-"}, "\xEF\xBB\xBF" + written().replace("\n", "\r\n")).status, 0);
    for (const QByteArray &damaged :
         {written().replace("ending 3", "ending 0"), written().left(500), QByteArray("\xFF\x01"), QByteArray()}) {
        const CommandRun run = runLiberty({"check", "-", "--json"}, damaged);
        EXPECT_EQ(run.status, 2);
        EXPECT_EQ(run.field("valid"), "false");
        EXPECT_NE(run.err.find(run.json()["reason"].toString("none").toStdString()), std::string::npos);
    }
    EXPECT_EQ(runLiberty({"check", folder.filePath("missing")}).status, 2);
}

TEST_F(ProofCommand, WhatCannotBeProvedIsRefusedWithTheReason)
{
    for (const auto &[arguments, reason] : {std::pair(QStringList{"2x2", "--game", "col"}, "for NoGo"),
                                            {{"2x2", "--suicide"}, "for NoGo"},
                                            {{"9x9"}, "at most 64"},
                                            {{"2x2", "3x3"}, "one board"},
                                            {{"2x2", "--checkpoint", folder.filePath("saved")}, "--checkpoint"}}) {
        const CommandRun run = runLiberty(QStringList{"solve", "--proof", path} + arguments);
        EXPECT_EQ(run.status, 2);
        EXPECT_NE(run.err.find(reason), std::string::npos) << run.err;
        EXPECT_FALSE(QFile::exists(path));
    }
}

TEST_F(ProofCommand, ARunThatIsCutShortKeepsTheOldProof)
{
    ASSERT_EQ(runLiberty({"solve", "3x3", "--proof", path}).status, 0);
    const QByteArray old = written();
    const CommandRun run = runLiberty({"solve", "6x6", "--proof", path, "--seconds", "0.05", "--json"});
    EXPECT_EQ(run.status, 3);
    EXPECT_TRUE(run.json()["proof_positions"].isNull());
    EXPECT_EQ(written(), old);
}

} // namespace
} // namespace liberty::test
