#include "core/study/Enumerator.h"

#include <absl/container/flat_hash_set.h>

#include <algorithm>
#include <cmath>

namespace liberty::study {
namespace {

constexpr std::uint64_t colouringsAtATime = 16;

PointSet lowestPoints(int count)
{
    return count == maxGraphPoints ? ~PointSet{0} : only(count) - 1;
}

/// The next larger number with as many bits set.
PointSet nextCombination(PointSet set)
{
    const PointSet carried = set + (set & -set);
    return carried | (set ^ carried) >> 2 >> std::countr_zero(set);
}

Arrangement coloured(const Colourings &colourings, std::uint64_t colouring)
{
    Arrangement board{.rows = static_cast<std::uint8_t>(colourings.grid->board().rows()),
                      .columns = static_cast<std::uint8_t>(colourings.grid->board().columns())};
    for (const int bit : Bits(colourings.stones)) {
        (colouring & 1 ? board.white : board.black) |= only(bit);
        colouring >>= 1;
    }
    return board;
}

} // namespace

Images imagesOf(const Colourings &colourings, std::uint64_t colouring)
{
    const Grid &grid = *colourings.grid;
    const Arrangement board = coloured(colourings, colouring);
    Images images;
    for (int symmetry = 0; symmetry < grid.symmetryCount(); ++symmetry) {
        const Arrangement image{grid.image(symmetry, board.black), grid.image(symmetry, board.white), board.rows,
                                board.columns};
        if (image.stones() == colourings.stones && std::min(image.black, image.white) < board.white)
            return {};
        if (std::ranges::find(images, image) == images.end())
            images.push_back(image);
    }
    return images;
}

Enumerator::Enumerator(const Family &family, const Budget &budget)
    : m_family(family), m_meter(budget), m_lease(budget.memory()), m_size(sizeOf(family))
{
    const auto *placements = std::get_if<Placements>(&family.boards);
    m_owesEmptyBoard = placements && !placements->onlySplit;
    countProgress(0);
}

std::optional<Colourings> Enumerator::next()
{
    while (m_rest.firstColouring == m_rest.endColouring) {
        m_meter.tick();
        if (!advance())
            return std::nullopt;
        if (!isSetWanted()) {
            countProgress(m_shareOfSet);
        } else if (const int copies = copiesOfSet()) {
            // Exchanging the colours negates every value, so the last stone can be black. Dominoes have no colour.
            const int freeStones = m_family.isOfDominoes() ? 0 : std::max(0, liberty::sizeOf(m_rest.stones) - 1);
            m_rest.firstColouring = 0;
            m_rest.endColouring = std::uint64_t{1} << freeStones;
            m_shareOfColouring = std::ldexp(copies * m_shareOfSet, -freeStones);
        }
    }
    Colourings colourings = m_rest;
    colourings.endColouring = m_rest.firstColouring =
        std::min(colourings.firstColouring + colouringsAtATime, colourings.endColouring);
    countProgress(m_shareOfColouring * static_cast<double>(colourings.endColouring - colourings.firstColouring));
    return colourings;
}

bool Enumerator::advance()
{
    if (const auto *walls = std::get_if<Walls>(&m_family.boards))
        return advanceWall(*walls);
    const auto &placements = std::get<Placements>(m_family.boards);
    m_rest.grid = &gridOf(placements.rows, placements.columns);
    if (std::exchange(m_owesEmptyBoard, false)) {
        m_shareOfSet = 1;
        return true;
    }
    return m_family.isOfDominoes() ? advanceDominoes(placements) : advanceStones(placements);
}

bool Enumerator::advanceWall(const Walls &walls)
{
    const int thickness = 1 + m_count / (walls.maxSide * walls.maxSide);
    if (thickness > walls.maxThickness)
        return false;
    const int left = 1 + m_count % walls.maxSide;
    const int columns = left + thickness + 1 + m_count / walls.maxSide % walls.maxSide;
    ++m_count;
    m_rest.grid = &gridOf(walls.rows, columns);
    m_rest.stones = 0;
    for (int row = 0; row < walls.rows; ++row)
        m_rest.stones |= lowestPoints(thickness) << (row * columns + left);
    m_shareOfSet = std::ldexp(1, walls.rows * thickness);
    return true;
}

bool Enumerator::advanceStones(const Placements &placements)
{
    const int points = placements.rows * placements.columns;
    if (m_count > 0 && m_rest.stones != lowestPoints(m_count) << (points - m_count)) {
        m_rest.stones = nextCombination(m_rest.stones);
        return true;
    }
    if (m_count == std::min(placements.maxStones, points))
        return false;
    m_rest.stones = lowestPoints(++m_count);
    m_shareOfSet = std::ldexp(1, m_count);
    return true;
}

bool Enumerator::advanceDominoes(const Placements &placements)
{
    while (m_nextCovering == m_coverings.size()) {
        if (m_count == placements.maxStones || m_coverings.empty())
            return false;
        addOneDomino();
        m_shareOfSet = sizeOf(m_family, ++m_count) / static_cast<double>(std::max<std::size_t>(1, m_coverings.size()));
    }
    m_rest.stones = m_coverings[m_nextCovering++];
    return true;
}

void Enumerator::addOneDomino()
{
    const Grid &grid = *m_rest.grid;
    MemoryLease lease(m_meter.budget().memory());
    absl::flat_hash_set<PointSet> larger;
    for (const PointSet covered : m_coverings)
        for (const int first : Bits(grid.all() & ~covered))
            for (const int second : Bits(grid.around(only(first)) & ~covered & (only(first) - 1))) {
                m_meter.tick();
                lease.makeRoom(larger);
                larger.insert(covered | only(first) | only(second));
            }
    m_lease.release(m_lease.bytes());
    m_lease.draw(larger.size() * sizeof(PointSet));
    m_coverings.assign(larger.begin(), larger.end());
    std::ranges::sort(m_coverings);
    m_nextCovering = 0;
}

bool Enumerator::isSetWanted() const
{
    const auto *placements = std::get_if<Placements>(&m_family.boards);
    if (placements && !placements->onlySplit)
        return true;
    const Grid &grid = *m_rest.grid;
    const PointSet between =
        m_family.rules->entry() == Rules::Entry::Step ? grid.all() & ~m_rest.stones : m_rest.stones;
    return grid.isSplitBy(between) && (!placements || !placements->onlyEnclosing || grid.hasEnclosedRegion(between));
}

int Enumerator::copiesOfSet() const
{
    int fixing = 1;
    for (int symmetry = 1; symmetry < m_rest.grid->symmetryCount(); ++symmetry) {
        const PointSet image = m_rest.grid->image(symmetry, m_rest.stones);
        if (image < m_rest.stones)
            return 0;
        fixing += image == m_rest.stones;
    }
    return m_rest.grid->symmetryCount() / fixing;
}

const Grid &Enumerator::gridOf(int rows, int columns)
{
    const bool allowsTurns = std::holds_alternative<Placements>(m_family.boards) && m_family.rules->isIsotropic();
    return m_grids.try_emplace(columns, rows, columns, allowsTurns).first->second;
}

void Enumerator::countProgress(double arrangements)
{
    m_done += arrangements;
    const auto asSteps = [](double count) { return static_cast<std::uint64_t>(std::min(count, 1e19)); };
    m_meter.budget().setSteps(asSteps(std::min(m_done, m_size)), asSteps(m_size));
}

} // namespace liberty::study
