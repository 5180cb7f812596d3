#include "core/games/local/LocalRules.h"

namespace liberty {
namespace {

/// A stone may not touch stones of one colour: its own in Col, and the other in Snort.
class ShunningRules : public LocalRules {
public:
    ShunningRules(const Identity &identity, bool shunsOwn) : LocalRules(identity), m_shunsOwn(shunsOwn) {}

    std::optional<Refusal> flawIn(const Position &position) const override
    {
        const Board &board = position.board();
        for (const Point point : board.points()) {
            if (!isStone(position[point]))
                continue;
            if (const Points others = shunnedStones(position, {colourOf(position[point]), point}); !others.empty())
                return Refusal{Refusal::Cause::Contact,
                               {translatable("placement", "The stones at %1 and %2 break the rule of %3. %4"),
                                board.nameOf(point), board.nameOf(others.front()), name(), rule()},
                               {point, others.front()}};
        }
        return std::nullopt;
    }

    bool isOpen(const Position &position, Stone stone) const override
    {
        return position[stone.point] == Cell::Empty && shunnedStones(position, stone).empty();
    }

    Open tiedTo(Open open) const override { return m_shunsOwn ? open : Open{open.white, open.black}; }

    Open after(Open open, Colour mover, PointSet, PointSet around) const override
    {
        open[shunnedBy(mover)] &= ~around;
        return open;
    }

protected:
    Refusal whyIllegal(const Position &position, const Move &move) const override
    {
        const Points stones = shunnedStones(position, move.stone());
        return {Refusal::Cause::Contact,
                {translatable("placement", "%1 may not play at %2: it touches %3's stone at %4."),
                 playerName(move.colour), position.board().nameOf(*move.point), playerName(shunnedBy(move.colour)),
                 position.board().nameOf(stones.front())},
                stones};
    }

private:
    Colour shunnedBy(Colour colour) const { return m_shunsOwn ? colour : opponent(colour); }

    Points shunnedStones(const Position &position, Stone stone) const
    {
        Points stones;
        std::ranges::copy_if(position.board().neighbours(stone.point), std::back_inserter(stones),
                             [&](Point point) { return position[point] == stoneOf(shunnedBy(stone.colour)); });
        return stones;
    }

    bool m_shunsOwn;
};

} // namespace

const Rules &colRules()
{
    static const ShunningRules rules(
        {"col", "Col", translatable("rules", "Col"), translatable("rules", "A stone may not touch its own colour.")},
        true);
    return rules;
}

const Rules &snortRules()
{
    static const ShunningRules rules({"snort", "Snort", translatable("rules", "Snort"),
                                      translatable("rules", "A stone may not touch the other colour.")},
                                     false);
    return rules;
}

} // namespace liberty
