#include "core/cgt/Latex.h"
#include "tests/support/Games.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(Latex, SpellsEachKindOfValue)
{
    Games games;
    for (const auto &[value, latex] : {std::pair("12", "12"),
                                       {"-13/16", R"({-}\frac{13}{16})"},
                                       {"*2", R"({\ast}2)"},
                                       {"vv", R"({\Downarrow})"},
                                       {"1/2^3*", R"(\frac{1}{2}{\uparrow}3{\ast})"},
                                       {"{1*|-1*}", R"({\pm}(1{\ast}))"},
                                       {"Miny(1/2)", R"({-}_{\frac{1}{2}})"},
                                       {"Tiny(2+-(1*))", R"({+}_{\{3{\ast} \mid 1{\ast}\}})"},
                                       {"+-(1+Tiny(1))", R"({\pm}\{1 \parallel 1 \mid 0\})"},
                                       {"{4|{3|{2|1}}}", R"(\{4 \mathrel{|||} 3 \parallel 2 \mid 1\})"}})
        EXPECT_EQ(cgt::toLatex(games.text(games.read(value), cgt::Notation::Terminal)), latex) << value;
    EXPECT_EQ(cgt::toLatex("±(Tiny(±(1*)), 0)"), R"({\pm}({+}_{{\pm}(1{\ast})}, 0))");
}

} // namespace
} // namespace liberty::test
