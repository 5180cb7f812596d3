#include "core/games/nopass/Eye.h"

#include "core/board/BoardText.h"
#include "core/board/Chains.h"

#include <algorithm>

namespace liberty::nopass {
namespace {

bool isOnRim(const Board &board, Point point)
{
    return board.neighbours(point).size() < 4;
}

} // namespace

int Eye::invaders() const
{
    return static_cast<int>(
        std::ranges::count(points, stoneOf(opponent(owner)), [&](Point point) { return position[point]; }));
}

Eye readEye(std::string_view shape)
{
    Eye eye{.position = readPosition(shape), .isWalledRound = true};
    const Board &board = eye.position.board();
    ByPoint<bool> isWall(board.pointCount());
    for (const Chain &chain : Chains(eye.position)) {
        if (chain.colour == eye.owner &&
            std::ranges::any_of(chain.stones, [&](Point stone) { return isOnRim(board, stone); })) {
            for (const Point stone : chain.stones)
                isWall[stone] = true;
        } else if (chain.liberties.empty()) {
            throw InputError(chain.colour == eye.owner
                                 ? translatable("nopass", "The owner's loose chain at %1 has no liberty.")
                                 : translatable("nopass", "The invader's chain at %1 has no liberty."),
                             board.nameOf(chain.stones.front()));
        }
    }
    for (const Point point : board.points()) {
        if (isWall[point] || eye.position[point] == Cell::Hole)
            continue;
        eye.points.push_back(point);
        if (!isOnRim(board, point) &&
            std::ranges::none_of(board.neighbours(point), [&](Point next) -> bool { return isWall[next]; }))
            eye.interior.push_back(point);
    }
    return eye;
}

Eye withSurroundings(const Eye &shape)
{
    const Board &inner = shape.position.board();
    // How far a side moves outwards.
    const auto marginOf = [&](int Coordinate::*axis, int line) {
        const bool isEdge = std::ranges::all_of(inner.points(), [&](Point point) {
            return inner.coordinateOf(point).*axis != line || shape.position[point] == Cell::Hole;
        });
        return isEdge && !shape.points.empty() ? -1 : 2;
    };
    const int top = marginOf(&Coordinate::row, 0);
    const int left = marginOf(&Coordinate::column, 0);
    const Board board(inner.rows() + top + marginOf(&Coordinate::row, inner.rows() - 1),
                      inner.columns() + left + marginOf(&Coordinate::column, inner.columns() - 1));

    Eye eye{Position(board), shape.owner};
    for (const Point point : board.points()) {
        const Coordinate at{board.coordinateOf(point).row - top, board.coordinateOf(point).column - left};
        if (!inner.contains(at)) {
            if (at.row >= -1 && at.row <= inner.rows() && at.column >= -1 && at.column <= inner.columns())
                eye.position.set(point, stoneOf(shape.owner));
            continue;
        }
        eye.position.set(point, shape.position[inner.pointAt(at)]);
        if (std::ranges::binary_search(shape.points, inner.pointAt(at)))
            eye.points.push_back(point);
        if (std::ranges::binary_search(shape.interior, inner.pointAt(at)))
            eye.interior.push_back(point);
    }
    return eye;
}

} // namespace liberty::nopass
