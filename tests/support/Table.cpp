#include "tests/support/Table.h"

#include <fstream>
#include <sstream>

namespace liberty::test {

std::filesystem::path dataPath(const std::string &name)
{
    return std::filesystem::path(TEST_DATA_DIR) / name;
}

std::vector<Row> readTable(const std::string &name)
{
    std::ifstream file(dataPath(name));
    std::vector<std::string> columns;
    std::vector<Row> rows;
    for (std::string line; std::getline(file, line);) {
        if (line.empty() || line.starts_with("# "))
            continue;
        std::istringstream cells(line);
        if (columns.empty()) {
            for (std::string cell; std::getline(cells, cell, '\t');)
                columns.push_back(cell);
            continue;
        }
        Row &row = rows.emplace_back();
        for (const std::string &column : columns)
            std::getline(cells, row[column], '\t');
    }
    if (rows.empty())
        throw std::runtime_error("No rows in the table " + name);
    return rows;
}

} // namespace liberty::test
