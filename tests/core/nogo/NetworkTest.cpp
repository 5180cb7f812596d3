#include "core/games/nogo/network/Network.h"

#include "core/board/BoardText.h"
#include "core/board/Symmetry.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/network/LearnedEvaluator.h"
#include "tests/support/NoGoOracle.h"
#include "tests/support/RandomPositions.h"
#include "tests/support/Table.h"

#include <gtest/gtest.h>

#include <iterator>
#include <sstream>

namespace liberty::nogo::network {
namespace {

std::vector<float> numbersIn(const std::string &text)
{
    std::istringstream stream(text);
    return {std::istream_iterator<float>(stream), {}};
}

Opinion opinionOf(const Position &position, Colour mover)
{
    const auto evaluator = makeEvaluator(Survey(noGoRules(), position), 0);
    evaluator->intuition()->submit(mover);
    return evaluator->intuition()->opinions().at(0);
}

TEST(Network, EveryKernelGivesPyTorchsOutputsForABatch)
{
    constexpr float tolerance = 5e-4F;
    const std::vector<test::Row> rows = test::readTable("network-outputs.tsv");
    Batch batch;
    for (const test::Row &row : rows)
        encode(Survey(noGoRules(), readPosition(row.at("board"))), Colour::Black, batch);
    for (const Instructions instructions : availableInstructions()) {
        Network network(Parameters::shipped(), Kernels::of(instructions));
        const std::vector<Opinion> opinions = network.judge(batch);
        ASSERT_EQ(opinions.size(), rows.size());
        for (std::size_t index = 0; index < rows.size(); ++index) {
            SCOPED_TRACE(rows[index].at("board"));
            EXPECT_NEAR(opinions[index].chance, std::stof(rows[index].at("chance")), tolerance);
            EXPECT_NEAR(opinions[index].lead, std::stof(rows[index].at("lead")), tolerance);
            const std::vector<float> shares = numbersIn(rows[index].at("shares"));
            ASSERT_EQ(opinions[index].choices.size(), shares.size());
            for (std::size_t choice = 0; choice < shares.size(); ++choice)
                EXPECT_NEAR(opinions[index].choices[choice].share, shares[choice], tolerance);
            int row = batch.rowStarts[index];
            for (const float ownership : numbersIn(rows[index].at("ownership")))
                EXPECT_NEAR(network.ownership(row++), ownership, tolerance);
            EXPECT_EQ(row, batch.rowStarts[index + 1]);
        }
    }
}

TEST(Network, OffersTheLegalMovesAndIgnoresMirrorsAndColours)
{
    std::mt19937 random(11);
    for (int trial = 0; trial < 40; ++trial) {
        const Position position = test::randomPosition(random, 12, 12, 3 * trial);
        SCOPED_TRACE(toText(position));
        const Opinion opinion = opinionOf(position, Colour::Black);
        std::vector<int> offered;
        std::ranges::transform(opinion.choices, std::back_inserter(offered), &Opinion::Choice::move);
        std::vector<int> legal;
        for (const Point point : position.board().points())
            if (test::NoGoOracle::isLegal(position, {Colour::Black, point}))
                legal.push_back(point.index);
        EXPECT_EQ(offered, legal);
        if (legal.empty()) {
            EXPECT_EQ(opinion.chance, 0);
            continue;
        }
        const Opinion twin = opinionOf(quarterTurnClockwise(position.withColoursSwapped()), Colour::White);
        EXPECT_NEAR(twin.chance, opinion.chance, 1e-3);
        EXPECT_NEAR(twin.lead, opinion.lead, 1e-3);
    }
}

TEST(Network, APositionReachedByPlayIsThePositionSetUp)
{
    std::mt19937 random(12);
    Position position =
        readPosition("........|...#....|........|........|......#.|........|........|........|........");
    const auto played = makeEvaluator(Survey(noGoRules(), position), 0);
    for (Colour mover = Colour::Black;; mover = opponent(mover)) {
        played->intuition()->submit(mover);
        const Opinion opinion = played->intuition()->opinions().at(0);
        ASSERT_NEAR(opinion.chance, opinionOf(position, mover).chance, 1e-4) << toText(position);
        ASSERT_EQ(played->intuition()->key(mover),
                  makeEvaluator(Survey(noGoRules(), position), 0)->intuition()->key(mover));
        if (opinion.choices.empty())
            break;
        const int move = opinion.choices[random() % opinion.choices.size()].move;
        played->play(mover, move);
        position = position.with({mover, Point{move}});
    }
}

TEST(Network, WithoutSearchItNamesTheWinnerOfMostEndings)
{
    std::mt19937 random(13);
    test::NoGoOracle oracle;
    int right = 0;
    for (int trial = 0; trial < 100; ++trial) {
        const Position position = test::randomPosition(random, 5, 5, 7);
        right += (opinionOf(position, Colour::Black).chance > 0.5) == oracle.winsMovingFirst(position, Colour::Black)
                     ? 1
                     : 0;
    }
    EXPECT_GE(right, 75);
}

} // namespace
} // namespace liberty::nogo::network
