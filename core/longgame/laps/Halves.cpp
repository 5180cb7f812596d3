#include "core/longgame/laps/LappedLine.h"

namespace liberty::longgame {
namespace {

/// Each half is set up and filled, which takes a stone for each of its points, and the control gets four.
Length lengthOfHalves(const Board &board, const Integer &positions)
{
    return lengthOfLaps(positions, board.pointCount() + 1);
}

/// The last lap sets up the first top again, which has not yet been frozen while the bottom was filled.
Lap lapOfHalves(const Board &board, const ZonePair &halves, const Integer &number)
{
    const auto &[top, bottom] = halves.zones;
    LapWriter lap(board);
    if (number == 0) {
        lap.begin(LapWriter::Task::SetUp, top, {});
        lap.play(top.stonesOf(0));
    } else {
        lap.put(top.stonesOf(number));
        lap.putAll(bottom.points(), Colour::White);
        lap.putAll({halves.middle, halves.ends.white}, Colour::White);
    }
    lap.changeOver(halves, Colour::Black, bottom.stonesOf(number));
    lap.changeOver(halves, Colour::White, top.stonesOf((number + 1) % top.positionCount()));
    return lap.finish();
}

} // namespace

std::unique_ptr<Line> makeHalves(const Board &board, const IndexSource &indexes)
{
    const ZonePair halves = halvesOf(board, indexes);
    return std::make_unique<LappedLine>(LappedLine::Plan{lengthOfHalves(board, halves.zones.black.positionCount()),
                                                         std::bind_front(lapOfHalves, board, halves)});
}

Length boundHalves(const Board &board)
{
    return lengthOfHalves(board, leastPositionsOf(bottomHalfShape(board)));
}

} // namespace liberty::longgame
