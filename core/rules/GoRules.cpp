#include "core/rules/GoRules.h"

#include "core/board/Chains.h"
#include "core/rules/Captures.h"
#include "core/rules/Game.h"

namespace liberty {
namespace {

class OrdinaryGo : public CapturingRules {
public:
    OrdinaryGo()
        : CapturingRules({"go",
                          "",
                          translatable("rules", "Go"),
                          translatable("rules", "A chain without a liberty is captured."),
                          Entry::Stone,
                          {.ko = Superko::Situational, .allowsSuicide = true}})
    {
    }

    bool allowsPass() const override { return true; }
};

} // namespace

std::optional<Refusal> missingLiberty(const Position &position)
{
    std::optional<Refusal> fault;
    for (const Chain &chain : Chains(position)) {
        if (!chain.liberties.empty())
            continue;
        if (!fault)
            fault = {Refusal::Cause::Capture,
                     {translatable("board", "%1's chain at %2 has no liberty."), playerName(chain.colour),
                      position.board().nameOf(chain.stones.front())}};
        fault->stones.insert(fault->stones.end(), chain.stones.begin(), chain.stones.end());
    }
    return fault;
}

Changes CapturingRules::effectOf(const Position &position, const Move &move) const
{
    return move.point ? withCaptures(position, move.stone()) : Rules::effectOf(position, move);
}

std::optional<Refusal> CapturingRules::objection(const Game &game, const Move &move) const
{
    const Changes changes = effectOf(game.position(), move);
    if (isSuicide(changes) && !game.options().allowsSuicide)
        return Refusal{Refusal::Cause::Suicide,
                       {translatable("nopass", "%1 at %2 would be suicide: it captures nothing and has no liberty."),
                        playerName(move.colour), game.nameOf(move)},
                       removedStones(changes)};
    return repetition(game, move, changes);
}

std::optional<Refusal> CapturingRules::repetition(const Game &game, const Move &move, const Changes &changes) const
{
    const std::optional<int> earlier = game.repeatedMove(changes, opponent(move.colour));
    if (!earlier)
        return std::nullopt;
    const Message repeated(*earlier == 0 ? translatable("nopass", "%1 at %2 would repeat the starting position.")
                                         : translatable("nopass", "%1 at %2 would repeat the position after move %3."),
                           playerName(move.colour), game.nameOf(move), *earlier);
    return Refusal{Refusal::Cause::Repetition,
                   {game.options().ko == Superko::Positional
                        ? translatable("rules", "%1 Superko forbids that.")
                        : translatable("rules", "%1 With the same player to move, superko forbids that."),
                    repeated},
                   {},
                   *earlier};
}

const Rules &goRules()
{
    static const OrdinaryGo rules;
    return rules;
}

} // namespace liberty
