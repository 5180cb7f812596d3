#include "core/longgame/tiny/BorderState.h"

#include <bit>

namespace liberty::longgame::tiny {
namespace {

constexpr std::uint32_t lowestBit(std::uint32_t bits)
{
    return bits & -bits;
}

} // namespace

BorderState BorderState::fromKey(std::uint64_t key)
{
    BorderState state;
    for (Rows *plane : {&state.m_white, &state.m_needy, &state.m_earlier, &state.m_later}) {
        *plane = key & 0xffff;
        key >>= 16;
    }
    return state;
}

std::optional<BorderState> BorderState::extended(int row, bool isFirstColumn, Cell cell) const
{
    const Rows here = Rows{1} << row; // Until it is replaced, it holds the neighbour to the left.
    const Rows neighbours = here >> 1 | (isFirstColumn ? 0 : here);
    BorderState next = *this;
    next.m_white = (m_white & ~here) | (cell == Cell::White ? here : 0);
    if (cell == Cell::Empty) {
        next.makeSafe(needyChains(neighbours));
        next.m_earlier &= ~here;
    } else {
        const Rows friends = cell == Cell::White ? m_white : stones() & ~m_white;
        if (m_needy & here & ~friends) {
            const Rows rest = needyChainOf(here) & ~here;
            if (rest == 0)
                return std::nullopt;
            next.makeNeedy(rest);
        }
        const Rows joined = here | needyChains(neighbours & friends);
        if (neighbours & (~stones() | (friends & ~m_needy)))
            next.makeSafe(joined);
        else
            next.makeNeedy(joined);
    }
    if (next.m_white & lowestBit(next.stones()))
        next.m_white ^= next.stones();
    return next;
}

BorderState::Rows BorderState::needyChains(Rows rows) const
{
    Rows chains = 0;
    for (rows &= m_needy; rows != 0; rows &= ~chains)
        chains |= needyChainOf(lowestBit(rows));
    return chains;
}

BorderState::Rows BorderState::needyChainOf(Rows row) const
{
    Rows chain = row;
    const auto follow = [&](Rows onward, Rows backward, int direction) {
        int open = (onward & row) != 0;
        for (Rows at = row; open > 0;) {
            at = std::rotl(at, direction);
            if ((m_needy & backward & at) && --open == 0)
                chain |= at;
            open += (m_needy & onward & at) != 0;
        }
    };
    follow(m_later, m_earlier, 1);
    follow(m_earlier, m_later, -1);
    return chain;
}

void BorderState::makeSafe(Rows chain)
{
    m_needy &= ~chain;
    m_earlier |= chain;
    m_later &= ~chain;
}

void BorderState::makeNeedy(Rows chain)
{
    m_needy |= chain;
    m_earlier = (m_earlier | chain) & ~lowestBit(chain);
    m_later = (m_later | chain) & ~std::bit_floor(chain);
}

} // namespace liberty::longgame::tiny
