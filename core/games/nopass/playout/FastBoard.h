#pragma once

#include "core/board/Position.h"
#include "core/games/nopass/playout/Patterns.h"

#include <functional>

namespace liberty::nopass {

/// A cell of a FastBoard, which has a border of holes round its points.
using Spot = int;

/// A grid with Go's captures and the simple ko, on which a move takes constant time but for the stones that it joins
/// or takes. Every chain must have a liberty.
class FastBoard {
public:
    static constexpr Spot nowhere = 0;

    explicit FastBoard(const Position &position);
    FastBoard(int rows, int columns, const std::function<Cell(Coordinate)> &cellAt,
              const std::function<bool(Coordinate)> &isImmortal);

    int spotCount() const { return static_cast<int>(m_places.size()); }
    Spot spotAt(Coordinate at) const { return (at.row + 1) * m_stride + at.column + 1; }
    Coordinate coordinateOf(Spot spot) const { return {spot / m_stride - 1, spot % m_stride - 1}; }
    /// To the neighbours, in the order of a Pattern.
    const std::array<int, directionCount> &steps() const { return m_steps; }
    std::span<const int, sideCount> sides() const { return std::span(m_steps).first<sideCount>(); }

    Cell operator[](Spot spot) const { return m_places[spot].cell; }
    Pattern patternAt(Spot empty) const { return m_places[empty].pattern; }
    /// Where the player to move may not take back.
    Spot ko() const { return m_ko; }

    /// The same stone for all of a chain.
    Spot headOf(Spot stone) const { return m_places[stone].head; }
    /// It leads round the chain.
    Spot nextOf(Spot stone) const { return m_places[stone].next; }
    int sizeOf(Spot stone) const { return m_places[headOf(stone)].size; }
    bool isImmortal(Spot stone) const { return m_places[headOf(stone)].breath.count >= immortalBreath / 2; }
    /// The chain's only liberty, or nowhere.
    Spot atariOf(Spot stone) const { return m_places[headOf(stone)].breath.only(); }
    /// The size of the chain that the move would leave with one liberty, capturing nothing. Otherwise 0.
    int selfAtariSize(Colour mover, Spot spot) const;
    /// Of the changes since it was made. A rare collision costs a trial game no more than one move.
    std::uint32_t hash() const { return m_hash; }
    std::uint32_t hashAfter(Colour mover, Spot spot) const;

    /// A chain that is left without a liberty is taken off, as its own capture.
    void play(Colour mover, Spot spot);
    void pass();
    /// The last move's spot, and the empty spots whose patterns it changed. Some come twice.
    std::span<const Spot> changed() const { return m_changed; }
    std::span<const Spot> captured() const { return m_captured; }

private:
    static constexpr int immortalBreath = 1 << 16;

    /// Liberties, each once for every stone beside it. They are all one spot exactly if their variance is 0.
    struct Breath {
        int count = 0;
        int sum = 0;
        std::int64_t squares = 0;

        void add(Spot spot, int times);
        void add(const Breath &other);
        Spot only() const { return count * squares == std::int64_t{sum} * sum && count > 0 ? sum / count : nowhere; }
    };
    struct Place {
        Breath breath; ///< Of a head.
        Pattern pattern = 0;
        std::uint16_t head = 0;
        std::uint16_t next = 0;
        std::uint16_t size = 0; ///< Of a head.
        Cell cell = Cell::Hole;
    };

    void setCell(Spot spot, Cell cell);
    void put(Colour colour, Spot spot);
    void join(Spot a, Spot b);
    void remove(Spot head);
    void showAtari(Spot stone, bool isShown);

    int m_stride;
    std::array<int, directionCount> m_steps;
    std::vector<Place> m_places;
    std::vector<Spot> m_changed;
    std::vector<Spot> m_captured;
    Spot m_ko = nowhere;
    std::uint32_t m_hash = 0;
};

} // namespace liberty::nopass
