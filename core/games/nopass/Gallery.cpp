#include "core/games/nopass/Gallery.h"

#include "core/board/BoardText.h"
#include "core/board/Symmetry.h"
#include "core/games/nopass/EyeValuer.h"

#include <algorithm>
#include <map>
#include <set>

namespace liberty::nopass {
namespace {

/// Sorted, and pushed against the top and the left.
using Polyomino = std::vector<Coordinate>;

Polyomino normalised(Polyomino cells)
{
    const int top = std::ranges::min(cells, {}, &Coordinate::row).row;
    const int left = std::ranges::min(cells, {}, &Coordinate::column).column;
    for (Coordinate &cell : cells)
        cell = {cell.row - top, cell.column - left};
    std::ranges::sort(cells);
    return cells;
}

std::set<Polyomino> oneLarger(const std::set<Polyomino> &polyominoes)
{
    std::set<Polyomino> larger;
    for (const Polyomino &cells : polyominoes)
        for (const auto [row, column] : cells)
            for (const Coordinate next :
                 {Coordinate{row - 1, column}, {row + 1, column}, {row, column - 1}, {row, column + 1}})
                if (!std::ranges::binary_search(cells, next)) {
                    Polyomino grown = cells;
                    grown.push_back(next);
                    larger.insert(normalised(grown));
                }
    return larger;
}

/// The edges of the board run along the top and the left.
Position drawn(const Polyomino &cells, Setting setting)
{
    const int top = setting == Setting::Centre ? 0 : 1;
    const int left = setting == Setting::Corner ? 1 : 0;
    const Board board(top + cells.back().row + 1, left + std::ranges::max(cells, {}, &Coordinate::column).column + 1);
    Position position(board, Cell::Black);
    for (const Point point : board.points())
        if (const Coordinate at = board.coordinateOf(point); at.row < top || at.column < left)
            position.set(point, Cell::Hole);
    for (const auto [row, column] : cells)
        position.set(board.pointAt({top + row, left + column}), Cell::Empty);
    return position;
}

bool keepsEdges(const Symmetry &symmetry, Setting setting)
{
    if (setting == Setting::Side)
        return !symmetry.flipsRows && !symmetry.transposes;
    return setting == Setting::Centre || (!symmetry.flipsRows && !symmetry.flipsColumns);
}

} // namespace

std::vector<std::string> eyeShapes(Setting setting, int maxPoints)
{
    using Lie = std::pair<int, std::string>; // The flattest comes first.
    std::map<std::size_t, std::set<Lie>> bySize;
    std::set<Polyomino> polyominoes{{Coordinate{}}};
    for (int size = 1; size <= maxPoints; ++size, polyominoes = oneLarger(polyominoes))
        for (const Polyomino &cells : polyominoes) {
            const Position position = drawn(cells, setting);
            std::set<Lie> lies;
            for (const Symmetry &symmetry : allSymmetries)
                if (keepsEdges(symmetry, setting))
                    lies.emplace(symmetry(position).board().rows(), toText(symmetry(position)));
            if (const std::size_t points = readEye(toText(position)).points.size();
                std::cmp_less_equal(points, maxPoints))
                bySize[points].insert(*lies.begin());
        }
    std::vector<std::string> shapes;
    for (const auto &[points, lies] : bySize)
        for (const auto &[rows, shape] : lies)
            shapes.push_back(shape);
    return shapes;
}

Exhibit exhibitOf(const std::string &shape, Setting setting, const Work &work)
{
    const Eye eye = withSurroundings(readEye(shape));
    cgt::Arithmetic arithmetic(work);
    const auto valueUnder = [&](Variant variant) {
        return intervalOf(arithmetic, EyeValuer(arithmetic, variant).value(eye));
    };
    return {shape,
            setting,
            eye,
            valueEye(eye, Variant::Standard, work),
            valueUnder(Variant::Suicide),
            valueUnder(Variant::PrisonerReturn)};
}

} // namespace liberty::nopass
