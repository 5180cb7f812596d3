#include "core/split/Folder.h"

#include "core/games/Registry.h"
#include "core/record/OutputFile.h"
#include "core/record/TextFile.h"
#include "core/split/Worker.h"
#include "tests/support/Games.h"
#include "tests/support/RandomPositions.h"
#include "tests/support/ShortGameOracle.h"

#include <QTemporaryDir>
#include <gtest/gtest.h>

namespace liberty::test {
namespace {

class Split : public ::testing::Test {
protected:
    void run(const split::Path &job) { settle(split::readJob(job), split::resultsFolderFor(job), {}, work); }

    static std::vector<split::Path> filesIn(const split::Path &inner)
    {
        std::vector<split::Path> files(std::filesystem::directory_iterator(inner), {});
        std::ranges::sort(files);
        return files;
    }

    /// A plan in which the wrong player is expected to win, and the first moves in reading order are the favourites.
    void guessBadly(const Game &game, bool moverWins, int depth) const
    {
        split::Plan plan{
            .question = split::exactNameOf(game), .expectsWin = !moverWins, .depth = depth, .tasksPerJob = 2};
        const std::function<void(const split::TurnName &, int)> favour = [&](const split::TurnName &turn, int left) {
            std::vector<split::TurnName> followers = split::followersOf(turn);
            for (const split::TurnName &follower : left > 1 ? followers : std::vector<split::TurnName>())
                favour(follower, left - 1);
            followers.resize(std::min<std::size_t>(followers.size(), 2));
            plan.favourites[turn] = followers;
        };
        favour(split::nameOf(game), depth);
        std::filesystem::remove_all(folder);
        split::makeFolder(folder);
        write(folder / "plan.json", plan);
    }

    QTemporaryDir home;
    split::Path folder = home.filePath("run").toStdString();
    Work work = Work::fresh();
};

TEST_F(Split, WrongGuessesAndEveryMishapLeaveTheAnswerOfTheOracle)
{
    std::mt19937 random(18);
    for (int round = 0; round < 24; ++round) {
        const Rules &rules = round % 4 == 3 ? *allGames().withKeyword("domineering") : defaultGame();
        const Game game(rules, round < 4 ? Position(Board(2, 3 + round % 2)) : randomPosition(random, 3, 4, 7),
                        bothColours[round % 2]);
        SCOPED_TRACE(split::exactNameOf(game));
        ShortGameOracle oracle(rules.keyword());
        const bool wins = oracle.winsMovingFirst(game.position(), game.toMove());
        guessBadly(game, wins, 1 + round % 3);
        split::Standing standing = split::merge(folder, work);
        for (int passes = 0; !standing.needed.empty(); standing = split::merge(folder, work)) {
            ASSERT_LT(++passes, 200);
            ASSERT_EQ(filesIn(folder / "jobs"), standing.needed);
            ASSERT_FALSE(standing.answer.winsMovingFirst[game.toMove()]);
            for (const split::Path &job : standing.needed) {
                const auto mishap = random() % 8;
                if (mishap == 0)
                    std::filesystem::remove(job);
                else if (mishap == 1)
                    record::writeFile(job, "{");
                for (auto runs = mishap / 2 % 4; runs > 0; --runs)
                    run(job);
            }
            if (const std::vector<split::Path> results = filesIn(folder / "results");
                !results.empty() && random() % 3 == 0)
                record::writeFile(results[random() % results.size()], "");
        }
        ASSERT_EQ(standing.answer.winsMovingFirst[game.toMove()], wins);
        ASSERT_EQ(standing.answer.winningMove[game.toMove()].has_value(), wins);
        for (const Move &move : game.legalMoves(game.toMove())) {
            const bool loses = oracle.winsMovingFirst(game.after(move).position(), opponent(move.colour));
            ASSERT_TRUE(loses ? standing.answer.winningMove[move.colour] != move
                              : std::ranges::count(standing.answer.losingMoves, move) == 0);
        }
        ASSERT_TRUE(filesIn(folder / "jobs").empty());
    }
}

TEST_F(Split, AResultThatWasTurnedRoundIsNotBelieved)
{
    guessBadly(split::gameOf("nogo black ...."), true, 1);
    for (const split::Path &job : split::merge(folder, work).needed)
        run(job);
    ASSERT_EQ(split::merge(folder, work).answer.winsMovingFirst.black, false);
    const split::Path result = filesIn(folder / "results").front();
    std::string text = record::readFileBytes(result, megabyte);
    record::writeFile(result, text.replace(text.find("true"), 4, "false"));
    const split::Standing standing = split::merge(folder, work);
    EXPECT_EQ(standing.damaged.size(), 1U);
    EXPECT_EQ(standing.needed.size(), 1U);
    EXPECT_NE(errorOf([&] {
                  split::splitInto(folder, split::gameOf("nogo white ...."), 2, 0, work);
              }).find("another question"),
              std::string::npos);
}

TEST_F(Split, OneRefutationMakesTheOtherJobsThereUnneeded)
{
    guessBadly(split::gameOf("nogo black ...|...|..."), true, 1);
    const std::vector<split::Path> jobs = split::merge(folder, work).needed;
    ASSERT_EQ(jobs.size(), 2U);
    run(jobs.back()); // The centre, which wins.
    const split::Standing standing = split::merge(folder, work);
    EXPECT_EQ(standing.answer.winsMovingFirst.black, true);
    EXPECT_EQ(standing.unneeded, std::vector{jobs.front()});
}

} // namespace
} // namespace liberty::test
