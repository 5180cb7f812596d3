// Every way through the solver must give what plain search or the valuer gives.

#include "core/board/BoardText.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/Solver.h"
#include "core/work/pool/ThreadPool.h"
#include "tests/support/NoGoOracle.h"
#include "tests/support/RandomPositions.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

using nogo::solver::Tuning;

struct Verdicts {
    std::vector<bool> wins; ///< For each legal move of each colour.
    std::uint64_t nodes;
};

Verdicts judgeMoves(const Survey &survey, const Tuning &tuning, const Budget &budget = {})
{
    std::vector<bool> wins;
    {
        cgt::Arithmetic arithmetic(Work::fresh(budget));
        nogo::Solver solver(survey, arithmetic, tuning);
        for (const Colour colour : bothColours)
            for (const Point point : survey.legalPoints(colour))
                wins.push_back(solver.wins({colour, point}));
    }
    return {wins, budget.progress().nodes};
}

std::vector<bool> judgeMovesPlainly(const Survey &survey)
{
    NoGoOracle oracle;
    std::vector<bool> wins;
    for (const Colour colour : bothColours)
        for (const Point point : survey.legalPoints(colour))
            wins.push_back(!oracle.winsMovingFirst(survey.position().with({colour, point}), opponent(colour)));
    return wins;
}

TEST(SolverPaths, EachAgreesWithPlainSearch)
{
    const nogo::solver::WeightsBySize noWeights{};
    std::vector<Tuning> tunings{{.seed = 7},
                                {.usesStripPath = false},
                                {.weights = &noWeights},
                                {.usesStripPath = false, .largeFromSize = 2},
                                {.usesStripPath = false, .largeFromSize = 5, .advisedFromSize = 5}};
    for (const auto instructions : availableInstructions())
        tunings.push_back({.instructions = instructions});
    std::mt19937 random(21);
    for (int round = 0; round < 60; ++round) {
        const Survey survey(noGoRules(),
                            round % 3 == 0 ? randomPosition(random, 1, 16, 8) : randomPosition(random, 5, 6, 7));
        const std::vector<bool> expected = judgeMovesPlainly(survey);
        for (const Tuning &tuning : tunings)
            ASSERT_EQ(judgeMoves(survey, tuning).wins, expected) << toText(survey.position());
    }
}

TEST(SolverPaths, VectorCodeVisitsTheSameNodesAsPortableCode)
{
    std::mt19937 random(22);
    for (int round = 0; round < 30; ++round) {
        const Survey survey(noGoRules(), randomPosition(random, 7, 7, 13));
        const Verdicts portable = judgeMoves(survey, {.instructions = Instructions::Portable});
        for (const auto instructions : availableInstructions()) {
            const Verdicts vector = judgeMoves(survey, {.instructions = instructions});
            ASSERT_EQ(vector.wins, portable.wins) << toText(survey.position());
            ASSERT_EQ(vector.nodes, portable.nodes) << toText(survey.position());
        }
    }
}

/// More than 32 points need the wider words. Black's eyes and the blocks of White's make such a search short.
TEST(SolverPaths, WideGraphsAgreeWithStrips)
{
    const Survey survey(noGoRules(),
                        readPosition(".X.X.X.X.X.X.X.X.X.X.X.X.X.X.X.X...O.O.O.O.O.O.O.O.O.O.O.O.O.O.O.O."));
    ASSERT_GT(survey.largestPartSize(), 32);
    const auto solve = [&](const Tuning &tuning) {
        cgt::Arithmetic arithmetic(Work::fresh());
        return nogo::Solver(survey, arithmetic, tuning).winningMove(Colour::Black).has_value();
    };
    for (const auto instructions : availableInstructions())
        EXPECT_EQ(solve({.instructions = instructions, .usesStripPath = false}), solve({}));
}

TEST(SolverPaths, StripsAgreeWithGraphs)
{
    std::mt19937 random(23);
    for (int round = 0; round < 40; ++round) {
        const Survey survey(noGoRules(),
                            round % 2 ? randomPosition(random, 1, 36, 17) : randomPosition(random, 24, 1, 16));
        ASSERT_EQ(judgeMoves(survey, {}).wins, judgeMoves(survey, {.usesStripPath = false}).wins)
            << toText(survey.position());
    }
}

/// The second solver asks in the opposite order, so its store gives other handles to the same games.
TEST(SolverPaths, ASavedTableSparesWorkAndChangesNoResult)
{
    for (const char *board : {"1x21", "3x5", "....#..X.|....#....|..O.#####|.X..#...#"}) {
        const Survey survey(noGoRules(), readPosition(board));
        const auto judge = [&](const Tuning &tuning, bool isReversed, nogo::solver::SavedTable &table) {
            const Budget budget;
            std::vector<bool> wins;
            {
                cgt::Arithmetic arithmetic(Work::fresh(budget));
                nogo::Solver solver(survey, arithmetic, tuning);
                solver.restore(table);
                const Points moves = survey.legalPoints(Colour::Black);
                wins.resize(moves.size());
                for (std::size_t step = 0; step < moves.size(); ++step) {
                    const std::size_t index = isReversed ? moves.size() - 1 - step : step;
                    wins[index] = solver.wins({Colour::Black, moves[index]});
                }
                table = solver.savedTable();
            }
            return Verdicts{wins, budget.progress().nodes};
        };
        nogo::solver::SavedTable table;
        const Verdicts cold = judge({}, false, table);
        const Verdicts warm = judge({}, true, table);
        EXPECT_EQ(warm.wins, cold.wins) << board;
        EXPECT_LT(warm.nodes, cold.nodes / 2) << board;

        nogo::solver::SavedTable none;
        EXPECT_EQ(judge({.seed = 7}, false, table).nodes, judge({.seed = 7}, false, none).nodes) << board;
        EXPECT_TRUE(table == none) << board;
    }
}

TEST(SolverPaths, ThreadsAndASmallTableChangeNoResult)
{
    ThreadPool pool(4);
    for (const char *board : {"4x4", "2x8", "3x5", "1x19", "..X..|.....|...O.|X...O"}) {
        const Survey survey(noGoRules(), readPosition(board));
        const std::vector<bool> alone = judgeMoves(survey, {}).wins;
        for (const std::size_t cap : {megabyte, 256 * megabyte})
            EXPECT_EQ(judgeMoves(survey, {}, Budget(std::make_shared<MemoryAccount>(cap), {}, {}, &pool)).wins, alone)
                << board;
    }
}

} // namespace
} // namespace liberty::test
