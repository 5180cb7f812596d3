#include "tests/app/Command.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(GtpCommand, PlaysAGameAndEndsAtQuit)
{
    const CommandRun run = runLiberty({"gtp", "--seconds", "60"}, "1 boardsize 2\r\nplay b A1\nplay w pass\nplay w B2\n"
                                                                  "play b A2\ngenmove w\nquit\nname\n");
    EXPECT_EQ(run.out, "=1 \n\n= \n\n? illegal move\n\n= \n\n= \n\n= resign\n\n= \n\n");
    EXPECT_EQ(run.err, "");
    EXPECT_EQ(run.status, 0);
}

TEST(GtpCommand, SurvivesAHugeLineAndMovesInLittleMemory)
{
    const CommandRun run =
        runLiberty({"gtp", "--seconds", "0.05", "--memory", "1"}, QByteArray(1 << 20, '\xfe') + "\ngenmove b");
    EXPECT_TRUE(run.out.starts_with("? unknown command\n\n= ")) << run.out;
    EXPECT_EQ(run.out.size(), std::string("? unknown command\n\n= A1\n\n").size());
    EXPECT_EQ(run.status, 0);
}

TEST(GtpCommand, RefusesATimeThatIsNotPositive)
{
    EXPECT_EQ(runLiberty({"gtp", "--seconds", "0"}).status, 2);
}

} // namespace
} // namespace liberty::test
