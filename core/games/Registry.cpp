#include "core/games/Registry.h"

#include "core/games/nogo/NoGoRules.h"
#include "core/games/nopass/NoPassRules.h"
#include "core/rules/GoRules.h"

/// A small game needs no header: its file defines this function.
#define SMALL_GAME(function)                                                                                           \
    [] {                                                                                                               \
        extern const Rules &function();                                                                                \
        return &function();                                                                                            \
    }()

namespace liberty {

const Registry &allGames()
{
    static const Registry games{
        &noGoRules(),
        SMALL_GAME(colRules),
        SMALL_GAME(snortRules),
        SMALL_GAME(cramRules),
        SMALL_GAME(domineeringRules),
        SMALL_GAME(clobberRules),
        &noPassRules(),
        SMALL_GAME(gonnectRules),
        SMALL_GAME(redstoneRules),
        &goRules(),
    };
    return games;
}

namespace {

Registry gamesWhere(bool (*holds)(const Rules *))
{
    Registry games;
    std::ranges::copy_if(allGames(), std::back_inserter(games), holds);
    return games;
}

} // namespace

const Registry &shortGames()
{
    static const Registry games = gamesWhere([](const Rules *rules) { return rules->asShort() != nullptr; });
    return games;
}

const Registry &playableGames()
{
    static const Registry games = gamesWhere([](const Rules *rules) { return !rules->allowsPass(); });
    return games;
}

const ShortRules &defaultGame()
{
    return noGoRules();
}

} // namespace liberty
