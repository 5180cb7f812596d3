#include "core/proof/checker/Diagram.h"

#include "core/text/Message.h"

#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <algorithm>

namespace liberty::proof {

Diagram::Diagram(std::string_view text)
{
    for (const absl::string_view row : absl::StrSplit(std::string(text), '|')) {
        if (rows++ == 0)
            columns = static_cast<int>(row.size());
        if (row.empty() || std::ssize(row) != columns || row.find_first_not_of("XO.#") != row.npos)
            throw InputError(translatable("proof", "A board must be equal rows of X, O, . and #, joined by |."));
        cells.append(row.data(), row.size());
    }
}

std::string Diagram::text() const
{
    return absl::StrJoin(absl::StrSplit(cells, absl::ByLength(columns)), "|");
}

std::vector<int> Diagram::neighboursOf(int cell) const
{
    std::vector<int> near;
    near.reserve(4);
    if (cell >= columns)
        near.push_back(cell - columns);
    if (cell % columns > 0)
        near.push_back(cell - 1);
    if (cell % columns < columns - 1)
        near.push_back(cell + 1);
    if (cell / columns < rows - 1)
        near.push_back(cell + columns);
    return near;
}

Layout::Layout(const Diagram &diagram) : points(diagram.cells.size(), -1)
{
    for (int cell = 0; cell < std::ssize(points); ++cell)
        if (diagram.cells[cell] == '.') {
            points[cell] = static_cast<int>(cells.size());
            cells.push_back(cell);
        }
    if (cells.size() > maxPoints)
        throw InputError(translatable("proof", "A board in a proof may have at most %1 empty points."), maxPoints);
    for (const int cell : cells)
        for (const int near : diagram.neighboursOf(cell))
            if (points[near] >= 0)
                neighbours[points[cell]] |= only(points[near]);

    for (int way = 0; way < 8; ++way) {
        Order &order = orders.emplace_back();
        for (int step = 0; step < std::ssize(points); ++step) {
            int row = way & 4 ? step % diagram.rows : step / diagram.columns;
            int column = way & 4 ? step / diagram.rows : step % diagram.columns;
            row = way & 2 ? diagram.rows - 1 - row : row;
            column = way & 1 ? diagram.columns - 1 - column : column;
            if (const int point = points[row * diagram.columns + column]; point >= 0)
                order.push_back(point);
        }
    }
    std::ranges::sort(orders);
    orders.erase(std::ranges::unique(orders).begin(), orders.end());
}

} // namespace liberty::proof
