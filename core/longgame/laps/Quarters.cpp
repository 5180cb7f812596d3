#include "core/longgame/laps/LappedLine.h"

#include <algorithm>

namespace liberty::longgame {
namespace {

/// The inner control stands upright in the middle column, about halfway down the bottom half. This is its top row.
int innerControlRow(const Board &board)
{
    const int middle = board.rows() / 2;
    return middle + 2 + (middle - 3) / 2;
}

/// The two quarters of the bottom half. White's, on the left, also has the half's whole border and the two points of
/// the main control next to it, so that Black's, on the right, never touches the top half.
ByColour<Position> quarterShapes(const Board &board)
{
    const int middle = board.rows() / 2;
    const int control = innerControlRow(board);
    const Position half = bottomHalfShape(board);
    ByColour<Position> shapes{Position(board, Cell::Hole), Position(board, Cell::Hole)};
    for (const Point point : board.points().subspan(board.pointCount() / 2)) {
        const auto [row, column] = board.coordinateOf(point);
        const int whiteWall = row < control ? middle : middle - 1;
        const int blackWall = row < control + 3 ? middle + 1 : middle;
        if (half[point] != Cell::Empty)
            shapes.white.set(point, Cell::Black);
        else if (column <= whiteWall)
            shapes.white.set(point, column == whiteWall ? Cell::Black : Cell::Empty);
        else if (column >= blackWall)
            shapes.black.set(point, column == blackWall || row == middle + 1 ? Cell::Black : Cell::Empty);
    }
    return shapes;
}

ZonePair bottomQuarters(const Board &board, const IndexSource &indexes)
{
    constexpr Phrase left = translatable("longgame", "left quarter");
    constexpr Phrase right = translatable("longgame", "right quarter");
    const ByColour<Position> shapes = quarterShapes(board);
    const auto control = [&](int step) { return board.pointAt({innerControlRow(board) + step, board.columns() / 2}); };
    return {{Zone(indexes(shapes.black), Colour::Black, right, left),
             Zone(indexes(shapes.white), Colour::White, left, right)},
            {control(2), control(0)},
            control(1),
            translatable("longgame", "Frozen quarter")};
}

/// Each position of each half is frozen for one inner game. A lap takes a stone for each point of the two quarters,
/// and four for their control.
Length lengthOfQuarters(const Board &board, const Integer &halfPositions, const Integer &innerLaps)
{
    return lengthOfLaps(2 * halfPositions * innerLaps, (board.pointCount() + 3) / 2);
}

/// The inner games are played in the bottom and the top half in turn. Here the half in play is the *host*.
/// The main control must tell every phase from those in which the other half is the host. With the top frozen it is:
///   X.., XO. or XOO  during the inner game, and X.. while the host is then filled
///   X.O              before the host is captured, which differs from its twin in that the top is not full
///   XX.              while the host is set up, with the border point next to the control empty until the last stone
///   .OO              while the host is filled for the next inner game, with that point of the top's border taken
class Quarters {
public:
    Quarters(Board board, const IndexSource &indexes)
        : m_board(std::move(board)),
          m_halves(halvesOf(m_board, indexes)),
          m_quarters(bothHalvesFrom(bottomQuarters(m_board, indexes)))
    {
    }

    const Integer &halfPositions() const { return m_halves.zones.black.positionCount(); }
    /// The larger quarter leaves some of its positions unused.
    const Integer &innerLaps() const
    {
        return std::min(m_quarters.white.zones.black.positionCount(), m_quarters.white.zones.white.positionCount());
    }

    Lap operator()(const Integer &number) const
    {
        const Integer game = number / innerLaps();
        const Integer inner = number % innerLaps();
        const Colour host = game % 2 == 0 ? Colour::White : Colour::Black;
        const Colour guest = opponent(host);
        const ZonePair &quarters = m_quarters[host];
        const std::vector<LapWriter::Frozen> frozen{{&m_halves, guest}};

        LapWriter lap(m_board);
        if (number == 0) {
            lap.begin(LapWriter::Task::SetUp, m_halves.zones.black, {});
            lap.play(m_halves.zones.black.stonesOf(0));
        } else {
            lap.put(m_halves.zones[guest].stonesOf(game / 2));
        }
        if (inner > 0) {
            lap.put(quarters.zones[host].stonesOf(inner));
            lap.putAll(quarters.zones[guest].points(), guest);
            lap.putAll({m_halves.ends[guest], quarters.middle, quarters.ends[guest]}, guest);
        } else {
            if (game > 0) {
                lap.putAll(m_halves.zones[host].points(), host);
                lap.putAll({m_halves.middle, m_halves.ends[host]}, host);
            }
            lap.begin(LapWriter::Task::SetUp, quarters.zones[host], frozen);
            lap.play({guest, m_halves.ends[guest]});
            lap.play(quarters.zones[host].stonesOf(0));
        }

        const bool isLast = inner + 1 == innerLaps();
        std::vector<Stone> next = quarters.zones[host].stonesOf(isLast ? Integer(0) : Integer(inner + 1));
        if (isLast) // Without its two points of the main control, the bare border is a position not yet frozen.
            next.erase(next.begin(), next.begin() + 2);
        lap.changeOver(quarters, host, quarters.zones[guest].stonesOf(inner), frozen);
        lap.changeOver(quarters, guest, next, frozen);
        if (isLast)
            handOver(lap, host, (game + 1) / 2 % halfPositions());
        return lap.finish();
    }

private:
    ByColour<ZonePair> bothHalvesFrom(const ZonePair &bottom) const { return {bottom.turned(m_board), bottom}; }

    /// Clears the host after its inner game, and freezes it in the position with that rank.
    void handOver(LapWriter &lap, Colour host, const Integer &rank) const
    {
        const Colour guest = opponent(host);
        const Zone &half = m_halves.zones[host];
        lap.begin(LapWriter::Task::Fill, half, {{&m_halves, guest}});
        lap.play({host, m_quarters[host].ends[host]});
        lap.fill(half);
        lap.play({host, m_halves.ends[host]});

        std::vector<Stone> stones = half.stonesOf(rank);
        std::ranges::rotate(stones, stones.begin() + 1);
        lap.begin(LapWriter::Task::SetUp, half, {{&m_halves, guest}});
        lap.play({guest, m_halves.middle});
        lap.play(stones);

        lap.begin(LapWriter::Task::Fill, m_halves.zones[guest], {{&m_halves, host}});
        lap.fill(m_halves.zones[guest]);
    }

    Board m_board;
    ZonePair m_halves;
    ByColour<ZonePair> m_quarters; ///< By the colour of their half.
};

} // namespace

std::unique_ptr<Line> makeQuarters(const Board &board, const IndexSource &indexes)
{
    const Quarters quarters(board, indexes);
    return std::make_unique<LappedLine>(LappedLine::Plan{
        lengthOfQuarters(board, quarters.halfPositions(), quarters.innerLaps()), quarters, quarters.innerLaps()});
}

Length boundQuarters(const Board &board)
{
    const ByColour<Position> shapes = quarterShapes(board);
    return lengthOfQuarters(board, leastPositionsOf(bottomHalfShape(board)),
                            std::min(leastPositionsOf(shapes.black), leastPositionsOf(shapes.white)));
}

} // namespace liberty::longgame
