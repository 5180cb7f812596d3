#pragma once

#include "core/text/Message.h"

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

namespace liberty {

/// A point of a board. On a grid the index counts in reading order, from 0 at the top left.
struct Point {
    int index = 0;
    auto operator<=>(const Point &) const = default;
};
using Points = std::vector<Point>;

/// Black is Left, the positive player.
enum class Colour : std::uint8_t { Black, White };
inline constexpr std::array<Colour, 2> bothColours{Colour::Black, Colour::White};

constexpr Colour opponent(Colour colour)
{
    return colour == Colour::Black ? Colour::White : Colour::Black;
}

constexpr Phrase playerName(Colour colour)
{
    return colour == Colour::Black ? translatable("board", "Black") : translatable("board", "White");
}

/// As in JSON and GTP.
constexpr std::string_view keywordOf(Colour colour)
{
    return colour == Colour::Black ? "black" : "white";
}

/// One value for each colour.
template <class Value>
struct ByColour {
    Value black{};
    Value white{};
    constexpr Value &operator[](Colour colour) { return colour == Colour::Black ? black : white; }
    constexpr const Value &operator[](Colour colour) const { return colour == Colour::Black ? black : white; }
    bool operator==(const ByColour &) const = default;
};

/// One value for each point of a board.
template <class Value>
class ByPoint {
public:
    ByPoint() = default;
    explicit ByPoint(int pointCount, const Value &value = {}) : m_values(pointCount, value) {}
    decltype(auto) operator[](Point point) { return m_values[point.index]; }
    decltype(auto) operator[](Point point) const { return m_values[point.index]; }
    bool operator==(const ByPoint &) const = default;

private:
    std::vector<Value> m_values;
};

/// What stands on a point. A hole is off the board: neither a liberty nor a place to play. So is a red stone, which
/// belongs to nobody, and which only rules that know it may be shown.
enum class Cell : std::uint8_t { Empty, Black, White, Hole, Red };

constexpr Cell stoneOf(Colour colour)
{
    return colour == Colour::Black ? Cell::Black : Cell::White;
}

constexpr bool isStone(Cell cell)
{
    return cell == Cell::Black || cell == Cell::White;
}

constexpr Colour colourOf(Cell stone)
{
    return stone == Cell::Black ? Colour::Black : Colour::White;
}

constexpr Cell withColourSwapped(Cell cell)
{
    return isStone(cell) ? stoneOf(opponent(colourOf(cell))) : cell;
}

struct Stone {
    Colour colour = Colour::Black;
    Point point;
    auto operator<=>(const Stone &) const = default;
};

} // namespace liberty
