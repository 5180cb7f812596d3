#pragma once

#include "core/longgame/tiny/LegalPositions.h"
#include "tests/support/Table.h"

#include <gtest/gtest.h>

#include <map>

namespace liberty::test {

/// Recomputes Tromp's table up to that shorter side, and returns how many rows it has compared.
inline int comparePublishedPositions(int maxHeight, const Budget &budget = {})
{
    std::map<std::pair<int, int>, std::string> computed;
    for (int height = 1; height <= maxHeight; ++height)
        longgame::tiny::countLegalPositionsByColumn(height, 12, budget, [&](int columns, const mpz_class &count) {
            computed[{height, columns}] = count.get_str();
        });
    int compared = 0;
    for (const Row &row : readTable("legal-positions.tsv"))
        if (const int rows = std::stoi(row.at("rows")); rows <= maxHeight) {
            EXPECT_EQ(computed.at({rows, std::stoi(row.at("columns"))}), row.at("count"));
            ++compared;
        }
    return compared;
}

} // namespace liberty::test
