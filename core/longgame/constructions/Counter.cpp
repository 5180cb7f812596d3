#include "core/longgame/constructions/Construction.h"

#include <bit>

namespace liberty::longgame {
namespace {

/// On one row the occupied points count in binary, and then again with the colours swapped. On an even row the turn
/// between the laps is cut short, since it would repeat the first position.
class Counter : public ShortConstruction {
public:
    explicit Counter(Board board)
        : m_board(std::move(board)), m_cut(1 - m_board.columns() % 2), m_lap((1 << m_board.columns()) - 2 - m_cut)
    {
    }

    int length() const override { return 2 * m_lap; }

    int runs(int stones) const override
    {
        if (stones == 0)
            return 0;
        return stones - passesIn(valueAfter(stones)) - (stones >= m_lap ? m_cut : 0) -
               (stones > m_lap ? passesIn(m_lap) : 0);
    }

    Position position(int stones) const override
    {
        Position result(m_board);
        for (const Point point : m_board.points())
            if ((valueAfter(stones) >> point.index) % 2 == 1)
                result.set(point, stoneOf(colourAt(point, stones)));
        return result;
    }

    Stone stone(int number) const override
    {
        const Point point{std::countr_zero(static_cast<unsigned>(valueAfter(number)))};
        return {colourAt(point, number), point};
    }

    std::vector<Stage> stages(int number) const override
    {
        const int value = valueAfter(number);
        const Stage lap =
            number <= m_lap
                ? Stage{1, m_lap, Message(translatable("longgame", "Lap %1"), 1),
                        translatable("longgame", "The occupied points count in binary, the lowest digit on the left. "
                                                 "A carry is a capture.")}
                : Stage{m_lap + 1, length(), Message(translatable("longgame", "Lap %1"), 2),
                        translatable("longgame", "The row counts a second time, with the colours swapped.")};
        const int bit = static_cast<int>(std::bit_width(static_cast<unsigned>(value))) - 1;
        const int first = number - value + (1 << bit);
        return {lap,
                {first, std::min(first + (1 << bit) - 1, narrow(lap.last)),
                 Message(translatable("longgame", "Stage %1"), bit),
                 Message(translatable("longgame", "The rightmost stone is at %1, and is worth %2."),
                         m_board.nameOf({bit}), withCommas(1 << bit))}};
    }

    std::optional<Spelling> spellingAfter(const Integer &stones) const override
    {
        const int value = valueAfter(narrow(stones));
        return Spelling{Spelling::Code::Binary, upOrder(m_board), value, value};
    }

    Anatomy anatomyAfter(const Integer &stones) const override
    {
        return {.readings = {{translatable("longgame", "Count"), valueAfter(narrow(stones)), m_lap + m_cut}}};
    }

private:
    int valueAfter(int stones) const { return stones <= m_lap ? stones : stones - m_lap + m_cut; }

    /// The passes needed to count up to `value`: one wherever two steps in a row have one colour.
    static int passesIn(int value)
    {
        int passes = 0;
        for (int term = (value - 1) / 2, sign = 1; term > 0; term /= 2, sign = -sign)
            passes += sign * term;
        return passes;
    }

    Colour colourAt(Point point, int stones) const
    {
        if (m_cut == 1 && stones == m_lap && point.index == 0)
            return Colour::White;
        const int stonesToTheRight = std::popcount(static_cast<unsigned>(valueAfter(stones)) >> (point.index + 1));
        return ((point.index + stonesToTheRight) % 2 == 0) == (stones <= m_lap) ? Colour::Black : Colour::White;
    }

    Board m_board;
    int m_cut; ///< Steps left out on each side of the turn.
    int m_lap;
};

} // namespace

std::unique_ptr<Construction> makeCounter(const Board &board)
{
    return std::make_unique<Counter>(board);
}

} // namespace liberty::longgame
