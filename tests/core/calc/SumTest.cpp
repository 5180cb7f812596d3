#include "core/calc/Sum.h"

#include "core/calc/Comparison.h"
#include "core/cgt/Notation.h"
#include "core/games/Registry.h"
#include "tests/support/ShortGameOracle.h"

#include <gtest/gtest.h>

#include <random>

namespace liberty::test {
namespace {

Game randomShortGame(std::mt19937 &random)
{
    for (;;) {
        const Rules &rules = *shortGames()[random() % shortGames().size()];
        Position position(Board(1 + static_cast<int>(random() % 2), 2 + static_cast<int>(random() % 2)));
        for (const Point point : position.board().points())
            if (random() % 4 < (rules.entry() == Rules::Entry::Step ? 3U : 1U))
                position.set(point, stoneOf(bothColours[random() % 2]));
        if (!rules.faultIn(position))
            return {rules, position};
    }
}

PlainGames::Id treeOfSum(const std::vector<Game> &boards, PlainGames &plain)
{
    PlainGames::Id total = plain.make({});
    for (const Game &game : boards)
        total = plain.sum(total, ShortGameOracle(game.rules().keyword()).tree(game.position(), plain));
    return total;
}

TEST(Sum, TheProgramWinsWheneverTheTreeSaysThatItCan)
{
    std::mt19937 random(11);
    const Work work = Work::fresh();
    for (int round = 0; round < 60; ++round) {
        const std::vector boards{randomShortGame(random), randomShortGame(random)};
        const Colour program = bothColours[round % 2];
        PlainGames plain;
        const PlainGames::Id tree = treeOfSum(boards, plain);
        const PlainGames::Id zero = plain.make({});
        const bool canWin = !(program == Colour::Black ? plain.lessOrEqual(tree, zero) : plain.lessOrEqual(zero, tree));
        calc::Sum sum(boards, program);
        ASSERT_EQ(sum.choose(work, Seconds(100)).wins, canWin) << round;
        while (!sum.isOver()) {
            const std::size_t board = random() % 2;
            if (sum.toMove() == program)
                sum.play(*sum.choose(work, Seconds(100)).turn);
            else if (const Moves moves = sum.movesOn(board); !moves.empty())
                sum.play({board, moves[random() % moves.size()]});
        }
        ASSERT_TRUE(!canWin || sum.toMove() != program) << round;
    }
}

TEST(Sum, ABoardAndItsNegativeCancel)
{
    std::mt19937 random(12);
    for (int round = 0; round < 100; ++round) {
        const Game game = randomShortGame(random);
        PlainGames plain;
        ASSERT_TRUE(plain.equal(treeOfSum({game, calc::negativeOf(game)}, plain), plain.make({}))) << calc::spell(game);
    }
}

TEST(Sum, AnEndingOfNoPassGoIsPlayedByItsCount)
{
    const Work work = Work::fresh();
    calc::Sum sum({calc::readSpelled("nopass(..X.XO.O.|XXXXXOOOO)"), calc::readSpelled("nogo(..)")}, Colour::White);
    while (!sum.isOver()) {
        const calc::Sum::Choice choice = sum.choose(work, Seconds(100));
        EXPECT_NE(choice.wins, sum.toMove() == Colour::White);
        sum.play(*choice.turn);
    }
    EXPECT_EQ(sum.toMove(), Colour::White);
}

TEST(Comparison, EachBoardGetsAValueOrAnEstimate)
{
    std::vector<Game> boards;
    for (const char *board : {"nogo(.X...)", "domineering(2x2)", "gonnect(3x3)", "nogo(XO)"})
        boards.push_back(calc::readSpelled(board));
    const calc::Comparison all = calc::compare(boards, {{1, 0}}, Work::fresh(), [](const auto &) {});
    EXPECT_EQ(all.order, cgt::Outcome::Right);
    EXPECT_EQ(all.difference->outcome(), cgt::Outcome::Right);
    EXPECT_EQ(toText(*all.boards[1].value, cgt::Notation::Plain), "{1|-1}");
    EXPECT_TRUE(all.boards[2].estimate && all.boards[2].whyNoValue && !all.boards[2].value);
    EXPECT_TRUE(!all.boards[3].estimate && all.boards[3].whyNoValue);
    EXPECT_FALSE(all.sum);
}

} // namespace
} // namespace liberty::test
