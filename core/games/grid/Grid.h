#pragma once

#include "core/board/Position.h"
#include "core/games/grid/GridSet.h"

namespace liberty::grid {

/// A rectangle on which the steps of Go are done by shifting whole sets. A spare bit after each row keeps the rows
/// apart.
template <std::size_t Words>
class Grid {
public:
    using Set = GridSet<Words>;

    explicit Grid(const Position &position)
        : m_board(position.board()),
          m_stride(m_board.columns() + 1),
          m_rowStep(m_board.rows() > 1 ? m_stride : 1),
          m_all(where([&](Point point) { return position[point] != Cell::Hole; }))
    {
    }

    const Board &board() const { return m_board; }
    /// Without the holes.
    Set all() const { return m_all; }
    int bitCount() const { return m_board.rows() * m_stride; }
    int bitOf(Point point) const { return point.index + m_board.coordinateOf(point).row; }
    Point pointOf(int bit) const { return {bit - bit / m_stride}; }

    template <class Test>
    Set where(const Test &holds) const
    {
        Set set;
        for (const Point point : m_board.points())
            if (holds(point))
                set |= Set::at(bitOf(point));
        return set;
    }

    Set around(Set set) const { return (beside(set) | aboveAndBelow(set)) & m_all; }

    /// The points that touch two members which stand corner to corner.
    Set cornersOf(Set set) const { return beside(set) & aboveAndBelow(set) & m_all; }

    /// The points with a member on each of two opposite sides.
    Set gapsOf(Set set) const { return ((set << 1 & set >> 1) | (set << m_rowStep & set >> m_rowStep)) & m_all; }

    /// The points of `within` that a path inside it joins to `seeds`.
    Set joinedTo(Set seeds, Set within) const
    {
        for (Set reached = seeds & within;;) {
            const Set grown = (reached | beside(reached) | aboveAndBelow(reached)) & within;
            if (grown == reached)
                return reached;
            reached = grown;
        }
    }

    /// The chains of `stones` that meet `seeds`, and have no liberty.
    Set smothered(Set seeds, Set stones, Set empty) const
    {
        const Set breathing = around(empty);
        const Set chains = joinedTo(seeds - breathing, stones);
        return chains - joinedTo(breathing, chains);
    }

    /// The liberties of those chains of `stones` that meet `seeds`, and have only one.
    Set lastLiberties(Set seeds, Set stones, Set empty) const
    {
        Set last;
        for (seeds = seeds & stones; seeds;) {
            const Set chain = joinedTo(Set::at(seeds.nth(0)), stones);
            seeds -= chain;
            if (const Set liberties = around(chain) & empty; !liberties.hasSeveral())
                last |= liberties;
        }
        return last;
    }

private:
    static Set beside(Set set) { return set << 1 | set >> 1; }
    Set aboveAndBelow(Set set) const { return set << m_rowStep | set >> m_rowStep; }

    Board m_board;
    int m_stride;
    int m_rowStep; ///< A strip may be longer than a shift, and needs none.
    Set m_all;
};

/// A position, as the player to move sees it.
template <std::size_t Words>
struct State {
    GridSet<Words> own;
    GridSet<Words> other;
    GridSet<Words> barred; ///< Where the mover may not play: red stones, or a ko.

    bool operator==(const State &) const = default;

    template <class Hash>
    friend Hash AbslHashValue(Hash hash, const State &state)
    {
        return Hash::combine(std::move(hash), state.own, state.other, state.barred);
    }
};

/// How a game ends for one player.
enum class Fate : std::int8_t { Loss = -1, Draw, Win };

constexpr Fate opposite(Fate fate)
{
    return static_cast<Fate>(-static_cast<int>(fate));
}

/// What a legal move does.
template <std::size_t Words>
struct Step {
    State<Words> next;
    bool mayRepeat = false;  ///< No position can come back unless both players make such moves.
    std::optional<Fate> end; ///< The mover's, if the move ends the game.
};

/// A guess at the work of proving that the mover wins, and that the mover loses. 0 is a proof.
struct Efforts {
    std::uint32_t toWin = 1;
    std::uint32_t toLose = 1;
};

/// Calls `use` with a number of words that holds the board.
template <class Use>
auto withWordsFor(const Board &board, const Use &use)
{
    constexpr std::size_t most = 44;
    static_assert(GridSet<most>::capacity >= Board::maxSide * (Board::maxSide + 1));
    const int bits = board.rows() * (board.columns() + 1);
    return bits <= GridSet<1>::capacity   ? use.template operator()<1>()
           : bits <= GridSet<2>::capacity ? use.template operator()<2>()
           : bits <= GridSet<6>::capacity ? use.template operator()<6>()
                                          : use.template operator()<most>();
}

} // namespace liberty::grid
