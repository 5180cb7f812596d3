#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace liberty::test {

/// The cells of one row, by the names of their columns.
using Row = std::map<std::string, std::string>;

/// Of a file in tests/data.
std::filesystem::path dataPath(const std::string &name);

/// A tab-separated table in tests/data, or at an absolute path. Throws if it is missing or has no rows.
std::vector<Row> readTable(const std::string &name);

} // namespace liberty::test
