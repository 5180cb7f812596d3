#pragma once

#include "core/text/Message.h"

#include <absl/container/inlined_vector.h>

#include <cstdint>
#include <span>

namespace liberty::cgt {

/// A canonical short game: a handle into a GameStore. Within one store, equal games have equal handles.
enum class Game : std::uint32_t { Zero };

constexpr std::uint32_t idOf(Game game)
{
    return static_cast<std::uint32_t>(game);
}

/// A game and its negative share a number, in the high bits of their handles. The lowest bit tells the two apart, and
/// the next says whether they differ at all.
constexpr Game negativeOf(Game game)
{
    return Game{idOf(game) ^ (idOf(game) >> 1 & 1)};
}

using Options = std::span<const Game>;
using GameList = absl::InlinedVector<Game, 16>;

/// A game without end that may be added to a short one. Over is {0 | over}, and under its negative.
enum class Loop : std::int8_t { Under = -1, None, Over };

/// Who wins with best play. Left is Black.
enum class Outcome { Left, Right, Next, Previous };

constexpr Outcome outcomeOf(bool leftWinsMovingFirst, bool rightWinsMovingFirst)
{
    if (leftWinsMovingFirst)
        return rightWinsMovingFirst ? Outcome::Next : Outcome::Left;
    return rightWinsMovingFirst ? Outcome::Right : Outcome::Previous;
}

/// L, R, N or P.
char letterOf(Outcome outcome);
/// "Black wins, whoever starts"
Phrase describe(Outcome outcome);

} // namespace liberty::cgt
