#include "core/cgt/Operators.h"
#include "core/cgt/AtomicWeight.h"
#include "core/cgt/ReducedForm.h"
#include "core/cgt/Summary.h"
#include "tests/core/cgt/PlainOperators.h"
#include "tests/core/cgt/RandomGames.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

class Operators : public ::testing::Test, public RandomGames {
protected:
    bool equals(cgt::Game game, PlainGames::Id tree) { return plain.equal(copyOf(game), tree); }

    cgt::Game oneOf(std::initializer_list<const char *> texts)
    {
        return read(texts.begin()[m_picker() % texts.size()]);
    }

    /// Its leaves are drawn from those, and only a leaf lacks an option.
    cgt::Game grown(int depth, std::initializer_list<const char *> leaves)
    {
        if (depth == 0 || m_picker() % 4 == 0)
            return oneOf(leaves);
        std::array<cgt::GameList, 2> options;
        for (cgt::GameList &side : options)
            for (auto count = 1 + m_picker() % 2; count > 0; --count)
                side.push_back(grown(depth - 1, leaves));
        return arithmetic.make(options[0], options[1]);
    }

    /// The definition: the game less that many ups lies between down and up, each with a remote star.
    bool hasWeight(cgt::Game game, cgt::Game weight)
    {
        const cgt::Game rest = arithmetic.difference(game, nortonProduct(arithmetic, weight, read("^")));
        return plain.lessOrEqual(copyOf(rest), copyOf(read("^*16"))) &&
               plain.lessOrEqual(copyOf(read("v*16")), copyOf(rest));
    }

    PlainOperators definitions{plain};

private:
    std::mt19937 m_picker{5};
};

TEST_F(Operators, TestsAndCountsAgreeWithTheTree)
{
    for (int round = 0; round < 600; ++round) {
        const cgt::Game game = round % 2 == 0 ? next().game : grown(3, {"0", "*", "^", "0", "1"});
        const PlainGames::Id tree = copyOf(game);
        SCOPED_TRACE(text(game));
        const PlainGames::Id small = plain.number(cgt::Dyadic::fraction(1, 12));
        ASSERT_EQ(work.store->isNumber(game), definitions.isNumber(tree));
        ASSERT_EQ(isInteger(*work.store, game), definitions.isInteger(tree));
        ASSERT_EQ(isAllSmall(*work.store, game), definitions.isAllSmall(tree));
        ASSERT_EQ(isInfinitesimal(*work.store, game),
                  plain.lessOrEqual(tree, small) && plain.lessOrEqual(plain.negative(small), tree));
        ASSERT_EQ(birthday(arithmetic, game), definitions.birthday(tree));
        const auto treesOf = [&](const cgt::GameList &games) {
            std::set<PlainGames::Id> trees;
            for (const cgt::Game one : games)
                trees.insert(copyOf(one));
            return trees;
        };
        ASSERT_EQ(treesOf(leftOptions(*work.store, game)),
                  std::set(plain.form(tree).left.begin(), plain.form(tree).left.end()));
        ASSERT_EQ(treesOf(rightOptions(*work.store, game)),
                  std::set(plain.form(tree).right.begin(), plain.form(tree).right.end()));
    }
}

TEST_F(Operators, IncentivesAreTheGainsOfAllMoves)
{
    for (int round = 0; round < 200; ++round) {
        const cgt::Game game = next(2).game;
        const cgt::GameList found = incentives(arithmetic, game);
        std::set<cgt::Game> met;
        for (const PlainGames::Id gain : definitions.incentives(copyOf(game))) {
            const auto *const match = std::ranges::find_if(found, [&](cgt::Game one) { return equals(one, gain); });
            ASSERT_NE(match, found.end()) << text(game);
            met.insert(*match);
        }
        ASSERT_EQ(met.size(), found.size()) << text(game);
    }
}

TEST_F(Operators, ProductsAndHeatAgreeWithTheirDefinitions)
{
    for (int round = 0; round < 150; ++round) {
        const cgt::Game game = grown(2, {"0", "1", "-1", "1/2", "*", "2"});
        const cgt::Game other = oneOf({"1", "*", "1*", "1/2", "^", "+-1", "0"});
        const cgt::Game unit = oneOf({"1", "1*", "^", "1/2"});
        SCOPED_TRACE(text(game) + ", " + text(other) + ", " + text(unit));
        const PlainGames::Id tree = copyOf(game);
        const int count = round % 5 - 2;
        ASSERT_TRUE(equals(multiple(arithmetic, count, game), definitions.multiple(count, tree)));
        ASSERT_TRUE(equals(heated(arithmetic, game, other), definitions.heated(tree, copyOf(other))));
        ASSERT_TRUE(
            equals(overheated(arithmetic, game, unit, other), definitions.scaled(tree, copyOf(unit), {copyOf(other)})));
        ASSERT_TRUE(equals(ordinalSum(arithmetic, game, other), definitions.ordinalSum(tree, copyOf(other))));
        ASSERT_TRUE(equals(ordinalSum(arithmetic, other, game), definitions.ordinalSum(copyOf(other), tree)));
        PlainOperators::Ids amounts = definitions.incentives(copyOf(unit));
        for (PlainGames::Id &amount : amounts)
            amount = plain.sum(amount, copyOf(unit));
        ASSERT_TRUE(equals(nortonProduct(arithmetic, game, unit), definitions.scaled(tree, copyOf(unit), amounts)));
    }
}

TEST_F(Operators, FreezingIsTheLastCoolingThatLeavesNoNumber)
{
    for (int round = 0; round < 200; ++round) {
        const std::string game = '(' + text(next().game) + ')';
        const auto holds = [&](const std::string &claim) {
            return std::get<bool>(cgt::evaluate(fmt::format("G := {}; {}", game, claim), arithmetic));
        };
        ASSERT_TRUE(holds("(G.Freeze - G.Mean).IsInfinitesimal and (G.IsNumber or not G.Freeze.IsNumber)")) << game;
        ASSERT_TRUE(
            holds("G.IsNumber or G.Freeze == G.Cool(G.Temperature) and G.Cool(G.Temperature + 1/1024).IsNumber"))
            << game;
    }
}

TEST_F(Operators, PowersAddUpAndEachDwarfsTheNext)
{
    for (const char *base : {"^", "{0|*2}", "Tiny(1)"}) {
        cgt::Game total = cgt::Game::Zero;
        for (int exponent = 1; exponent <= 5; ++exponent) {
            const cgt::Game term = power(arithmetic, read(base), exponent);
            total = arithmetic.sum(total, term);
            EXPECT_EQ(total, sumOfPowers(arithmetic, read(base), exponent)) << base;
            EXPECT_TRUE(plain.lessOrEqual(copyOf(multiple(arithmetic, 3, power(arithmetic, read(base), exponent + 1))),
                                          copyOf(term)));
        }
    }
}

TEST_F(Operators, TheReducedFormIsOneForAllThatDifferByAnInfinitesimal)
{
    for (int round = 0; round < 500; ++round) {
        const cgt::Game game = grown(3, {"0", "1", "-1", "1/2", "*", "2^", "-2*", "3"});
        SCOPED_TRACE(text(game));
        const cgt::Game reduced = reducedForm(arithmetic, game);
        ASSERT_TRUE(isInfinitesimal(*work.store, arithmetic.difference(game, reduced)));
        ASSERT_EQ(reducedForm(arithmetic, arithmetic.sum(game, oneOf({"*", "^", "v*", "Tiny(1)", "{1|0||0}", "*2"}))),
                  reduced);
        ASSERT_LE(birthday(arithmetic, reduced), birthday(arithmetic, game));
        for (const cgt::Game subgame : subgames(*work.store, reduced))
            ASSERT_EQ(isNumberish(*work.store, subgame), work.store->isNumber(subgame));
    }
}

TEST_F(Operators, EveryAllSmallGameHasTheWeightOfTheDefinition)
{
    int unusual = 0;
    for (int round = 0; round < 400; ++round) {
        const cgt::Game game = grown(3, {"0", "*", "^", "v*", "^^", "vv", "^3*", "*2", "v4"});
        const std::optional<cgt::Game> weight = atomicWeight(arithmetic, game);
        ASSERT_TRUE(weight && hasWeight(game, *weight)) << text(game);
        unusual += isInteger(*work.store, *weight) ? 0 : 1;
    }
    EXPECT_GT(unusual, 10);
}

TEST_F(Operators, AnotherInfinitesimalHasAWeightExactlyIfOneFits)
{
    std::array<int, 2> counts{};
    while (counts[0] < 40 || counts[1] < 200) {
        const cgt::Game game = grown(3, {"0", "*", "^", "^^", "^3", "vv*", "v3", "1", "-1", "1/2"});
        if (!isInfinitesimal(*work.store, game) || isAllSmall(*work.store, game))
            continue;
        const std::optional<cgt::Game> weight = atomicWeight(arithmetic, game);
        ++counts[weight ? 1 : 0];
        if (weight) {
            ASSERT_TRUE(hasWeight(game, *weight)) << text(game);
        }
        for (const char *other :
             {"-3", "-2", "-1", "-1/2", "0", "*", "1/2", "1", "1*", "2", "3", "+-1", "{1|0}", "{0|-1}"})
            ASSERT_EQ(hasWeight(game, read(other)), weight == read(other)) << text(game) << " and " << other;
    }
}

TEST_F(Operators, OneThatIsUndefinedSaysWhy)
{
    for (const auto &[expression, reason] : {std::pair("AtomicWeight(+-1)", "has the stops 1 and -1"),
                                             {"{2|^4||^}.AtomicWeight", "no multiple of up"},
                                             {"*.NortonProduct(v)", "greater than 0"},
                                             {"1/2*(+-1)", "by a whole number"},
                                             {"(+-1).Pow(2)", "of the form {0 | H}"},
                                             {"^.PowTo(0)", "from 1 to"},
                                             {"^.Pow(1/2)", "whole number"},
                                             {"*.LeftOptions[2]", "no item 2"},
                                             {"over.Mean", "only a short game"},
                                             {"1 : 99999999", "born by day 10000"},
                                             {"*.LeftOptions + 1", "this is a list"},
                                             {"Heat(1)", "written Heat(G, t)"}}) {
        const std::string message = errorOf([&, text = expression] { cgt::evaluate(text, arithmetic); });
        EXPECT_NE(message.find(reason), std::string::npos) << expression << ": " << message;
    }
}

} // namespace
} // namespace liberty::test
