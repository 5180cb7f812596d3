#include "core/record/Record.h"

#include <algorithm>

namespace liberty::record {

std::vector<Change> changesBetween(const Position &from, const Position &to)
{
    std::vector<Change> changes;
    for (const Point point : to.board().points())
        if (from[point] != to[point])
            changes.push_back({point, to[point]});
    return changes;
}

Record::Record(const Position &start, Colour toMove) : m_board(start.board())
{
    m_nodes.push_back({.step = {.changes = changesBetween(Position(m_board), start), .toMove = toMove}});
}

std::vector<NodeId> Record::pathTo(NodeId id) const
{
    std::vector<NodeId> path(depth(id) + 1);
    for (; id != NodeId::Root; id = parent(id))
        path[depth(id)] = id;
    return path;
}

Position Record::positionAt(NodeId id) const
{
    Position position(m_board);
    for (const NodeId passed : pathTo(id))
        for (const Change &change : step(passed).changes)
            position.set(change.point, change.cell);
    return position;
}

NodeId Record::add(NodeId parent, Step step)
{
    const auto id = static_cast<NodeId>(m_nodes.size());
    m_nodes.push_back({.step = std::move(step), .parent = parent, .depth = depth(parent) + 1});
    node(parent).children.push_back(id);
    return id;
}

void Record::removeNewest()
{
    node(m_nodes.back().parent).children.pop_back();
    m_nodes.pop_back();
}

Record Record::movedTo(const Board &board, const std::function<Coordinate(Coordinate)> &image) const
{
    const auto relocate = [&](Point &point) {
        const Coordinate at = image(m_board.coordinateOf(point));
        point = board.pointAt(at);
        return board.contains(at);
    };
    Record result = *this;
    result.m_board = board;
    for (Node &moved : result.m_nodes) {
        if (moved.step.move && !relocate(moved.step.move->point))
            moved.step.move.reset();
        std::vector<Change> kept;
        for (Change change : moved.step.changes)
            if (relocate(change.point))
                kept.push_back(change);
        moved.step.changes = std::move(kept);
    }
    return result;
}

Record Record::transformed(const Symmetry &symmetry) const
{
    return movedTo(symmetry(m_board), [&](Coordinate at) { return symmetry(at, m_board.rows(), m_board.columns()); });
}

Record Record::resized(const Board &board) const
{
    return movedTo(board, [&](Coordinate at) { return Coordinate{at.row + board.rows() - m_board.rows(), at.column}; });
}

Record Record::withColoursSwapped() const
{
    Record result = *this;
    for (Node &swapped : result.m_nodes) {
        Step &step = swapped.step;
        step.toMove = opponent(step.toMove);
        if (step.move)
            step.move->colour = opponent(step.move->colour);
        for (Change &change : step.changes)
            change.cell = withColourSwapped(change.cell);
    }
    return result;
}

} // namespace liberty::record
