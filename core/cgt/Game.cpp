#include "core/cgt/Game.h"

namespace liberty::cgt {

char letterOf(Outcome outcome)
{
    return "LRNP"[static_cast<int>(outcome)];
}

Phrase describe(Outcome outcome)
{
    switch (outcome) {
    case Outcome::Left: return translatable("cgt", "Black wins, whoever starts");
    case Outcome::Right: return translatable("cgt", "White wins, whoever starts");
    case Outcome::Next: return translatable("cgt", "Whoever starts wins");
    case Outcome::Previous: break;
    }
    return translatable("cgt", "Whoever starts loses");
}

} // namespace liberty::cgt
