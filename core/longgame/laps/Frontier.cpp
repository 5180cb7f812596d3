#include "core/longgame/laps/Frontier.h"

#include <algorithm>
#include <utility>

namespace liberty::longgame {
namespace {

/// What a row shows. From `safeStone` on, the lowest bit is the colour. A stone is safe once its chain has a liberty,
/// and each needy chain has a label of its own.
using Sign = std::uint8_t;
constexpr Sign offBoard = 0;
constexpr Sign emptyPoint = 1;
constexpr Sign safeStone = 2;
constexpr Sign firstNeedy = 4;
constexpr Sign unusedNeedy = 16;
constexpr int signBits = 4;

using Signs = std::array<Sign, Frontier::maxRows>;

Signs signsOf(std::uint64_t code)
{
    Signs signs{};
    for (Sign &sign : signs) {
        sign = code % unusedNeedy;
        code >>= signBits;
    }
    return signs;
}

/// Labels the needy chains of each colour in the order of their first rows.
std::uint64_t codeOf(const Signs &signs)
{
    std::array<Sign, unusedNeedy + 2> labels{offBoard, emptyPoint, safeStone, safeStone + 1};
    std::array<Sign, 2> nextLabel{firstNeedy, firstNeedy + 1};
    std::uint64_t code = 0;
    for (int row = 0; row < Frontier::maxRows; ++row) {
        const Sign sign = signs[row];
        if (sign >= firstNeedy && labels[sign] == offBoard)
            labels[sign] = std::exchange(nextLabel[sign % 2], nextLabel[sign % 2] + 2);
        code |= std::uint64_t{labels[sign]} << (signBits * row);
    }
    return code;
}

} // namespace

std::optional<Frontier> Frontier::with(int row, Cell cell) const
{
    Signs signs = signsOf(m_code);
    const Sign left = signs[row];
    const std::array neighbours{left, row > 0 ? signs[row - 1] : offBoard};
    Sign placed = offBoard;
    if (cell == Cell::Empty) {
        placed = emptyPoint;
        for (const Sign neighbour : neighbours)
            if (neighbour >= firstNeedy)
                std::ranges::replace(signs, neighbour, static_cast<Sign>(safeStone + neighbour % 2));
    } else if (isStone(cell)) {
        const Sign colour = cell == Cell::Black ? 0 : 1;
        const bool breathes = std::ranges::any_of(
            neighbours, [&](Sign neighbour) { return neighbour == emptyPoint || neighbour == safeStone + colour; });
        placed = (breathes ? safeStone : unusedNeedy) + colour;
        for (const Sign neighbour : neighbours)
            if (neighbour >= firstNeedy && neighbour % 2 == colour)
                std::ranges::replace(signs, neighbour, placed);
    }
    const bool leavesNeedyChain = left >= firstNeedy && std::ranges::count(signs, left) == 1 && signs[row] == left;
    if (leavesNeedyChain)
        return std::nullopt;
    signs[row] = placed;
    Frontier next;
    next.m_code = codeOf(signs);
    return next;
}

bool Frontier::isLegal() const
{
    return std::ranges::max(signsOf(m_code)) < firstNeedy;
}

} // namespace liberty::longgame
