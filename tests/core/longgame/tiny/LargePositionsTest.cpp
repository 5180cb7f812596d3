#include "core/longgame/tiny/LegalPositions.h"
#include "core/work/pool/ThreadPool.h"
#include "tests/support/Table.h"

#include <gtest/gtest.h>

#include <thread>

namespace liberty::test {
namespace {

TEST(LargePositions, AgreeWithThePublishedTableInsideOneGigabyte)
{
    ThreadPool pool(static_cast<int>(std::thread::hardware_concurrency()));
    const Budget budget(std::make_shared<MemoryAccount>(1024 * megabyte), {}, {}, &pool);
    std::map<std::pair<int, int>, std::string> computed;
    for (int height = 1; height <= 12; ++height)
        longgame::tiny::countLegalPositionsByColumn(height, 12, budget, [&](int columns, const mpz_class &count) {
            computed[{height, columns}] = count.get_str();
        });
    int compared = 0;
    for (const Row &row : readTable("legal-positions.tsv"))
        if (const int rows = std::stoi(row.at("rows")); rows <= 12) {
            EXPECT_EQ(computed.at({rows, std::stoi(row.at("columns"))}), row.at("count"));
            ++compared;
        }
    EXPECT_EQ(compared, 78);
}

} // namespace
} // namespace liberty::test
