#include "core/placement/Ruleset.h"

#include "core/board/Chains.h"

namespace liberty::placement {
namespace {

std::optional<Fault> breathlessChains(const Position &position)
{
    const std::optional<Message> explanation = missingLiberty(position);
    if (!explanation)
        return std::nullopt;
    Points stones;
    for (const Chain &chain : Chains(position))
        if (chain.liberties.empty())
            stones.insert(stones.end(), chain.stones.begin(), chain.stones.end());
    return Fault{stones, *explanation};
}

} // namespace

std::optional<Colour> shunnedBy(Colour colour, Ruleset ruleset)
{
    if (ruleset == Ruleset::Col)
        return colour;
    if (ruleset == Ruleset::Snort)
        return opponent(colour);
    return std::nullopt;
}

std::string nameOf(const Play &play, const Board &board)
{
    const std::string first = board.nameOf(play.move.point);
    return play.second ? first + '-' + board.nameOf(*play.second) : first;
}

Position after(const Position &position, const Play &play)
{
    Position next = position.with(play.move);
    if (play.second)
        next.set(*play.second, stoneOf(play.move.colour));
    return next;
}

std::optional<Fault> faultIn(const Position &position, Ruleset ruleset)
{
    if (ruleset == Ruleset::NoGo)
        return breathlessChains(position);
    const Board &board = position.board();
    for (const Point point : board.points()) {
        if (!isStone(position[point]))
            continue;
        if (const std::optional<Colour> shunned = shunnedBy(colourOf(position[point]), ruleset))
            for (const Point neighbour : board.neighbours(point))
                if (position[neighbour] == stoneOf(*shunned))
                    return Fault{{point, neighbour},
                                 {translatable("placement", "The stones at %1 and %2 break the rule of %3. %4"),
                                  board.nameOf(point), board.nameOf(neighbour), nameOf(ruleset), describe(ruleset)}};
    }
    return std::nullopt;
}

void requireLegal(const Position &position, Ruleset ruleset)
{
    if (const std::optional<Fault> fault = faultIn(position, ruleset))
        throw InputError(fault->explanation);
}

} // namespace liberty::placement
