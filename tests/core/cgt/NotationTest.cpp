#include "tests/core/cgt/RandomGames.h"

#include <gtest/gtest.h>

#include <sstream>

namespace liberty::test {
namespace {

using cgt::Notation;

TEST(Notation, UsesTheNamesOfTheBooks)
{
    Games games;
    for (const auto &[plain, terminal, typeset] : {std::tuple("-3/4", "-3/4", "−3/4"),
                                                   {"*2", "*2", "*2"},
                                                   {"vv", "vv", "↓↓"},
                                                   {"-1/2^3*", "-1/2^3*", "−1/2↑3*"},
                                                   {"{2|*}", "{2 | *}", "{2 | *}"},
                                                   {"{1|-1}", "±1", "±1"},
                                                   {"{1*|-1*}", "±(1*)", "±(1*)"},
                                                   {"{0|{0|-12}}", "Tiny(12)", "+₁₂"},
                                                   {"{{1/2|0}|0}", "Miny(1/2)", "−₁/₂"},
                                                   {"{3|{2|1}}", "{3 || 2 | 1}", "{3 || 2 | 1}"}}) {
        const cgt::Game game = games.read(plain);
        EXPECT_EQ(games.text(game, Notation::Plain), plain);
        EXPECT_EQ(games.text(game, Notation::Terminal), terminal);
        EXPECT_EQ(games.text(game, Notation::Typeset), typeset);
    }
}

TEST(Notation, TheParserReadsAllThatIsPrinted)
{
    RandomGames games;
    for (int round = 0; round < 3000; ++round) {
        const cgt::Game term = games.next(2).game;
        const cgt::Game game =
            games.arithmetic.sum(games.next(1 + round % 4).game, round % 5 ? term : games.arithmetic.tiny(term));
        for (const Notation notation : {Notation::Plain, Notation::Terminal, Notation::Typeset})
            if (const auto text = toText(games.arithmetic.valueOf(game), notation)) {
                ASSERT_EQ(games.read(*text), game) << *text;
            }
        std::ostringstream form;
        writeForm(form, games.arithmetic.valueOf(game));
        ASSERT_EQ(games.read(form.str()), game) << form.str();
    }
}

TEST(Notation, GivesUpOnAHugeFormWithoutBuildingIt)
{
    Games games;
    std::string sum = "0";
    for (int power = 0; power < 12; ++power)
        sum += " + +-" + std::to_string(1 << power);
    EXPECT_FALSE(toText(games.arithmetic.valueOf(games.read(sum)), Notation::Plain));
    EXPECT_EQ(toText(games.arithmetic.valueOf(games.read("{2|*}")), Notation::Plain, 5), "{2|*}");
    EXPECT_FALSE(toText(games.arithmetic.valueOf(games.read("{2|*}")), Notation::Plain, 4));
}

} // namespace
} // namespace liberty::test
