#include "tests/app/Command.h"

#include <QDir>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <gtest/gtest.h>

#include <fcntl.h>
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
    const CommandRun copy = runLiberty({"convert", path, "-o", path + "2"});
    EXPECT_NE(copy.err.find("--encoding"), std::string::npos);
    EXPECT_EQ(read(path + "2"), "(missing)");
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

TEST_F(FilesCommand, OutputThatCannotBeWrittenIsAFailure)
{
    const QByteArray path = m_folder.filePath("out").toUtf8();
    for (const QStringList &arguments : {QStringList{"convert", "9x9", "--to", "sgf"}, QStringList{"--help"},
                                         QStringList{"long", "staged", "3x3", "--list"}}) {
        const CommandRun run = runLimited(arguments, [&] {
            dup2(open(path.data(), O_WRONLY | O_CREAT, S_IRWXU), STDOUT_FILENO);
            const rlimit limit{0, 0};
            setrlimit(RLIMIT_FSIZE, &limit);
        });
        EXPECT_EQ(run.status, 1);
        EXPECT_NE(run.err.find("File too large"), std::string::npos) << run.err;
    }
}

TEST_F(FilesCommand, KeepsANameThatIsNotUtf8AndWritesThroughALink)
{
    const QString script = R"(cd "$1" && name=$(printf 'caf\351.sgf') && "$0" convert .X. -o "$name" &&
        ln -s "$name" link && "$0" convert ..O -o link && test -L link && "$0" convert "$name" --to text; rm "$name")";
    QProcess shell;
    shell.start("sh", {"-c", script, programPath("liberty"), m_folder.path()});
    shell.waitForFinished(-1);
    EXPECT_EQ(shell.readAllStandardOutput().toStdString(), "..O\n") << shell.readAllStandardError().toStdString();
}

TEST_F(FilesCommand, ReadingKeepsToTheLimits)
{
    const QString path = write("long.sgf", "(;SZ[52]AB[aa:ZY]" + QByteArray(";B[aa]").repeated(1'000'000) + ")");
    const CommandRun late = runLiberty({"value", path, "--seconds", "0.2", "--json"});
    EXPECT_EQ(late.status, 3);
    EXPECT_EQ(late.field("value"), "null");
    EXPECT_EQ(runLiberty({"convert", path, "--memory", "64"}).status, 3);

    const CommandRun lines = runLiberty({"value", "-", "--json"}, QByteArray(3'000'000, '.') + "\n..\n");
    EXPECT_NE(lines.field("error").find("1 MB"), std::string::npos);
    EXPECT_EQ(lines.field("value", 1), "*");

    const CommandRun confined = runLimited({"value", ".X...", "--seconds", "1", "--threads", "4096"}, [] {
        const rlimit limit{100'000'000, 100'000'000};
        setrlimit(RLIMIT_AS, &limit);
    });
    EXPECT_TRUE(confined.status == 0 || confined.status == 3) << confined.err;
}

TEST_F(FilesCommand, AnAnswerHonoursTheRulesTheMoverAndTheHistoryOfAFile)
{
    const CommandRun col = runLiberty({"solve", "(;SZ[3:1]RU[Col])", "--json"});
    EXPECT_EQ(col.field("game") + ' ' + col.field("result"), "col loss");
    const QString white = "(;SZ[3:1]RU[NoGo]AB[ba]PL[W])";
    EXPECT_EQ(runLiberty({"solve", white, "--json"}).field("first"), "white");
    EXPECT_EQ(runLiberty({"solve", white, "--json"}).field("result"), "loss");
    EXPECT_EQ(runLiberty({"solve", white, "--first", "black", "--json"}).field("result"), "win");

    const QString ko = "(;SZ[2:1]RU[No-pass];B[aa];W[ba])";
    EXPECT_EQ(runLiberty({"nopass", ko, "--solve", "--json"}).field("black_first"), "loss");
    EXPECT_EQ(runLiberty({"solve", ko, "--json"}).field("result"), "loss");
    EXPECT_EQ(runLiberty({"estimate", ko, "--json"}).field("black_wins"), "0");
    EXPECT_EQ(runLiberty({"value", ko}).status, 2);

    const CommandRun variant = runLiberty({"nopass", "1x5", "--solve", "--prisoner-return", "--json"});
    EXPECT_EQ(variant.field("black_first"), "loss");
}

TEST_F(FilesCommand, NamesAnIllegalMoveAndStillAnswers)
{
    const CommandRun capture = runLiberty({"value", "(;SZ[3];B[ba];W[aa];B[ab])", "--game", "nogo", "--json"});
    EXPECT_EQ(capture.status, 0);
    EXPECT_NE(capture.err.find("move 3 is illegal in NoGo"), std::string::npos) << capture.err;
    EXPECT_EQ(capture.json()["illegal_move"].toObject()["number"].toInt(), 3);
    const CommandRun repetition =
        runLiberty({"nopass", "(;SZ[2]RU[No-pass];B[aa];W[bb];B[ba];W[ab];B[aa];W[ba];B[aa])"});
    EXPECT_NE(repetition.err.find("move 7"), std::string::npos) << repetition.err;
    EXPECT_EQ(runLiberty({"nopass", "(;SZ[2];B[aa];W[];B[])"}).err, "");
}

TEST_F(FilesCommand, EstimatesWhatItCannotSolve)
{
    const CommandRun open = runLiberty({"estimate", "(;SZ[9];B[ee])", "--seconds", "0.2", "--json"});
    EXPECT_EQ(open.status, 0);
    EXPECT_EQ(open.field("exact") + open.field("first"), "falsewhite");
    EXPECT_EQ(open.json()["moves"].toArray().size(), 80);
    EXPECT_GT(open.json()["black_wins"].toDouble(), 0);
    EXPECT_LT(open.json()["black_wins"].toDouble(), 1);

    const CommandRun small = runLiberty({"estimate", ".X...", "--seconds", "60", "--json"});
    EXPECT_EQ(small.field("exact") + small.field("black_wins") + small.field("lead"), "true12");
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
