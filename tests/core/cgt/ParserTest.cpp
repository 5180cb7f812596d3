#include "tests/support/Games.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(Parser, ReadsEveryForm)
{
    Games games;
    for (const auto &[expression, value] : {std::pair("3+-1", "{4|2}"),
                                            {"3 + -1", "2"},
                                            {"3±1", "{4|2}"},
                                            {"+-(2,2*)", "{2,2*|-2,-2*}"},
                                            {"+-{2,2*}", "{2,2*|-2,-2*}"},
                                            {"+-{3|2}", "{{3|2}|{-2|-3}}"},
                                            {"-1^", "-1^"},
                                            {"-(1^)", "-1v"},
                                            {"2-1^", "1v"},
                                            {"-{1|0}", "{0|-1}"},
                                            {"--1", "1"},
                                            {"{4|3||2|||1}", "{{{4|3}|2}|1}"},
                                            {"6/4", "3/2"},
                                            {"3/6", "1/2"},
                                            {"^^^", "^3"},
                                            {"⇑∗ − ↓", "^3*"},
                                            {"1+₂", "{1|{1|-1}}"},
                                            {"tiny(2)+MINY(2)", "0"},
                                            {"a := {1|0};\r\nvalue := a + a;\n\nvalue - 1", "0"},
                                            {"g := *;", "*"},
                                            {"*1023+*1", "*1022"}})
        EXPECT_EQ(games.canonical(expression), games.canonical(value)) << expression;
}

TEST(Parser, ReadsTheSpellingsOfCgSuite)
{
    Games games;
    for (const auto &[expression, value] : {std::pair("^[3]", "{{^|*}|*}"),
                                            {"v<2>", "-{0|v*}"},
                                            {"-1^[2]*3", "-1 + {^|*} + *3"},
                                            {"2Miny(1)", "2 + {1|0||0}"},
                                            {"-1/2Tiny({2|1})", "-1/2 + Tiny({2|1})"},
                                            {"3.Birthday", "3"},
                                            {"+-(2).Mean", "+-2"},
                                            {"(+-2).mean", "0"},
                                            {"atomic_weight(^^*)", "2"},
                                            {"{4|3,2*}.Options(Right)[1].Stop(Left)", "2"},
                                            {"{^.LeftOptions, *|[]}", "{0,*|}"},
                                            {"1:-1 + 1", "3/2"},
                                            {"1 // one\n+ 1", "2"},
                                            {"not := 1; and := 2; not - and", "-1"},
                                            {"(-4000000000).FollowerCount", "4000000001"}})
        EXPECT_EQ(games.canonical(expression), games.canonical(value)) << expression;
}

TEST(Parser, AStarMultipliesOnlyWhereItCannotBeANimber)
{
    Games games;
    for (const auto &[expression, value] : {std::pair("5*2", "5 + *2"),
                                            {"5*-1", "4*"},
                                            {"5*+-1", "{6*|4*}"},
                                            {"{2*|1*}", "{2+*|1+*}"},
                                            {"5 * 2", "10"},
                                            {"3*^", "^3"},
                                            {"3**", "*"},
                                            {"-3*{2|1}", "{-4|-5}"},
                                            {"g := ^; 2*g + g*2", "^4"},
                                            {"(3/4)*(-1/2)", "-3/8"}})
        EXPECT_EQ(games.canonical(expression), games.canonical(value)) << expression;
}

TEST(Parser, Compares)
{
    Games games;
    for (const auto &[expression, holds] : {std::pair("*+* == 0", true),
                                            {"* != 0", true},
                                            {"* <> 0", true},
                                            {"^ <> 0", false},
                                            {"^ > 0", true},
                                            {"^* > 0", false},
                                            {"* <= 0", false},
                                            {"* >= 0", false},
                                            {"0 <= 0", true},
                                            {"0 < 0", false},
                                            {"Tiny(1) < ^", true},
                                            {"1 ≥ 1/2", true},
                                            {"^<2", true},
                                            {"* <| 0 and * |> 0", true},
                                            {"1 > 1* or 0 < 1* and not 0 > 1", true},
                                            {"1.IsAtomic and 1.AtomicWeight > 0", false}})
        EXPECT_EQ(std::get<bool>(cgt::evaluate(expression, games.arithmetic)), holds) << expression;
}

TEST(Parser, NamesTheCauseAndThePlace)
{
    Games games;
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "column 1: Expected a game, but the expression ends"},
        {"{1|0", "column 5: Expected ',', '|' or '}'"},
        {"{1}", "need a bar"},
        {"{2|1|0}", "column 5: It is unclear"},
        {"↑ + $", "column 5: Expected a game, but found '$'"},
        {"1 2", "column 3: Expected an operator"},
        {"1 < 2 < 3", "column 7"},
        {"2 + 1/3", "column 5: The denominator"},
        {"1/0", "The denominator"},
        {"0.5", "not a decimal"},
        {"a := 1;\nb", "line 2, column 1: The name 'b' is unknown"},
        {"v2 := 1; 0", "cannot be defined"},
        {"cool(1, *)", "column 9: A game is cooled by a number"},
        {"cool(+-1, -2)", "not negative"},
        {"9223372036854775807 + 1", "column 21: A number overflows"},
        {std::string(60, '9'), "overflows"},
        {"{0|1/4611686018427387904}", "overflows"},
        {"*99999999999", "limit of *1023"},
        {"^99999999999", "limit of 10000"},
        {std::string(1001, '(') + "0" + std::string(1001, ')'), "nested past the limit of 1000"},
        {std::string((1 << 20) + 1, '1'), "limit of 1 MB"}};
    for (const auto &item : cases) {
        const std::string message = errorOf([&] { cgt::evaluate(item.first, games.arithmetic); });
        EXPECT_NE(message.find(item.second), std::string::npos) << item.first.substr(0, 30) << ": " << message;
    }
    EXPECT_EQ(games.canonical(std::string(1000, '(') + "*" + std::string(1000, ')')), "*");
}

} // namespace
} // namespace liberty::test
