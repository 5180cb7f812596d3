#include "core/work/pool/ThreadPool.h"
#include "tests/core/longgame/tiny/PublishedPositions.h"

#include <gtest/gtest.h>

#include <thread>

namespace liberty::test {
namespace {

TEST(LargePositions, AgreeWithThePublishedTableInsideOneGigabyte)
{
    ThreadPool pool(static_cast<int>(std::thread::hardware_concurrency()));
    const Budget budget(std::make_shared<MemoryAccount>(1024 * megabyte), {}, {}, &pool);
    EXPECT_EQ(comparePublishedPositions(12, budget), 78);
}

} // namespace
} // namespace liberty::test
