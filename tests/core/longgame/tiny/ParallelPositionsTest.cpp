#include "core/longgame/tiny/LegalPositions.h"
#include "core/work/pool/ThreadPool.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

TEST(ParallelPositions, AgreeWithOneThread)
{
    ThreadPool pool(4);
    const auto memory = std::make_shared<MemoryAccount>();
    EXPECT_EQ(longgame::tiny::countLegalPositions(7, 7, Budget(memory, {}, {}, &pool)).get_str(),
              longgame::tiny::countLegalPositions(7, 7).get_str());
    EXPECT_EQ(memory->used(), 0);
}

TEST(ParallelPositions, StopAtTheMemoryCap)
{
    ThreadPool pool(4);
    const auto memory = std::make_shared<MemoryAccount>(megabyte);
    const auto count = [&] { longgame::tiny::countLegalPositions(9, 9, Budget(memory, {}, {}, &pool)); };
    EXPECT_EQ(attempt(count).value().cause(), Interruption::OutOfMemory);
    EXPECT_EQ(memory->used(), 0);
}

} // namespace
} // namespace liberty::test
