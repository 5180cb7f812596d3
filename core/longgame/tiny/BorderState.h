#pragma once

#include "core/board/Point.h"

#include <optional>

namespace liberty::longgame::tiny {

/// The newest point of each row while a board is built column by column: empty, a safe stone (its chain has a
/// liberty already) or a needy one. Needy chains cannot cross in the plane, so it is enough to know of each needy
/// stone whether its chain goes on in an earlier row and in a later one, as with brackets.
class BorderState {
public:
    static constexpr int maxHeight = 16;
    /// One bit for each row.
    using Rows = std::uint32_t;

    /// The state once the next point of `row` holds `cell`. Nothing if that shuts in a chain without a liberty.
    /// A state and its copy with the colours swapped give the same result.
    std::optional<BorderState> extended(int row, bool isFirstColumn, Cell cell) const;
    bool hasNeedyStone() const { return m_needy != 0; }
    std::uint64_t key() const { return m_white | m_needy << 16 | std::uint64_t{m_earlier | m_later << 16} << 32; }
    static BorderState fromKey(std::uint64_t key);
    Rows stones() const { return m_needy | m_earlier; }
    /// The first stone is always black.
    Rows whiteStones() const { return m_white; }

private:
    Rows needyChains(Rows rows) const;
    Rows needyChainOf(Rows row) const;
    void makeSafe(Rows chain);
    void makeNeedy(Rows chain);

    Rows m_white = 0;
    Rows m_needy = 0;
    Rows m_earlier = 0; ///< Also set for every safe stone, to tell it from an empty point.
    Rows m_later = 0;
};

} // namespace liberty::longgame::tiny
