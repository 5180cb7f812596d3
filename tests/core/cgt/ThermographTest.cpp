#include "core/cgt/Thermograph.h"
#include "tests/core/cgt/RandomGames.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(Thermograph, KnownMeansAndTemperatures)
{
    Games games;
    cgt::Thermography thermography(games.arithmetic);
    for (const auto &[form, mean, temperature] : {std::tuple("7", "7", "-1"),
                                                  {"-3/8", "-3/8", "-1/8"},
                                                  {"2^*", "2", "0"},
                                                  {"{5|2}", "7/2", "3/2"},
                                                  {"{10|2||1}", "2", "1"},
                                                  {"{4|2||0}", "3/2", "3/2"},
                                                  {"Tiny(5)", "0", "0"}}) {
        EXPECT_EQ(thermography.of(games.read(form)).mean.toString(), mean) << form;
        EXPECT_EQ(thermography.of(games.read(form)).temperature.toString(), temperature) << form;
    }
    EXPECT_EQ(games.canonical("cool({5|2}, 1)"), "{4|3}");
    EXPECT_EQ(games.canonical("cool({5|2}, 3/2)"), "7/2*");
    EXPECT_EQ(games.canonical("cool({5|2}, 2)"), "7/2");
}

TEST(Thermograph, WallsAreTheStopsOfTheCooledGameAndCoolingIsLinear)
{
    RandomGames games;
    cgt::Thermography thermography(games.arithmetic);
    const cgt::GameStore &store = *games.work.store;
    for (int round = 0; round < 1500; ++round) {
        const cgt::Game g = games.next().game;
        const cgt::Game h = games.next().game;
        const cgt::Game sum = games.arithmetic.sum(g, h);
        SCOPED_TRACE(games.text(g) + " and " + games.text(h));
        const auto t = cgt::Dyadic::fraction(round % 24, 3);
        const cgt::Game cooled = thermography.cooled(sum, t);
        ASSERT_EQ(cooled, games.arithmetic.sum(thermography.cooled(g, t), thermography.cooled(h, t)));
        ASSERT_EQ(thermography.of(sum).left.at(t), store.leftStop(cooled));
        ASSERT_EQ(thermography.of(sum).right.at(t), store.rightStop(cooled));
        ASSERT_EQ(thermography.of(sum).mean, thermography.of(g).mean + thermography.of(h).mean);
    }
}

} // namespace
} // namespace liberty::test
