// The outcomes that docs/solver.md calls new. They take hours, so they have the label very-slow.

#include "core/board/BoardText.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/Solver.h"
#include "core/study/Atlas.h"
#include "core/work/pool/ThreadPool.h"

#include <gtest/gtest.h>

#include <fstream>
#include <iostream>
#include <thread>

namespace liberty::test {
namespace {

using BoardAndMove = std::pair<std::string, std::string>;

std::vector<BoardAndMove> newResults()
{
    std::ifstream file(COSTS_FILE);
    std::vector<BoardAndMove> results;
    for (const study::AtlasCost &cost : study::readAtlasCosts(std::string(std::istreambuf_iterator<char>(file), {})))
        results.emplace_back(fmt::format("{}x{}", cost.rows, cost.columns), cost.move);
    return results;
}

class NewResults : public testing::TestWithParam<BoardAndMove> {};

TEST_P(NewResults, TheFirstPlayerWinsWithThisMove)
{
    const auto &[board, name] = GetParam();
    const Survey survey(noGoRules(), readPosition(board));
    const Points moves = survey.legalPoints(Colour::Black);
    const auto move = std::ranges::find(moves, name, [&](Point point) { return survey.board().nameOf(point); });
    ASSERT_NE(move, moves.end());
    ThreadPool pool(static_cast<int>(std::thread::hardware_concurrency()));
    cgt::Arithmetic arithmetic(Work::fresh(Budget(std::make_shared<MemoryAccount>(), {}, {}, &pool)));
    EXPECT_TRUE(nogo::Solver(survey, arithmetic, {.seed = 7}).wins({Colour::Black, *move}));
    std::cout << board << ": " << arithmetic.budget().progress().nodes << " nodes\n";
}

INSTANTIATE_TEST_SUITE_P(Empty, NewResults, testing::ValuesIn(newResults()),
                         [](const auto &test) { return test.param.first; });

} // namespace
} // namespace liberty::test
