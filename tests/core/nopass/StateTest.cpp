#include "tests/core/nopass/NoPassFixtures.h"

namespace liberty::test {
namespace {

using Cause = nopass::Refusal::Cause;

TEST(NoPassState, CapturesComeBeforeSuicide)
{
    nopass::State state = stateAfter(".XO|XXO|OO.");
    const nopass::Refusal suicide = state.refusal({Colour::Black, {0}}).value();
    EXPECT_EQ(suicide.cause, Cause::Suicide);
    EXPECT_EQ(suicide.explanation.english(), "Black at A3 would be suicide: it captures nothing and has no liberty.");
    EXPECT_EQ(suicide.stones.size(), 3);
    EXPECT_EQ(state.play({Colour::White, {0}}).size(), 3);
    EXPECT_EQ(toText(state.position()), "O.O|..O|OO.");
    EXPECT_EQ(errorOf([&] { state.play({Colour::Black, {0}}); }), "There is a stone at A3 already.");
    EXPECT_EQ(errorOf([] { stateAfter(".#.", {"B1"}); }), "B1 is off the board.");
    EXPECT_NE(errorOf([] { stateAfter("XO."); }).find("A1"), std::string::npos);
}

TEST(NoPassState, ARepetitionNamesTheEarlierMove)
{
    const nopass::State state = stateAfter("..", {"A1", "B1"});
    const nopass::Refusal refusal = state.refusal({Colour::Black, {0}}).value();
    EXPECT_EQ(refusal.cause, Cause::Repetition);
    EXPECT_EQ(refusal.earlierMove, 1);
    EXPECT_EQ(refusal.explanation.english(), "Black at A1 would repeat the position after move 1.");
    EXPECT_TRUE(state.legalPoints(Colour::Black).empty());
    EXPECT_EQ(errorOf([] { stateAfter(".O", {"A1", "B1"}); }), "White at B1 would repeat the starting position.");
}

TEST(NoPassState, PlaysOnAGraph)
{
    nopass::State state(sevenPointTree());
    EXPECT_EQ(state.legalPoints(Colour::Black), (Points{{2}, {3}}));
    state.play({Colour::Black, {2}});
    EXPECT_EQ(state.play({Colour::White, {3}}).size(), 3);
}

} // namespace
} // namespace liberty::test
