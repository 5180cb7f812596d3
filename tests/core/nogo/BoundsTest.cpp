// What the counts settle without a search must agree with the exact value, for any number of spare moves.

#include "core/board/BoardText.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/solver/GraphTree.h"
#include "tests/support/RandomPositions.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

struct Settled {
    int wins = 0;
    int losses = 0;
};

void checkFirstMoves(const Survey &survey, cgt::Arithmetic &arithmetic, Settled &settled)
{
    using namespace nogo::solver;
    Points points;
    std::ranges::copy_if(survey.board().points(), std::back_inserter(points),
                         [&](Point point) { return survey.isPlayable(point); });
    const nogo::LibertyGraph graph(survey, points);
    GraphTree<std::uint64_t> tree(graph, arithmetic.work(), {});
    std::map<Point, cgt::Game> valueAfter;
    for (const Point point : survey.legalPoints(Colour::Black))
        valueAfter[point] = Survey(noGoRules(), survey.position().with({Colour::Black, point})).value(arithmetic);

    for (int spare = -6; spare <= 6; ++spare) {
        SCOPED_TRACE(fmt::format("{} with {} spare moves", toText(survey.position()), spare));
        const auto wins = [&](Point point) {
            return arithmetic.lessOrEqual(arithmetic.number(cgt::Dyadic(-spare)), valueAfter.at(point));
        };
        tree.start({graph.start(Colour::Black), Colour::Black, arithmetic.number(cgt::Dyadic(spare))});
        Children children;
        const bool winsAtOnce = tree.expand(0, children);
        Points listed;
        for (const Child &child : children.all())
            if (const std::optional<Point> point = tree.pointOfFirstMove(child))
                listed.push_back(*point);
        for (const Point point : survey.legalPoints(Colour::Black))
            if (const bool isListed = std::ranges::count(listed, point) > 0; isListed == winsAtOnce) {
                ASSERT_EQ(wins(point), winsAtOnce) << survey.board().nameOf(point);
                ++(winsAtOnce ? settled.wins : settled.losses);
            }
    }
}

TEST(Bounds, AgreeWithExactValues)
{
    std::mt19937 random(51);
    cgt::Arithmetic arithmetic(Work::fresh());
    Settled settled;
    for (int round = 0; round < 1500 && !HasFailure(); ++round)
        checkFirstMoves(Survey(noGoRules(), randomPosition(random, 6, 7, 4 + round % 7)), arithmetic, settled);
    EXPECT_GT(settled.wins, 2000);
    EXPECT_GT(settled.losses, 2000);
}

} // namespace
} // namespace liberty::test
