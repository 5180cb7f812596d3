#pragma once

#include "core/board/Symmetry.h"
#include "core/games/grid/Grid.h"

#include <algorithm>
#include <tuple>

namespace liberty::grid {

/// Gives the mirror images of a state one form. Only on a small board does a search meet enough of them to pay.
template <std::size_t Words>
class Mirrors {
public:
    explicit Mirrors(const Grid<Words> &grid)
    {
        const Board &board = grid.board();
        if (grid.bitCount() > 8 * bytes)
            return;
        for (const Symmetry &symmetry : std::span(allSymmetries).subspan(1)) {
            if (symmetry.transposes && board.rows() != board.columns())
                continue;
            Table table{};
            for (const Point point : board.points()) {
                const int bit = grid.bitOf(point);
                const Point image = board.pointAt(symmetry(board.coordinateOf(point), board.rows(), board.columns()));
                for (int byte = 0; byte < 256; ++byte)
                    if ((byte >> bit % 8 & 1) != 0)
                        table[bit / 8][byte] |= std::uint32_t{1} << grid.bitOf(image);
            }
            if (imageOf(grid.all(), table) == grid.all())
                m_tables.push_back(table);
        }
    }

    State<Words> standardForm(const State<Words> &state) const
    {
        const auto rank = [](const State<Words> &each) {
            return std::tuple(each.own.words[0], each.other.words[0], each.barred.words[0]);
        };
        State<Words> least = state;
        for (const Table &table : m_tables)
            if (const GridSet<Words> own = imageOf(state.own, table); own.words[0] <= least.own.words[0])
                least =
                    std::ranges::min(least, {own, imageOf(state.other, table), imageOf(state.barred, table)}, {}, rank);
        return least;
    }

private:
    static constexpr int bytes = 4;
    using Table = std::array<std::array<std::uint32_t, 256>, bytes>;

    static GridSet<Words> imageOf(const GridSet<Words> &set, const Table &table)
    {
        GridSet<Words> image;
        for (int byte = 0; byte < bytes; ++byte)
            image.words[0] |= table[byte][set.words[0] >> 8 * byte & 0xff];
        return image;
    }

    std::vector<Table> m_tables;
};

} // namespace liberty::grid
