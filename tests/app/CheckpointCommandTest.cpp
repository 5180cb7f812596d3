#include "tests/app/Command.h"

#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace liberty::test {
namespace {

class CheckpointCommand : public testing::Test {
protected:
    QByteArray saved() const
    {
        QFile file(m_path);
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    CommandRun solve(const QStringList &arguments) const
    {
        return runLiberty(QStringList{"solve", "--json", "--checkpoint", m_path} + arguments);
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("search.json");
};

TEST_F(CheckpointCommand, GoesOnAfterAKill)
{
    QProcess process;
    process.start(programPath("liberty"),
                  {"solve", "2x10", "--checkpoint", m_path, "--save-every", "0.01", "--threads", "1", "--memory", "2"});
    while (!saved().contains("\"win\""))
        ASSERT_FALSE(process.waitForFinished(2)) << "It ended before it saved anything";
    process.kill();
    process.waitForFinished();

    const CommandRun resumed = solve({"2x10"});
    EXPECT_EQ(resumed.field("result"), "loss") << resumed.err;
    EXPECT_EQ(resumed.json()["losing_moves"].toArray().size(), 20);
    const CommandRun finished = solve({"2x10"});
    EXPECT_EQ(finished.field("result"), "loss");
    EXPECT_EQ(finished.field("nodes"), "0");
}

TEST_F(CheckpointCommand, ARefusedFileStaysAsItWas)
{
    ASSERT_EQ(solve({"3x4"}).status, 0);
    const QByteArray before = saved();
    for (const QStringList &arguments : {QStringList{"3x3"}, QStringList{"3x4", "--first", "white"}}) {
        const CommandRun run = solve(arguments);
        EXPECT_EQ(run.status, 2);
        EXPECT_NE(run.err.find("another board or first player: black ....|....|...."), std::string::npos) << run.err;
    }
    EXPECT_EQ(solve({"3x4", "3x3"}).status, 2);
    EXPECT_EQ(saved(), before);

    ASSERT_TRUE(QFile::resize(m_path, 40));
    EXPECT_NE(solve({"3x4"}).err.find("damaged"), std::string::npos);
    EXPECT_EQ(saved(), before.first(40));
}

TEST_F(CheckpointCommand, APlaceThatCannotBeWrittenIsRefusedBeforeTheSearch)
{
    m_path = m_folder.filePath("missing/search.json");
    const CommandRun run = solve({"6x6"});
    EXPECT_EQ(run.status, 2);
    EXPECT_NE(run.err.find("Cannot write"), std::string::npos) << run.err;
}

} // namespace
} // namespace liberty::test
