#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace liberty::proof {

/// A board as a proof writes it. Its cells are numbered in reading order, from 0.
struct Diagram {
    int rows = 0;
    int columns = 0;
    std::string cells; ///< X, O, . or #

    /// From rows joined by |. Throws InputError.
    explicit Diagram(std::string_view text);
    std::string text() const;
    std::vector<int> neighboursOf(int cell) const;
};

/// Some of a diagram's empty cells, which are called its points: a bit for each, in reading order.
using Set = std::uint64_t;
constexpr int maxPoints = 64;

constexpr Set only(int point)
{
    return Set{1} << point;
}

template <class Visit>
void forEachIn(Set set, const Visit &visit)
{
    for (; set != 0; set &= set - 1)
        visit(std::countr_zero(set));
}

/// Where the points of a diagram lie.
struct Layout {
    using Order = std::vector<int>;

    std::vector<int> cells;  ///< Of each point.
    std::vector<int> points; ///< Of each cell, or -1.
    std::array<Set, maxPoints> neighbours{};
    /// The points as they are read from each corner, by rows and by columns. Reading order comes first.
    std::vector<Order> orders;

    /// Throws InputError past maxPoints.
    explicit Layout(const Diagram &diagram);
    Set around(Set set) const
    {
        Set near = 0;
        forEachIn(set, [&](int point) { near |= neighbours[point]; });
        return near;
    }
};

} // namespace liberty::proof
