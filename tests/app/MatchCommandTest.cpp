#include "tests/app/Command.h"

#include <QFile>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#include <fstream>

namespace liberty::test {
namespace {

class MatchCommand : public testing::Test {
protected:
    static QString ours() { return '"' + programPath("liberty") + "\" gtp --seconds 60 --threads 1"; }

    /// An engine that agrees to all else, and runs that shell code when it is asked for a move.
    QString scripted(const std::string &genmove)
    {
        const QString path = folder.filePath(QString("an engine %1.sh").arg(++scripts));
        std::ofstream(path.toStdString()) << "while read -r command rest; do case $command in\n"
                                             "genmove) "
                                          << genmove
                                          << ";;\nname) printf '=Odd ]one\\r\\n\\r\\n';;\n"
                                             "*) printf '=\\n\\n';; esac; done\n";
        return "sh '" + path + "'";
    }

    std::string gameText(int number) const
    {
        std::ifstream file(folder.filePath(QString("games/game-000%1.sgf").arg(number)).toStdString());
        return {std::istreambuf_iterator<char>(file), {}};
    }

    CommandRun play(const QString &black, const QString &white, const QStringList &more) const
    {
        return runLiberty(
            QStringList{"match", "--black", black, "--white", white, "--json", "--sgf", folder.filePath("games")} +
            more);
    }

    QTemporaryDir folder;
    int scripts = 0;
};

TEST_F(MatchCommand, ColoursAlternateAndEachGameIsRecorded)
{
    const CommandRun run = play(ours(), ours(), {"--size", "3", "--games", "4"}); // The first player wins 3x3.
    ASSERT_EQ(run.status, 0) << run.err;
    EXPECT_EQ(run.field("games"), "4");
    EXPECT_EQ(run.field("wins_by_black"), "4");
    for (const QJsonValue engine : run.json()["engines"].toArray()) {
        EXPECT_EQ(engine["wins_as_black"].toInt(), 2);
        EXPECT_GT(engine["seconds"].toDouble(), 0);
    }
    EXPECT_NEAR(run.json()["interval"][0].toDouble(), 0.1500, 1e-4);
    EXPECT_NEAR(run.json()["interval"][1].toDouble(), 0.8500, 1e-4);
    const std::string last = gameText(4);
    for (const std::string &part : std::vector<std::string>{"RU[NoGo]", "PB[Liberty Lab ", "RE[B+]", "DT[2"})
        EXPECT_NE(last.find(part), std::string::npos) << last;

    EXPECT_EQ(play(ours(), ours(), {"--size", "X..|..O", "--games", "1", "--clock", "600", "--opening", "1"}).status,
              0);
    EXPECT_EQ(gameText(4), last);
    EXPECT_NE(gameText(5).find("AB[aa]AW[cb]"), std::string::npos);
}

TEST_F(MatchCommand, AFaultyEngineForfeitsWithItsReasonAndTheRecordSurvives)
{
    const std::vector<std::pair<std::string, std::string>> faults{
        {"echo 'out of cheese' >&2; exit 1", "Its last words were “out of cheese”"},
        {"sleep 600", "did not answer “genmove white” within 2.0 s"},
        {"echo 'Segmentation \377fault'", "printed “Segmentation ?fault”"},
        {"printf '= '; yes", "no reply of the Go Text Protocol"},
        {"printf '= Z99\\n\\n'", "“Z99”, which is no move on this board"},
        {"printf '= pass\\n\\n'", "played an illegal move"},
        {"printf '? no\\n\\n'", "refused “genmove white”"}};
    for (int number = 0; const auto &[code, message] : faults) {
        const CommandRun run =
            play(scripted("printf '=a1\\n\\n'"), scripted(code), {"--size", "3", "--games", "1", "--timeout", "2"});
        EXPECT_EQ(run.status, 0);
        EXPECT_NE(run.err.find(message), std::string::npos) << run.err;
        EXPECT_EQ(run.json()["engines"][1]["forfeits"].toInt(), 1);
        const std::string game = gameText(++number);
        for (const char *part : {"RE[B+F]", ";B[ac]", "PW[Odd \\]one (2)]", "White forfeits."})
            EXPECT_NE(game.find(part), std::string::npos) << game;
    }
}

TEST_F(MatchCommand, AnEngineMayResignOrLoseOnTimeAndIsStartedAgain)
{
    const CommandRun resigning = play(scripted("printf '= Resign\\n\\n'"), ours(), {"--size", "3"});
    EXPECT_EQ(resigning.json()["results"][0]["result"].toString(), "W+R");
    EXPECT_EQ(resigning.json()["results"][1]["result"].toString(), "B+R");
    const CommandRun slow =
        play(scripted("sleep 600"), scripted("printf '=a1\\n\\n'"), {"--size", "3", "--clock", "1"});
    EXPECT_EQ(slow.json()["results"][0]["result"].toString(), "W+T");
    EXPECT_EQ(slow.json()["results"][1]["result"].toString(), "B+T");
}

TEST_F(MatchCommand, WhatCannotBePlayedIsRefused)
{
    for (const auto &[command, size, message] : std::vector<std::tuple<QString, QString, std::string>>{
             {folder.filePath("missing"), "3", "Cannot start"},
             {"$(touch " + folder.filePath("ran") + ")", "3", "is no command"},
             {ours(), ".#.|...", "without holes"},
             {ours(), "21", "does not play on 21×21"}}) {
        const CommandRun run = play(command, ours(), {"--size", size});
        EXPECT_EQ(run.status, 2);
        EXPECT_NE(run.err.find(message), std::string::npos) << run.err;
    }
    EXPECT_FALSE(QFile::exists(folder.filePath("ran")));
}

TEST(ReviewCommand, JudgesEachMoveAndWritesTheAnalysis)
{
    const QTemporaryDir folder;
    const QString game = folder.filePath("game.sgf");
    const QString reviewed = folder.filePath("reviewed.sgf");
    std::ofstream(game.toStdString()) << "(;SZ[3:1]C[Kept];B[aa];W[ca])";
    const CommandRun run = runLiberty({"review", game, "--seconds", "60", "--json", "-o", reviewed});
    ASSERT_EQ(run.status, 0) << run.err;
    const QJsonValue first = run.json()["moves"][0];
    EXPECT_EQ(first["number"].toInt(), 1);
    EXPECT_EQ(first["colour"].toString(), "black");
    EXPECT_EQ(first["point"].toString(), "A1");
    EXPECT_EQ(first["best"].toString(), "B1");
    EXPECT_EQ(first["black_wins"].toDouble(-1), 0);
    EXPECT_EQ(first["loss"].toDouble(), 1);
    EXPECT_TRUE(first["exact"].toBool());
    EXPECT_EQ(run.field("losing_move"), "1");
    // With no time to think, the proofs can only come from the file.
    const CommandRun both = runLiberty({"review", reviewed, folder.filePath("missing.sgf"), "--seconds", "1e-9"});
    EXPECT_NE(both.out.find("move 1, A1 (proved)"), std::string::npos) << both.out;
    EXPECT_EQ(both.status, 2);
    EXPECT_EQ(runLiberty({"review", game, game, "-o", reviewed}).status, 2);
}

} // namespace
} // namespace liberty::test
