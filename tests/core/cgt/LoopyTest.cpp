#include "core/cgt/Notation.h"
#include "core/cgt/Parser.h"
#include "core/cgt/Summary.h"

#include <gtest/gtest.h>

#include <random>

namespace liberty::test {
namespace {

using cgt::Loop;
using cgt::Loopy;

std::string calculated(const char *expression)
{
    cgt::Arithmetic arithmetic(Work::fresh());
    const cgt::Evaluation result = evaluate(expression, arithmetic);
    if (const bool *holds = std::get_if<bool>(&result))
        return *holds ? "true" : "false";
    return toText(valueOf(arithmetic, std::get<Loopy>(result)), cgt::Notation::Terminal).value();
}

cgt::Game someGame(cgt::Arithmetic &arithmetic, std::mt19937 &random, int depth)
{
    if (depth == 0 || random() % 5 == 0)
        return arithmetic.number(static_cast<int>(random() % 5) - 2);
    std::array<cgt::GameList, 2> options;
    for (cgt::GameList &side : options)
        for (auto count = 1 + random() % 2; count > 0; --count)
            side.push_back(someGame(arithmetic, random, depth - 1));
    return arithmetic.make(options[0], options[1]);
}

TEST(Loopy, IsReadAddedComparedAndPrinted)
{
    for (const auto &[expression, expected] : {std::pair("1+over", "1 + over"),
                                               {"-(1 + OVER)", "-1 + under"},
                                               {"over + over + ^* + Tiny(1)", "over"},
                                               {"{3*|1^} + under", "{3 | 1} + under"},
                                               {"g := over; g + 1/2 - under", "1/2 + over"},
                                               {"over := 2; over", "2"},
                                               {"over > ^^", "true"},
                                               {"over < 1/1024", "true"},
                                               {"over + * == over", "true"},
                                               {"under < over", "true"},
                                               {"{1|0} + over > 0", "true"},
                                               {"+-1 <> over", "true"}})
        EXPECT_EQ(calculated(expression), expected) << expression;
    for (const char *expression : {"over + under", "over - over", "{over|0}", "+-over", "cool(over, 1)", "Tiny(over)"})
        EXPECT_THROW(calculated(expression), InputError) << expression;
}

/// Against short games of so few moves, over acts as a number that is finer than any of theirs.
TEST(Loopy, ComparesAsASmallEnoughNumberDoes)
{
    cgt::Arithmetic arithmetic(Work::fresh());
    std::mt19937 random(1);
    const cgt::Game fine = arithmetic.number(cgt::Dyadic::fraction(1, 20));
    for (int round = 0; round < 1500; ++round) {
        const cgt::Game g = someGame(arithmetic, random, 3);
        const cgt::Game h = round % 3 == 0 ? arithmetic.sum(g, arithmetic.tiny(fine)) : someGame(arithmetic, random, 3);
        const Loopy withOver = sum(arithmetic, g, {{}, Loop::Over});
        ASSERT_EQ(compare(arithmetic, withOver, h), arithmetic.compare(arithmetic.sum(g, fine), h));
        ASSERT_EQ(compare(arithmetic, negative(withOver), h),
                  arithmetic.compare(arithmetic.negative(arithmetic.sum(g, fine)), h));
        ASSERT_EQ(valueOf(arithmetic, withOver).outcome(), arithmetic.store().outcome(arithmetic.sum(g, fine)));
        const Loopy other = sum(arithmetic, h, {{}, Loop::Over});
        ASSERT_EQ(compare(arithmetic, withOver, other) == cgt::Outcome::Previous, withOver.base == other.base);
    }
}

} // namespace
} // namespace liberty::test
