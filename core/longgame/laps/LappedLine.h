#pragma once

#include "core/longgame/Line.h"
#include "core/longgame/laps/Lap.h"

#include <deque>
#include <mutex>

namespace liberty::longgame {

/// A game that is made of laps, numbered from 0, each of which can be played out by itself.
class LappedLine : public Line {
public:
    struct Plan {
        Length bounds;
        std::function<Lap(const Integer &)> play;
        /// If the laps form games within the game.
        std::optional<Integer> lapsPerInnerGame;
    };

    explicit LappedLine(Plan plan);

    const Length &length() const override { return m_length; }
    Integer end() const override { return *m_length.laps * placesPerLap; }
    Moment at(const Integer &place) const override;
    Position positionAt(const Integer &place) const override;
    std::vector<Stage> stagesAt(const Integer &place, int depths) const override;
    std::vector<Move> turnsAfter(const Integer &place, int count) const override;
    /// A step past `exactStep` takes all laps to be as long as this one.
    Integer after(const Integer &place, const Integer &moves) const override;
    Integer readMove(std::string_view text) const override;

private:
    /// A move in the lap that plays it, so only the empty board is a move 0.
    struct Cursor {
        Integer number;
        std::shared_ptr<const Lap> lap;
        int move;

        Integer placeOf(int lapMove) const { return number * placesPerLap + lapMove * placesPerLap / lap->length(); }
    };

    Cursor cursorAt(const Integer &place) const;
    std::shared_ptr<const Lap> lapNumbered(const Integer &number) const;
    bool isLast(const Integer &lap) const { return lap + 1 == *m_length.laps; }

    Plan m_plan;
    Length m_length;
    mutable std::mutex m_mutex;
    mutable std::deque<std::pair<Integer, std::shared_ptr<const Lap>>> m_recent;
};

// The board must be one that the Recipe allows.
std::unique_ptr<Line> makeHalves(const Board &board, const IndexSource &indexes);
Length boundHalves(const Board &board);
std::unique_ptr<Line> makeQuarters(const Board &board, const IndexSource &indexes);
Length boundQuarters(const Board &board);

/// The bounds that follow from the stones that each lap is sure to have, on average.
Length lengthOfLaps(const Integer &laps, int leastStones);

} // namespace liberty::longgame
