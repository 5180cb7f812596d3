#include "tests/app/Command.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <csignal>
#include <sys/resource.h>
#include <unistd.h>

namespace liberty::test {
namespace {

class FilesCommand : public testing::Test {
protected:
    QString write(const QString &name, const QByteArray &bytes)
    {
        QFile file(m_folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(bytes);
        return file.fileName();
    }

    static std::string read(const QString &path)
    {
        QFile file(path);
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "(missing)";
    }

    /// `prepare` runs in the child alone.
    static CommandRun runLimited(const QStringList &arguments, const std::function<void()> &prepare)
    {
        QProcess process;
        process.setChildProcessModifier(prepare);
        process.start(programPath("liberty"), arguments);
        const bool ended = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
        return {ended ? process.exitCode() : -1, {}, process.readAllStandardError().toStdString()};
    }

    QTemporaryDir m_folder;
};

TEST_F(FilesCommand, ConvertsBetweenTheThreeForms)
{
    const QString game = write("game.sgf", "(;SZ[3:2]PB[a\\]b];B[ba];W[aa](;B[ab];W[])(;B[cb]))");
    const CommandRun last = runLiberty({"convert", game, "--json"});
    EXPECT_EQ(last.field("rows") + last.field("columns") + last.field("moves"), "234");
    EXPECT_EQ(last.field("black_name"), "a]b");
    EXPECT_EQ(last.field("board"), ".X.|X..");
    EXPECT_EQ(last.err, "");
    for (const QString form : {"sgf", "diagram", "text"}) {
        const std::string text = runLiberty({"convert", game, "--move", "2", "--to", form}).out;
        EXPECT_EQ(runLiberty({"convert", "-", "--json"}, QByteArray::fromStdString(text)).field("board"), "OX.|...");
    }
    EXPECT_EQ(runLiberty({"convert", game, "--move", "5"}).status, 2);
    EXPECT_EQ(runLiberty({"convert", "XO"}).status, 2);
    EXPECT_EQ(runLiberty({"convert", "XO", "--game", "col", "--json"}).field("rules"), "col");
}

TEST_F(FilesCommand, AnyBoardMayBeAFile)
{
    const QString strip = write("strip.sgf", "(;SZ[5:1];B[ba])");
    for (const QString command : {"value", "solve", "inspect", "nopass"})
        EXPECT_EQ(runLiberty({command, strip, "--json"}).field("board"), ".X...");
    EXPECT_EQ(runLiberty({"calc", "nogo(" + strip + ") == nogo(.X...)"}).out, "true\n");
    const QString col = write("col.sgf", "(;SZ[2:1]RU[Col];B[aa])");
    EXPECT_EQ(runLiberty({"value", col, "--json"}).field("value"), "-1");
    EXPECT_EQ(runLiberty({"value", col, "--game", "snort", "--json"}).field("value"), "1");
    EXPECT_NE(runLiberty({"value", "missing.sgf"}).err.find("Cannot read missing.sgf"), std::string::npos);
}

TEST_F(FilesCommand, NeverOverwritesTextThatDidNotDecode)
{
    const QByteArray original = "(;PB[\xc4\xbf];B[aa]C[\xc1\xa6])";
    const QString path = write("old.sgf", original);
    EXPECT_EQ(runLiberty({"convert", path, "-o", path}).status, 2);
    EXPECT_EQ(read(path), original.toStdString());
    EXPECT_NE(runLiberty({"convert", path}).err.find("--encoding"), std::string::npos);
    EXPECT_EQ(runLiberty({"convert", path, "--encoding", "EUC-KR", "-o", path}).status, 0);
    EXPECT_EQ(runLiberty({"convert", path, "--json"}).field("black_name"), "커");
}

TEST_F(FilesCommand, ExportsAStretchThatEndsWhereTheGameIs)
{
    const QString path = m_folder.filePath("stretch.sgf");
    EXPECT_EQ(runLiberty({"long", "gray", "19x19", "--sgf", path, "--from", "10^20", "--count", "10000"}).status, 0);
    const CommandRun stretch = runLiberty({"convert", path, "--json"});
    EXPECT_EQ(stretch.field("moves"), "10000");
    EXPECT_EQ(stretch.field("board"),
              runLiberty({"long", "gray", "19x19", "--at", "100000000000000010000", "--json"}).field("board"));
    EXPECT_NE(runLiberty({"long", "gray", "19x19", "--sgf", path}).err.find("limit"), std::string::npos);
}

TEST_F(FilesCommand, AFullDiskLeavesTheOldFileWhole)
{
    const QString path = write("old.sgf", "(;C[old])");
    // Within one buffer, past it piece by piece, and past it at once.
    for (const QStringList &arguments : {QStringList{"long", "staged", "19x19", "--sgf", path, "--count", "100"},
                                         QStringList{"long", "staged", "19x19", "--sgf", path, "--count", "100000"},
                                         QStringList{"convert", "(;C[" + QString(50000, 'x') + "])", "-o", path}}) {
        const CommandRun run = runLimited(arguments, [] {
            std::signal(SIGXFSZ, SIG_IGN);
            const rlimit limit{64, 64};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        EXPECT_EQ(run.status, 2);
        EXPECT_NE(run.err.find("old.sgf: File too large"), std::string::npos) << run.err;
        EXPECT_EQ(read(path), "(;C[old])");
        EXPECT_EQ(QDir(m_folder.path()).entryList(QDir::Files).size(), 1);
    }
}

TEST_F(FilesCommand, AReadOnlyFolderLeavesTheOldFileWhole)
{
    const QString path = write("old.sgf", "(;C[old])");
    const auto ownPermissions = QFile::permissions(m_folder.path());
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner | QFile::ReadOther | QFile::WriteOther);
    QFile::setPermissions(m_folder.path(), QFile::ReadOwner | QFile::ExeOwner | QFile::ReadOther | QFile::ExeOther);
    const CommandRun run = runLimited({"convert", "3x3", "-o", path}, [] {
        constexpr uid_t nobody = 65534; // Root may write anywhere.
        if (geteuid() == 0 && setuid(nobody) != 0)
            _exit(EXIT_FAILURE);
    });
    QFile::setPermissions(m_folder.path(), ownPermissions);
    if (run.status != 2 && run.status != 0 && geteuid() == 0)
        GTEST_SKIP() << "The command cannot be run as another user than root here.";
    EXPECT_NE(run.err.find("Cannot write"), std::string::npos) << run.err;
    EXPECT_EQ(read(path), "(;C[old])");
}

TEST_F(FilesCommand, RefusesAFilePastTheLimitWithoutReadingIt)
{
    const QString path = write("huge.sgf", "(;)");
    ASSERT_TRUE(QFile::resize(path, (qint64{256} << 20) + 1));
    const CommandRun run = runLiberty({"convert", path});
    EXPECT_EQ(run.status, 2);
    EXPECT_NE(run.err.find("256 MB"), std::string::npos);
}

} // namespace
} // namespace liberty::test
