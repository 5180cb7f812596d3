#include "core/review/Reviewer.h"

#include "core/games/Registry.h"
#include "core/record/GameDetails.h"
#include "core/record/Sgf.h"
#include "core/review/StoredReview.h"
#include "tests/support/NoGoOracle.h"

#include <gtest/gtest.h>

#include <random>

namespace liberty::review {
namespace {

constexpr Pass provingPass{Seconds(0.002), Seconds(600)};

record::GameFile fileOf(std::string_view sgf)
{
    return record::readText(sgf, {allGames()});
}

Line mainLineOf(const record::GameFile &file)
{
    return lineOf(file, file.record.pathTo(file.record.onMainLine()));
}

Review reviewOf(const record::GameFile &file, const Pass &pass = provingPass)
{
    Assessments known;
    assess(file, mainLineOf(file), pass, known, Work::fresh());
    return {mainLineOf(file), known};
}

Review storedIn(const record::GameFile &file)
{
    Assessments known;
    readAssessments(file, mainLineOf(file), known);
    return {mainLineOf(file), known};
}

std::ptrdiff_t assessedTurnsOf(const Review &review)
{
    return std::ranges::count(review.assessments, true, &std::optional<Assessment>::has_value);
}

TEST(Review, ProofsMistakesAndTheLosingMoveAgreeWithTheOracle)
{
    std::mt19937 random(5);
    test::NoGoOracle oracle;
    int lostGames = 0;
    for (int trial = 0; trial < 12; ++trial) {
        Game game(defaultGame(), Position(Board(3, 3)));
        std::vector<int> blunders;
        while (!game.winner()) {
            const Moves moves = game.legalMoves(game.toMove());
            const bool wasWon = oracle.winsMovingFirst(game.position(), game.toMove());
            game.play(moves[random() % moves.size()]);
            if (wasWon && oracle.winsMovingFirst(game.position(), game.toMove()))
                blunders.push_back(game.moveNumber());
        }
        const record::GameFile file = record::fileOf(game);
        const Review review = reviewOf(file);
        ASSERT_EQ(std::ssize(review.moves), game.moveNumber());
        std::vector<int> mistakes;
        for (const JudgedMove &mistake : review.mistakes()) {
            mistakes.push_back(mistake.number);
            EXPECT_TRUE(mistake.throwsWinAway());
            const Position better =
                file.record.positionAt(review.line[mistake.index].node).with(mistake.before.best->stone());
            EXPECT_FALSE(oracle.winsMovingFirst(better, opponent(mistake.move.colour)));
        }
        EXPECT_EQ(mistakes, blunders);
        EXPECT_EQ(review.losingMove() ? review.losingMove()->number : 0, blunders.empty() ? 0 : blunders.back());
        lostGames += blunders.empty() ? 0 : 1;
    }
    EXPECT_GE(lostGames, 4);
}

TEST(Review, AnIllegalMoveProvesNothingAndAnIllegalPositionHasNoVerdict)
{
    // White's last stone captures. Before it, White has no legal move.
    const Review review = reviewOf(fileOf("(;SZ[2:1]RU[NoGo];B[aa];W[ba])"));
    EXPECT_EQ(review.assessments.at(1)->forecast.favourite(), Colour::Black);
    EXPECT_EQ(assessedTurnsOf(reviewOf(fileOf("(;SZ[2:1]RU[NoGo];B[aa];B[ba])"))), 2);
}

TEST(Review, IsStoredAndReadBackButNeverForAnotherGame)
{
    for (const std::string rules : {"NoGo", "No-pass"}) {
        record::GameFile file = fileOf("(;SZ[9]RU[" + rules + "]PB[Kept];B[cc]TR[cc];W[gg];B[ee])");
        const Review made = reviewOf(file);
        file.record = withAssessments(file, made);
        const std::string sgf = toSgf(file);
        const Review read = storedIn(fileOf(sgf));
        ASSERT_EQ(assessedTurnsOf(read), 4);
        for (std::size_t turn = 0; turn < 4; ++turn) {
            EXPECT_FALSE(read.assessments[turn]->forecast.isProved());
            EXPECT_NEAR(read.assessments[turn]->forecast.chanceOf(Colour::Black),
                        made.assessments[turn]->forecast.chanceOf(Colour::Black), 0.001);
            EXPECT_NEAR(read.assessments[turn]->lead, made.assessments[turn]->lead, 0.01);
            EXPECT_EQ(read.assessments[turn]->best, made.assessments[turn]->best);
        }
        const auto edited = [&](std::string_view from, std::string_view to) {
            return assessedTurnsOf(storedIn(fileOf(std::string(sgf).replace(sgf.find(from), from.size(), to))));
        };
        EXPECT_EQ(edited("W[gg]", "W[gh]"), 2);
        EXPECT_EQ(edited("RU[" + rules, "RU[Col"), 0);
        EXPECT_EQ(edited("estimate", "proved"), 3);
        EXPECT_EQ(edited("estimate 0.", "estimate nan "), 3);
        file.record = withoutAssessments(file.record);
        EXPECT_EQ(toSgf(file).find("LLR"), std::string::npos);
        EXPECT_NE(toSgf(file).find("TR[cc]"), std::string::npos);
    }
}

TEST(Review, TheKeyInAFileIsTheDocumentedHash)
{
    const Review review = storedIn(fileOf("(;SZ[3:1]RU[NoGo]LLR[8bb06a04a93be975 proved 1.000 1.50 B1 0.250])"));
    ASSERT_EQ(assessedTurnsOf(review), 1);
    EXPECT_TRUE(review.assessments[0]->forecast.isProved());
}

TEST(Review, AProofOrALongerThoughtIsNotReplacedByLess)
{
    Assessments known;
    const TurnKey key{1};
    known.add(key, {Estimated{0.6}, 0, {}, Seconds(1)});
    known.add(key, {Estimated{0.2}, 0, {}, Seconds(0.1)});
    EXPECT_EQ(known.find(key)->forecast.chanceOf(Colour::Black), 0.6);
    known.add(key, {Proved{Colour::White}});
    known.add(key, {Estimated{0.9}, 0, {}, Seconds(100)});
    EXPECT_TRUE(known.find(key)->forecast.isProved());
}

} // namespace
} // namespace liberty::review
