#include "core/record/Record.h"

#include "core/record/Markup.h"

#include <algorithm>

namespace liberty::record {

Record::Record(const Position &start, Colour toMove) : m_board(start.board())
{
    m_tree->nodes.push_back({.step = {.changes = changesBetween(Position(m_board), start), .toMove = toMove}});
}

std::vector<NodeId> Record::pathTo(NodeId id) const
{
    std::vector<NodeId> path(depth(id) + 1);
    for (; id != NodeId::Root; id = parent(id))
        path[depth(id)] = id;
    return path;
}

int Record::height() const
{
    return std::ranges::max_element(m_tree->nodes, {}, &Node::depth)->depth;
}

NodeId Record::onMainLine(int moves) const
{
    NodeId id = NodeId::Root;
    while (!children(id).empty() && moveNumber(children(id).front()) <= moves)
        id = children(id).front();
    return id;
}

Position Record::positionAt(NodeId id) const
{
    Position position(m_board);
    for (const NodeId passed : pathTo(id))
        position.apply(step(passed).changes);
    return position;
}

NodeId Record::add(NodeId parent, Step step)
{
    const auto id = static_cast<NodeId>(m_tree->nodes.size());
    const int number = moveNumber(parent) + (step.move ? 1 : 0);
    m_tree->nodes.push_back({std::move(step), parent, depth(parent) + 1, number});
    node(parent).children.push_back(id);
    return id;
}

void Record::removeNewest()
{
    node(m_tree->nodes.back().parent).children.pop_back();
    setNotes(static_cast<NodeId>(size() - 1), {});
    m_tree->nodes.pop_back();
}

const Notes &Record::notes(NodeId id) const
{
    static const Notes none;
    const auto found = m_tree->notes.find(id);
    return found == m_tree->notes.end() ? none : found->second;
}

void Record::setNotes(NodeId id, Notes notes)
{
    m_tree->comments += (notes.comment.empty() ? 0 : 1) - (this->notes(id).comment.empty() ? 0 : 1);
    if (notes == Notes())
        m_tree->notes.erase(id);
    else
        m_tree->notes[id] = std::move(notes);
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
    for (Node &moved : result.m_tree->nodes) {
        if (std::optional<Move> &move = moved.step.move;
            move && ((move->point && !relocate(*move->point)) || (move->second && !relocate(*move->second))))
            move.reset();
        Changes kept;
        for (Change change : moved.step.changes)
            if (relocate(change.point))
                kept.push_back(change);
        moved.step.changes = std::move(kept);
        if (moved.depth > 0)
            moved.moveNumber = result.moveNumber(moved.parent) + (moved.step.move ? 1 : 0);
    }
    for (auto &[id, notes] : result.m_tree->notes)
        notes.properties = withMarkupMoved(notes.properties, m_board, board, relocate);
    return result;
}

Record Record::lineTo(NodeId id) const
{
    Record line(positionAt(NodeId::Root), step(NodeId::Root).toMove);
    NodeId end = NodeId::Root;
    for (const NodeId passed : pathTo(id)) {
        if (passed != NodeId::Root)
            end = line.add(end, step(passed));
        line.setNotes(end, notes(passed));
    }
    return line;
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
    for (Node &swapped : result.m_tree->nodes) {
        Step &step = swapped.step;
        step.toMove = opponent(step.toMove);
        if (step.move)
            step.move->colour = opponent(step.move->colour);
        for (Change &change : step.changes)
            change.cell = withColourSwapped(change.cell);
    }
    return result;
}

Record Record::withRedAsHoles() const
{
    Record result = *this;
    for (std::uint32_t index = 0; index < size(); ++index)
        for (std::size_t change = 0; change < step(NodeId{index}).changes.size(); ++change)
            if (step(NodeId{index}).changes[change].cell == Cell::Red)
                result.node(NodeId{index}).step.changes[change].cell = Cell::Hole;
    return result;
}

} // namespace liberty::record
