#pragma once

#include "core/longgame/Anatomy.h"
#include "core/longgame/laps/Zone.h"
#include "core/rules/Move.h"

namespace liberty::longgame {

/// One lap, played out. Its moves are numbered from 1, and the first is a stone.
struct Lap {
    struct Turn {
        Move move;
        Points captured;
    };
    struct Phase {
        int firstMove;
        Message name;
        Anatomy anatomy;
    };

    Position start;
    std::vector<Turn> turns;
    std::vector<Phase> phases;

    int length() const { return static_cast<int>(turns.size()); }
    Position positionAt(int move) const;
    /// A pass belongs to the phase of the stone before it, and move 0 to the first.
    int phaseOf(int move) const;
};

/// Two zones of opposite colours that take turns to be frozen, and the row of three points between them.
struct ZonePair {
    ByColour<Zone> zones;
    /// The end of the control that touches the border of that colour.
    ByColour<Point> ends;
    Point middle;
    /// The name of the counter that a frozen zone is.
    Phrase counter;

    ZonePair turned(const Board &board) const;
    Points control() const { return {ends.black, middle, ends.white}; }
};

ZonePair halvesOf(const Board &board, const IndexSource &indexes);

/// Plays a lap, with its passes and captures.
class LapWriter {
public:
    /// The zone of that colour in a pair.
    struct Frozen {
        const ZonePair *pair;
        Colour colour;
        bool operator==(const Frozen &) const = default;
    };
    enum class Task { SetUp, Fill };

    explicit LapWriter(const Board &board) : m_lap{Position(board)}, m_position(board) {}

    /// These two arrange the position that the lap begins with.
    void put(const std::vector<Stone> &stones);
    void putAll(const Points &points, Colour colour);

    /// The next stone begins a phase. What is frozen must stand already, the larger zone first.
    void begin(Task task, const Zone &zone, const std::vector<Frozen> &frozen);
    void play(Stone stone);
    void play(const std::vector<Stone> &stones);
    /// The other colour's chains in the zone grow until each has one liberty, and then its own colour fills it all.
    void fill(const Zone &zone);

    /// Half a lap between two zones. `colour`, whose zone is frozen, takes its end of the control, which captures the
    /// other zone if that is full. There `stones` are set up. Then it takes the middle, and its own zone is filled.
    void changeOver(const ZonePair &pair, Colour colour, const std::vector<Stone> &stones,
                    std::vector<Frozen> around = {});

    Lap finish() { return std::move(m_lap); }

private:
    void play(Stone stone, const Changes &changes);
    /// Returns whether the chain has grown.
    bool growToOneLiberty(Point stone, const Zone &zone);

    Lap m_lap;
    Position m_position;
    std::vector<Frozen> m_frozen; ///< In the latest phase.
};

} // namespace liberty::longgame
