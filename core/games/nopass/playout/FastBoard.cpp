#include "core/games/nopass/playout/FastBoard.h"

#include <algorithm>

namespace liberty::nopass {
namespace {

std::uint32_t keyOf(Spot spot, Cell cell)
{
    const std::uint64_t mixed = static_cast<std::uint64_t>(4 * spot + static_cast<int>(cell)) * 0x9e3779b97f4a7c15;
    return static_cast<std::uint32_t>((mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9 >> 32);
}

} // namespace

void FastBoard::Breath::add(Spot spot, int times)
{
    count += times;
    sum += times * spot;
    squares += std::int64_t{times} * spot * spot;
}

void FastBoard::Breath::add(const Breath &other)
{
    count += other.count;
    sum += other.sum;
    squares += other.squares;
}

FastBoard::FastBoard(const Position &position)
    : FastBoard(
          position.board().rows(), position.board().columns(),
          [&](Coordinate at) { return position[position.board().pointAt(at)]; }, [](Coordinate) { return false; })
{
}

FastBoard::FastBoard(int rows, int columns, const std::function<Cell(Coordinate)> &cellAt,
                     const std::function<bool(Coordinate)> &isImmortal)
    : m_stride(columns + 1),
      m_steps{-m_stride, 1, m_stride, -1, 1 - m_stride, 1 + m_stride, m_stride - 1, -1 - m_stride},
      m_places((rows + 2) * m_stride + 1, {.pattern = atariBit(0) - 1})
{
    const auto forEachPoint = [&](const auto &visit) {
        for (int row = 0; row < rows; ++row)
            for (int column = 0; column < columns; ++column)
                visit(spotAt({row, column}), cellAt({row, column}));
    };
    forEachPoint([&](Spot spot, Cell cell) { setCell(spot, cell == Cell::Hole ? cell : Cell::Empty); });
    forEachPoint([&](Spot spot, Cell cell) {
        if (isStone(cell))
            put(colourOf(cell), spot);
    });
    forEachPoint([&](Spot spot, Cell cell) {
        if (isStone(cell) && isImmortal(coordinateOf(spot)) && !this->isImmortal(spot))
            m_places[headOf(spot)].breath.add(nowhere, immortalBreath);
    });
    forEachPoint([&](Spot spot, Cell cell) {
        if (isStone(cell))
            showAtari(spot, true);
    });
    m_changed.clear();
}

int FastBoard::selfAtariSize(Colour mover, Spot spot) const
{
    Breath breath;
    for (const int step : sides())
        if ((*this)[spot + step] == Cell::Empty)
            breath.add(spot + step, 1);
    if (breath.count > 1)
        return 0;
    int size = 1;
    std::array<Spot, sideCount> joined{};
    for (int side = 0; side < sideCount; ++side) {
        const Spot next = spot + m_steps[side];
        if ((*this)[next] == stoneOf(opponent(mover)) && (patternAt(spot) & atariBit(side)) != 0)
            return 0;
        if ((*this)[next] != stoneOf(mover))
            continue;
        breath.add(spot, -1);
        if (std::ranges::find(joined, headOf(next)) == joined.end()) {
            joined[side] = headOf(next);
            breath.add(m_places[joined[side]].breath);
            size += sizeOf(next);
        }
    }
    return breath.only() != nowhere ? size : 0;
}

std::uint32_t FastBoard::hashAfter(Colour mover, Spot spot) const
{
    std::uint32_t hash = m_hash ^ keyOf(spot, stoneOf(mover));
    std::array<Spot, sideCount> taken{};
    for (int side = 0; side < sideCount; ++side) {
        Spot stone = spot + m_steps[side];
        if ((*this)[stone] != stoneOf(opponent(mover)) || (patternAt(spot) & atariBit(side)) == 0 ||
            std::ranges::count(taken, headOf(stone)) > 0)
            continue;
        taken[side] = headOf(stone);
        for (int left = sizeOf(stone); left > 0; --left, stone = nextOf(stone))
            hash ^= keyOf(stone, (*this)[stone]);
    }
    return hash;
}

void FastBoard::play(Colour mover, Spot spot)
{
    pass();
    m_changed.push_back(spot);
    m_hash ^= keyOf(spot, stoneOf(mover));
    put(mover, spot);
    const Cell enemy = stoneOf(opponent(mover));
    for (const int step : sides()) {
        if ((*this)[spot + step] != enemy)
            continue;
        if (m_places[headOf(spot + step)].breath.count == 0)
            remove(headOf(spot + step));
        else
            showAtari(spot + step, true);
    }
    if (m_places[headOf(spot)].breath.count == 0)
        return remove(headOf(spot));
    showAtari(spot, true);
    if (m_captured.size() == 1 && sizeOf(spot) == 1 && atariOf(spot) != nowhere)
        m_ko = m_captured.front();
}

void FastBoard::pass()
{
    m_ko = nowhere;
    m_changed.clear();
    m_captured.clear();
}

void FastBoard::setCell(Spot spot, Cell cell)
{
    const auto change = static_cast<Pattern>(std::exchange(m_places[spot].cell, cell)) ^ static_cast<Pattern>(cell);
    m_places[spot].pattern &= atariBit(0) - 1;
    for (int direction = 0; direction < directionCount; ++direction) {
        const Spot seer = spot - m_steps[direction];
        m_places[seer].pattern ^= change << 2 * direction;
        if (m_places[seer].cell == Cell::Empty)
            m_changed.push_back(seer);
    }
}

void FastBoard::put(Colour colour, Spot spot)
{
    setCell(spot, stoneOf(colour));
    Place &place = m_places[spot];
    place.head = place.next = static_cast<std::uint16_t>(spot);
    place.size = 1;
    place.breath = {};
    for (const int step : sides()) {
        if ((*this)[spot + step] == Cell::Empty)
            place.breath.add(spot + step, 1);
        else if (isStone((*this)[spot + step]))
            m_places[headOf(spot + step)].breath.add(spot, -1);
    }
    for (const int step : sides())
        if ((*this)[spot + step] == place.cell)
            join(headOf(spot), headOf(spot + step));
}

void FastBoard::join(Spot a, Spot b)
{
    if (a == b)
        return;
    if (m_places[a].size < m_places[b].size)
        std::swap(a, b);
    m_places[a].breath.add(m_places[b].breath);
    m_places[a].size += m_places[b].size;
    for (Spot stone = b; headOf(stone) != a; stone = nextOf(stone))
        m_places[stone].head = static_cast<std::uint16_t>(a);
    std::swap(m_places[a].next, m_places[b].next);
}

void FastBoard::remove(Spot head)
{
    const Cell captor = withColourSwapped((*this)[head]);
    for (Spot stone = head; (*this)[stone] != Cell::Empty; stone = nextOf(stone)) {
        m_hash ^= keyOf(stone, (*this)[stone]);
        setCell(stone, Cell::Empty);
        m_changed.push_back(stone);
        m_captured.push_back(stone);
        for (const int step : sides())
            if ((*this)[stone + step] == captor) {
                showAtari(stone + step, false);
                m_places[headOf(stone + step)].breath.add(stone, 1);
            }
    }
}

void FastBoard::showAtari(Spot stone, bool isShown)
{
    const Spot liberty = atariOf(stone);
    if (liberty == nowhere)
        return;
    Pattern &pattern = m_places[liberty].pattern;
    for (int side = 0; side < sideCount; ++side)
        if (const Spot next = liberty + m_steps[side]; isStone((*this)[next]) && headOf(next) == headOf(stone))
            pattern = isShown ? pattern | atariBit(side) : pattern & ~atariBit(side);
    m_changed.push_back(liberty);
}

} // namespace liberty::nopass
