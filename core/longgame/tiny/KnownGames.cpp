#include "core/longgame/tiny/KnownGames.h"

namespace liberty::longgame::tiny {

Turns quarterTurnGame()
{
    return readTurns(Board(2, 2), "A2 B2 A1 B1 A1 - A2 B1 B2 B1 B2 A1 - A2 "
                                  "B2 B1 A2 A1 A2 - B2 A1 B1 A1 B1 A2 - B2 "
                                  "B1 A1 B2 A2 B2 - B1 A2 A1 A2 A1 B2 - B1 "
                                  "A1 A2 B1 B2 B1 - A1 B2 A2 B2 A2 B1 - A1 - -");
}

Turns beamSearchGame()
{
    return readTurns(Board(2, 2), "- B1 A1 - B2 - B1 A2 B1 - B2 A1 B2 - B1 A1 A2 A1 B1 A2 - B2 B1 A1 - B2 - B1 A2 A1 - "
                                  "B1 B2 A1 - B1 B2 A2 B2 B1 - A2 - B2 A1 B2 B1 A2 B1 - A1 B2 A2 B2 A1 - A2 B1 A1 - A2 "
                                  "B1 B2 - -");
}

} // namespace liberty::longgame::tiny
