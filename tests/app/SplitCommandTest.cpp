#include "tests/app/Command.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(SplitCommand, GnuParallelRunsTheJobsToTheAnswerOfSolve)
{
    if (QStandardPaths::findExecutable("parallel").isEmpty())
        GTEST_SKIP() << "There is no GNU Parallel.";
    const QTemporaryDir home;
    const QString folder = home.filePath("run");
    ASSERT_EQ(runLiberty({"split", "3x5", "--jobs", "8", "-o", folder}).status, 0);
    EXPECT_EQ(QDir(folder + "/jobs").entryList(QDir::Files).size(), 8);
    const CommandRun early = runLiberty({"merge", folder, "--json"});
    EXPECT_EQ(early.status, 3);
    EXPECT_EQ(early.field("result"), "null");
    const CommandRun loop = runProgram(
        QStandardPaths::findExecutable("sh"),
        {"-c",
         R"(export HOME="$2"; while "$0" merge "$1"; [ $? = 3 ]; do parallel "$0" work --threads 1 ::: "$1"/jobs/* || exit; done)",
         programPath("liberty"), folder, home.path()});
    EXPECT_EQ(loop.status, 0) << loop.err;
    const CommandRun merged = runLiberty({"merge", folder, "--json"});
    EXPECT_EQ(merged.status, 0);
    EXPECT_EQ(merged.field("result"), runLiberty({"solve", "3x5", "--json"}).field("result"));
    EXPECT_EQ(merged.field("needed"), "[]");
}

/// With the engine's own favourite after each reply, the jobs would have 269 positions.
TEST(SplitCommand, ThePlanPrefersLinesThatMeet)
{
    const QTemporaryDir home;
    ASSERT_EQ(runLiberty({"split", "5x5", "--jobs", "64", "--threads", "1", "-o", home.path()}).status, 0);
    QFile plan(home.filePath("plan.json"));
    ASSERT_TRUE(plan.open(QIODevice::ReadOnly));
    const QJsonArray jobs = QJsonDocument::fromJson(plan.readAll())["content"]["jobs"].toArray();
    ASSERT_EQ(jobs.size(), 64);
    qsizetype positions = 0;
    for (const auto &job : jobs)
        positions += job.toArray().size();
    EXPECT_LT(positions, 225);
}

TEST(SplitCommand, AJobThatIsCutShortGoesOnFromItsCheckpoint)
{
    const QTemporaryDir home;
    ASSERT_EQ(runLiberty({"split", "6x6", "--jobs", "1", "-o", home.path()}).status, 0);
    const QStringList work{"work", home.filePath("jobs/000001.job"), "--seconds", "0.3", "--save-every", "0.1"};
    EXPECT_EQ(runLiberty(work).status, 3);
    const QFileInfoList kept = QDir(home.filePath("results")).entryInfoList(QDir::Files);
    ASSERT_EQ(kept.size(), 1);
    EXPECT_EQ(kept.front().suffix(), "checkpoint");
    ASSERT_TRUE(QFile::resize(kept.front().filePath(), 20));
    EXPECT_EQ(runLiberty(work).status, 3);
    EXPECT_EQ(runLiberty({"work", home.filePath("plan.json")}).status, 2);
    EXPECT_EQ(runLiberty({"merge", home.filePath("jobs")}).status, 2);
}

} // namespace
} // namespace liberty::test
