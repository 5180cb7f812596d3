#include "core/longgame/tiny/GameGraph.h"

#include "core/rules/Captures.h"
#include "core/rules/GoRules.h"

#include <algorithm>
#include <map>

namespace liberty::longgame::tiny {
namespace {

Position decode(const Board &board, int code)
{
    Position position(board);
    for (const Point point : board.points()) {
        position.set(point, static_cast<Cell>(code % 3));
        code /= 3;
    }
    return position;
}

int encode(const Position &position)
{
    int code = 0;
    for (int index = position.board().pointCount() - 1; index >= 0; --index)
        code = 3 * code + static_cast<int>(position[Point{index}]);
    return code;
}

/// Points with the same result are carried into each other by a symmetry of the board.
Coordinate orbitOf(const Board &board, Point point)
{
    const Coordinate at = board.coordinateOf(point);
    if (!board.isGrid())
        return isCompleteGraph(board) ? Coordinate{} : at;
    const int row = std::min(at.row, board.rows() - 1 - at.row);
    const int column = std::min(at.column, board.columns() - 1 - at.column);
    return board.rows() == board.columns() && column < row ? Coordinate{column, row} : Coordinate{row, column};
}

} // namespace

bool isCompleteGraph(const Board &board)
{
    return std::ranges::all_of(
        board.points(), [&](Point point) { return std::ssize(board.neighbours(point)) == board.pointCount() - 1; });
}

GameGraph::GameGraph(const Board &board, TinyRules rules, const Budget &budget)
    : m_board(board), m_rules(rules), m_lease(std::make_shared<MemoryLease>(budget.memory()))
{
    if (board.pointCount() > maxPoints)
        throw Interrupted(Interruption::TooLarge,
                          {translatable("tiny", "This board is out of reach: it has %1 points, and games are counted "
                                                "and searched on up to %2."),
                           board.pointCount(), maxPoints});
    Meter meter(budget);
    const int lastCode = encode(Position(board, Cell::White));
    for (int code = 0; code <= lastCode; ++code)
        if (!missingLiberty(decode(board, code)))
            m_codes.push_back(code);
    const std::size_t states = m_codes.size() * (knowsMover() ? 2 : 1);
    m_lease->draw(states * board.pointCount() * 2 * (sizeof(Arc) + sizeof(State)));
    m_arcs.resize(states);
    m_predecessors.resize(states);
    for (const int code : m_codes) {
        meter.tick();
        const Position position = decode(board, code);
        for (const Colour colour : bothColours)
            for (const Point point : board.points())
                if (position[point] == Cell::Empty)
                    addArcs(position, {colour, point});
    }
}

void GameGraph::addArcs(const Position &position, Stone stone)
{
    const Changes changes = withCaptures(position, stone);
    if (isSuicide(changes) && !m_rules.allowsSuicide)
        return;
    Position after = position;
    after.apply(changes);
    const State to = stateOf(after, opponent(stone.colour));
    const auto add = [&](State from, State alsoUsed, int length) {
        if (from == to) // The suicide of a single stone.
            return;
        m_arcs[from].push_back({to, stone, alsoUsed, length});
        m_predecessors[to].push_back(from);
    };
    const State onTurn = stateOf(position, stone.colour);
    if (hasRivals() && (rivalOf(to) == onTurn || rivalOf(to) == 0))
        return;
    add(onTurn, rivalOf(to), 1);
    if (m_rules.countsPasses())
        add(stateOf(position, opponent(stone.colour)), onTurn, 2);
}

Position GameGraph::positionOf(State state) const
{
    return decode(m_board, m_codes[knowsMover() ? state / 2 : state]);
}

GameGraph::State GameGraph::stateOf(const Position &position, Colour toMove) const
{
    const auto index = static_cast<State>(std::ranges::lower_bound(m_codes, encode(position)) - m_codes.begin());
    return knowsMover() ? 2 * index + (toMove == Colour::White) : index;
}

std::vector<std::vector<GameGraph::State>> GameGraph::symmetries() const
{
    std::vector<std::vector<State>> result;
    Points image(m_board.points().begin(), m_board.points().end());
    const auto keepsNeighbours = [&](Point point) {
        return std::ranges::all_of(m_board.neighbours(point), [&](Point next) {
            return std::ranges::count(m_board.neighbours(image[point.index]), image[next.index]) > 0;
        });
    };
    do {
        if (!std::ranges::all_of(m_board.points(), keepsNeighbours))
            continue;
        std::vector<State> plain;
        std::vector<State> swapped;
        for (State state = 0; state < stateCount(); ++state) {
            const Position position = positionOf(state);
            Position moved(m_board);
            for (const Point point : m_board.points())
                moved.set(image[point.index], position[point]);
            plain.push_back(stateOf(moved, colourAfter(state)));
            swapped.push_back(stateOf(moved.withColoursSwapped(), colourAfter(state + 1)));
        }
        result.push_back(std::move(plain));
        result.push_back(std::move(swapped));
    } while ((m_board.isGrid() || m_board.pointCount() <= 5) && std::ranges::next_permutation(image).found);
    return result;
}

std::vector<GameGraph::Opening> GameGraph::openings() const
{
    std::vector<Opening> result;
    std::map<std::pair<Coordinate, int>, std::size_t> indexOf;
    for (const Arc &arc : arcsFrom(0)) {
        // Swapping the colours is a symmetry too, unless the pass before White's stone counts.
        const std::pair kind(orbitOf(m_board, arc.stone.point), arc.length);
        const auto [entry, isNew] = indexOf.try_emplace(kind, result.size());
        if (isNew)
            result.push_back({&arc, 0});
        ++result[entry->second].copies;
    }
    return result;
}

} // namespace liberty::longgame::tiny
