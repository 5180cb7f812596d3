#include "core/longgame/tiny/KnownGames.h"

namespace liberty::longgame::tiny {
namespace {

TinyGame replayed(const Board &board, TinyRules rules, std::string_view moves)
{
    return {board, rules, readTurns(board, moves)};
}

} // namespace

TinyGame quarterTurnGame()
{
    return replayed(Board(2, 2), {Superko::Situational},
                    "A2 B2 A1 B1 A1 - A2 B1 B2 B1 B2 A1 - A2 "
                    "B2 B1 A2 A1 A2 - B2 A1 B1 A1 B1 A2 - B2 "
                    "B1 A1 B2 A2 B2 - B1 A2 A1 A2 A1 B2 - B1 "
                    "A1 A2 B1 B2 B1 - A1 B2 A2 B2 A2 B1 - A1 - -");
}

TinyGame beamSearchGame()
{
    return replayed(Board(2, 2), {Superko::Situational},
                    "- B1 A1 - B2 - B1 A2 B1 - B2 A1 B2 - B1 A1 A2 A1 B1 A2 - B2 B1 A1 - B2 - B1 A2 A1 - "
                    "B1 B2 A1 - B1 B2 A2 B2 B1 - A2 - B2 A1 B2 B1 A2 B1 - A1 B2 A2 B2 A1 - A2 B1 A1 - A2 "
                    "B1 B2 - -");
}

TinyGame longestGameOf2x3()
{
    constexpr std::string_view moves = R"(
    B2 C2 - C1 A2 A1 B1 C2 A1 C1 - A2 B2 - A1 - A2 B1 A1 - B2 C2 - B1 C1 - C2 - A2 B1 C2 - C1 - A1 B2 C1 C2 - A2 -
    A1 C1 B1 A2 C2 A1 C1 B2 C2 - B1 B2 - C1 - C2 A2 B2 - A1 - A2 C1 C2 C1 - B1 A2 - A1 - C2 B2 A1 A2 - C2 A1 C2 - B2
    B1 - C1 A2 A1 - C1 - B1 A2 - B2 C2 A2 - B2 C1 - A1 - C2 B1 C2 A1 - C1 C2 A1 C1 - A2 B2 - A2 B1 A1 - B2 C2 A2 B1
    B2 - C1 - A2 C2 - A1 B2 - C1 - A2 A1 C2 B1 A2 - C2 - C1 B2 C2 C1 - A2 C2 A2 A1 B1 C1 A1 B2 A1 - B1 A2 B1 A1 B1
    C2 - A1 - A2 B2 A2 C1 - C2 A1 B2 C1 C2 - B1 A2 A1 - C1 A2 - C1 - A1 - C2 B2 - B1 C1 - A1 A2 - C2 - A1 C1 B2 B1
    C2 A2 B2 - A1 - C2 B1 - A2 - A1 - C1 C2 - B2 A1 - C1 - B1 A2 A1 - B1 - C1 B2 - A2 C2 A2 - B2 A1 - B1 C1 B1 - C2
    - A1 B2 - C1 - C2 - A2 B1 - A1 C2 - A2 - C1 B2 - A2 C1 - C2 A2 A1 B1 - A1 B2 A1 - A2 - B1 B2 - C1 A2 - A1 B1 A1
    A2 - C2 A1 - C1 B1 - C2 A2 C1 B2 B1 - C1 C2 B1 - C1 C2 - B2 A2 B2 - A1 - C2 B1 - A2 - A1 - C1 C2 - B2 A2 - C1 -
    A1 B1 A2 C1 A1 - C2 B2 C1 B1 C2 - A2 C1 - A1 - C2 A2 - C2 C1 A1 B2 - C2 B1 C1 - B2 A2 C2 B1 B2 - A1 C2 - A2 - A1
    - C1 B2 A1 - A2 - C1 B1 A2 A1 - C2 - -
)";
    return replayed(Board(2, 3), {}, moves);
}

TinyGame symmetricGameOf1x8()
{
    constexpr std::string_view moves = R"(
    A1 H1 - D1 C1 E1 F1 D1 B1 B1 - C1 E1 - A1 D1 - C1 B1 D1 - G1 E1 C1 A1 - B1 C1 - B1 - F1 - H1 - A1 - G1 F1 - H1
    D1 - B1 - G1 - A1 - H1 - H1 G1 C1 - D1 - A1 H1 - B1 C1 - D1 - H1 G1 - H1 A1 - E1 F1 B1 - H1 G1 - F1 A1 - E1 - H1
    - C1 F1 - D1 - G1 - E1 H1 E1 - B1 - A1 D1 - A1 B1 - D1 F1 - C1 E1 A1 G1 - B1 - A1 - F1 D1 A1 H1 E1 - B1 - D1 C1
    - A1 - F1 - B1 D1 - G1 - C1 H1 - G1 - B1 E1 H1 A1 F1 - B1 D1 - E1 C1 E1 A1 G1 - D1 - F1 C1 - H1 B1 - F1 A1 - G1
    G1 - B1 - A1 - A1 B1 H1 - E1 - D1 - H1 - D1 - A1 C1 - E1 B1 - B1 A1 G1 - F1 - G1 D1 B1 - A1 F1 A1 - B1 E1 F1 C1
    - B1 - H1 - A1 D1 G1 C1 - F1 H1 G1 B1 - E1 - A1 - H1 C1 - B1 F1 G1 - D1 - A1 - F1 E1 A1 C1 D1 - B1 C1 - B1 H1 E1
    - A1 H1 - D1 A1 F1 G1 - H1 G1 - E1 - H1 C1 G1 - B1 - A1 B1 H1 A1 E1 F1 H1 - D1 - B1 C1 E1 - A1 - A1 - D1 - D1 -
    B1 C1 G1 G1 - A1 E1 B1 - E1 - D1 H1 - A1 - G1 - F1 C1 - E1 - H1 G1 B1 - A1 D1 - A1 - B1 - H1 C1 F1 - G1 F1 D1 F1
    - H1 B1 - G1 - H1 E1 G1 E1 - C1 H1 - D1 - C1 A1 B1 D1 F1 - F1 - G1 H1 F1 C1 - D1 A1 G1 - C1 - A1 B1 H1 - A1 - B1
    G1 - H1 - E1 - A1 B1 C1 D1 H1 A1 C1 - A1 - B1 - B1 E1 A1 - G1 - C1 - A1 - F1 H1 G1 - C1 - H1 B1 - F1 H1 C1 - A1
    G1 B1 C1 F1 - A1 G1 A1 H1 - E1 D1 G1 H1 E1 - G1 - H1 - D1 F1 - B1 - G1 - H1 C1 B1 A1 - D1 E1 - G1 - F1 - B1 - A1
    E1 - H1 F1 A1 - B1 - A1 - B1 - E1 - C1 - G1 - D1 F1 B1 - H1 E1 D1 C1 G1 - G1 D1 E1 D1 H1 - F1 - G1 - A1 F1 E1 -
    H1 F1 H1 - C1 - A1 B1 - G1 - C1 - H1 E1 - A1 - D1 - H1 - G1 F1 - H1 B1 G1 - C1 - B1 - H1 - A1 A1 G1 F1 - G1 B1 -
    A1 C1 A1 H1 B1 F1 - H1 G1 C1 A1 B1 E1 - D1 - A1 C1 F1 H1 G1 - H1 - D1 E1 - B1 - A1 D1 F1 - B1 H1 - C1 - C1 G1 A1
    H1 B1 D1 - A1 B1 - A1 - C1 H1 D1 F1 G1 E1 - A1 D1 E1 H1 - F1 E1 - H1 - B1 G1 F1 - F1 - H1 - E1 C1 - A1 B1 - D1 -
    A1 C1 - B1 - G1 F1 H1 - H1 E1 G1 D1 - G1 H1 - A1 G1 F1 - D1 - H1 E1 B1 - A1 C1 - G1 - A1 - B1 D1 - A1 - C1 F1 H1
    - E1 B1 F1 - A1 G1 - H1 G1 B1 - H1 - A1 - G1 C1 - A1 B1 - E1 - A1 - F1 D1 G1 - E1 - A1 - B1 - H1 - F1 - C1 D1 E1
    - B1 - H1 G1 - C1 - C1 - F1 - H1 H1 A1 - G1 - H1 B1 - F1 A1 - G1 - B1 D1 H1 - A1 H1 G1 B1 C1 D1 H1 F1 - C1 - H1
    G1 - E1 - A1 D1 H1 B1 C1 - A1 F1 - G1 B1 D1 - A1 B1 - A1 H1 E1 - F1 C1 - H1 - G1 A1 - F1 - H1 G1 - B1 H1 E1 A1
    G1 - B1 H1 - G1 A1 - E1 G1 - C1 - F1 - A1 - H1 - D1 F1 - B1 - G1 D1 - H1 E1 - C1 - F1 - A1 G1 - G1 - D1 - H1 B1
    - E1 F1 - C1 A1 - E1 - H1 G1 F1 - A1 - E1 B1 A1 B1 - C1 - A1 - D1 - A1 F1 - H1 B1 G1 D1 - C1 G1 - H1 E1 F1 A1 B1
    E1 H1 - A1 - G1 - F1 H1 - D1 F1 - C1 G1 - D1 B1 G1 E1 E1 - H1 C1 - A1 - A1 - F1 - B1 - H1 C1 G1 - H1 B1 - A1 -
    G1 F1 E1 B1 F1 C1 - D1 A1 D1 C1 B1 - A1 - A1 H1 B1 - D1 - A1 G1 - F1 B1 - E1 - H1 C1 - B1 - F1 E1 G1 - A1 D1 H1
    - G1 - C1 B1 - A1 H1 - C1 F1 - A1 - B1 - G1 - H1 C1 H1 - D1 G1 - B1 A1 F1 - E1 - H1 - F1 B1 H1 - E1 - C1 B1 A1 -
    G1 D1 G1 - H1 F1 - E1 - H1 G1 F1 - H1 E1 B1 - D1 G1 A1 - H1 C1 - G1 - A1 H1 - G1 - B1 E1 - C1 - G1 D1 F1 H1 E1
    C1 A1 F1 B1 C1 - D1 A1 - G1 - B1 A1 - H1 B1 - E1 D1 C1 A1 - G1 E1 H1 - B1 F1 - G1 H1 - C1 - G1 E1 A1 - F1 H1 D1
    - C1 - G1 F1 F1 - H1 - B1 E1 H1 - A1 - F1 G1 - H1 F1 H1 B1 G1 F1 C1 - B1 H1 G1 - D1 - H1 F1 - A1 D1 H1 G1 - E1
    C1 - F1 B1 D1 H1 - H1 A1 - E1 B1 - G1 D1 C1 - F1 - A1 A1 B1 - A1 - E1 - H1 C1 - B1 E1 F1 - A1 E1 - A1 B1 - G1 H1
    - G1 C1 - F1 D1 - D1 - H1 - A1 - E1 G1 - C1 - H1 B1 - E1 - F1 H1 - A1 - B1 - D1 - D1 G1 H1 - C1 F1 - A1 - G1 E1
    - H1 G1 - H1 - B1 - B1 F1 A1 - H1 - A1 - G1 H1 B1 G1 - A1 B1 H1 A1 G1 D1 C1 A1 - E1 B1 - F1 - A1 E1 - H1 D1 D1 -
    B1 - G1 F1 G1 - F1 - H1 C1 H1 A1 - D1 B1 - F1 A1 - G1 B1 - E1 - A1 H1 G1 D1 - H1 E1 F1 C1 E1 - A1 C1 G1 - H1 D1
    - F1 G1 G1 - H1 E1 - H1 - G1 B1 A1 F1 B1 - C1 H1 D1 - A1 - G1 - H1 E1 H1 C1 G1 H1 G1 - D1 F1 H1 - E1 - E1 - B1 -
    D1 - B1 - E1 A1 H1 - G1 D1 - B1 C1 - B1 - F1 D1 H1 A1 C1 - F1 - B1 G1 - A1 H1 - E1 - B1 - C1 - D1 G1 - A1 B1 -
    A1 - D1 E1 - H1 F1 C1 - B1 - A1 - G1 - B1 - C1 A1 - E1 - B1 C1 A1 - E1 F1 H1 - D1 G1 - B1 A1 B1 - A1 - F1 - H1
    F1 H1 - C1 - A1 - C1 - G1 - F1 B1 - D1 - A1 C1 A1 - E1 H1 F1 G1 E1 - F1 D1 - B1 A1 D1 H1 C1 B1 - C1 D1 - B1 - C1
    A1 C1 - G1 B1 - H1 A1 B1 G1 - D1 - H1 - E1 - A1 F1 - G1 - B1 D1 A1 - C1 - A1 - H1 - E1 - H1 E1 F1 C1 B1 G1 - E1
    - D1 - H1 - C1 F1 - B1 E1 - C1 - H1 G1 H1 D1 - A1 C1 F1 - A1 D1 B1 C1 A1 - E1 - G1 - H1 D1 G1 B1 H1 - F1 - E1 H1
    - G1 F1 A1 E1 B1 D1 G1 H1 A1 - G1 - C1 D1 A1 - H1 - B1 C1 A1 - F1 E1 H1 G1 B1 A1 B1 - F1 C1 H1 - A1 - A1 B1 - A1
    - G1 - H1 - H1 G1 - H1 - D1 C1 A1 - B1 E1 - F1 - C1 - B1 G1 - D1 - A1 - B1 F1 E1 C1 H1 A1 - F1 - D1 - B1 E1 - D1
    H1 - C1 A1 - E1 G1 - H1 G1 - H1 - D1 - B1 F1 H1 C1 - E1 - A1 G1 - G1 - D1 F1 H1 H1 - G1 E1 - B1 - C1 - H1 G1 -
    H1 F1 - A1 - H1 G1 A1 H1 - D1 C1 B1 - A1 C1 - B1 A1 E1 - F1 H1 - C1 - G1 E1 - B1 F1 H1 F1 G1 F1 - D1 H1 E1 C1 A1
    - B1 C1 - G1 - B1 - A1 D1 - A1 E1 F1 H1 - C1 B1 C1 - B1 - E1 - D1 A1 D1 - E1 G1 B1 C1 D1 - C1 - E1 A1 B1 - A1 C1
    - B1 D1 E1 - D1 - H1 A1 H1 - D1 C1 E1 F1 D1 B1 B1 - C1 E1 - A1 D1 - C1 B1 D1 - G1 E1 C1 A1 - B1 C1 - B1 - F1 -
    H1 - A1 - G1 F1 - H1 D1 - B1 - G1 - A1 - H1 - H1 G1 C1 - D1 - A1 H1 - B1 C1 - D1 - H1 G1 - H1 A1 - E1 F1 B1 - H1
    G1 - F1 A1 - E1 - H1 - C1 F1 - D1 - G1 - E1 H1 E1 - B1 - A1 D1 - A1 B1 - D1 F1 - C1 E1 A1 G1 - B1 - A1 - F1 D1
    A1 H1 E1 - B1 - D1 C1 - A1 - F1 - B1 D1 - G1 - C1 H1 - G1 - B1 E1 H1 A1 F1 - B1 D1 - E1 C1 E1 A1 G1 - D1 - F1 C1
    - H1 B1 - F1 A1 - G1 G1 - B1 - A1 - A1 B1 H1 - E1 - D1 - H1 - D1 - A1 C1 - E1 B1 - B1 A1 G1 - F1 - G1 D1 B1 - A1
    F1 A1 - B1 E1 F1 C1 - B1 - H1 - A1 D1 G1 C1 - F1 H1 G1 B1 - E1 - A1 - H1 C1 - B1 F1 G1 - D1 - A1 - F1 E1 A1 C1
    D1 - B1 C1 - B1 H1 E1 - A1 H1 - D1 A1 F1 G1 - H1 G1 - E1 - H1 C1 G1 - B1 - A1 B1 H1 A1 E1 F1 H1 - D1 - B1 C1 E1
    - A1 - A1 - D1 - D1 - B1 C1 G1 G1 - A1 E1 B1 - E1 - D1 H1 - A1 - G1 - F1 C1 - E1 - H1 G1 B1 - A1 D1 - A1 - B1 -
    H1 C1 F1 - G1 F1 D1 F1 - H1 B1 - G1 - H1 E1 G1 E1 - C1 H1 - D1 - C1 A1 B1 D1 F1 - F1 - G1 H1 F1 C1 - D1 A1 G1 -
    C1 - A1 B1 H1 - A1 - B1 G1 - H1 - E1 - A1 B1 C1 D1 H1 A1 C1 - A1 - B1 - B1 E1 A1 - G1 - C1 - A1 - F1 H1 G1 - C1
    - H1 B1 - F1 H1 C1 - A1 G1 B1 C1 F1 - A1 G1 A1 H1 - E1 D1 G1 H1 E1 - G1 - H1 - D1 F1 - B1 - G1 - H1 C1 B1 A1 -
    D1 E1 - G1 - F1 - B1 - A1 E1 - H1 F1 A1 - B1 - A1 - B1 - E1 - C1 - G1 - D1 F1 B1 - H1 E1 D1 C1 G1 - G1 D1 E1 D1
    H1 - F1 - G1 - A1 F1 E1 - H1 F1 H1 - C1 - A1 B1 - G1 - C1 - H1 E1 - A1 - D1 - H1 - G1 F1 - H1 B1 G1 - C1 - B1 -
    H1 - A1 A1 G1 F1 - G1 B1 - A1 C1 A1 H1 B1 F1 - H1 G1 C1 A1 B1 E1 - D1 - A1 C1 F1 H1 G1 - H1 - D1 E1 - B1 - A1 D1
    F1 - B1 H1 - C1 - C1 G1 A1 H1 B1 D1 - A1 B1 - A1 - C1 H1 D1 F1 G1 E1 - A1 D1 E1 H1 - F1 E1 - H1 - B1 G1 F1 - F1
    - H1 - E1 C1 - A1 B1 - D1 - A1 C1 - B1 - G1 F1 H1 - H1 E1 G1 D1 - G1 H1 - A1 G1 F1 - D1 - H1 E1 B1 - A1 C1 - G1
    - A1 - B1 D1 - A1 - C1 F1 H1 - E1 B1 F1 - A1 G1 - H1 G1 B1 - H1 - A1 - G1 C1 - A1 B1 - E1 - A1 - F1 D1 G1 - E1 -
    A1 - B1 - H1 - F1 - C1 D1 E1 - B1 - H1 G1 - C1 - C1 - F1 - H1 H1 A1 - G1 - H1 B1 - F1 A1 - G1 - B1 D1 H1 - A1 H1
    G1 B1 C1 D1 H1 F1 - C1 - H1 G1 - E1 - A1 D1 H1 B1 C1 - A1 F1 - G1 B1 D1 - A1 B1 - A1 H1 E1 - F1 C1 - H1 - G1 A1
    - F1 - H1 G1 - B1 H1 E1 A1 G1 - B1 H1 - G1 A1 - E1 G1 - C1 - F1 - A1 - H1 - D1 F1 - B1 - G1 D1 - H1 E1 - C1 - F1
    - A1 G1 - G1 - D1 - H1 B1 - E1 F1 - C1 A1 - E1 - H1 G1 F1 - A1 - E1 B1 A1 B1 - C1 - A1 - D1 - A1 F1 - H1 B1 G1
    D1 - C1 G1 - H1 E1 F1 A1 B1 E1 H1 - A1 - G1 - F1 H1 - D1 F1 - C1 G1 - D1 B1 G1 E1 E1 - H1 C1 - A1 - A1 - F1 - B1
    - H1 C1 G1 - H1 B1 - A1 - G1 F1 E1 B1 F1 C1 - D1 A1 D1 C1 B1 - A1 - A1 H1 B1 - D1 - A1 G1 - F1 B1 - E1 - H1 C1 -
    B1 - F1 E1 G1 - A1 D1 H1 - G1 - C1 B1 - A1 H1 - C1 F1 - A1 - B1 - G1 - H1 C1 H1 - D1 G1 - B1 A1 F1 - E1 - H1 -
    F1 B1 H1 - E1 - C1 B1 A1 - G1 D1 G1 - H1 F1 - E1 - H1 G1 F1 - H1 E1 B1 - D1 G1 A1 - H1 C1 - G1 - A1 H1 - G1 - B1
    E1 - C1 - G1 D1 F1 H1 E1 C1 A1 F1 B1 C1 - D1 A1 - G1 - B1 A1 - H1 B1 - E1 D1 C1 A1 - G1 E1 H1 - B1 F1 - G1 H1 -
    C1 - G1 E1 A1 - F1 H1 D1 - C1 - G1 F1 F1 - H1 - B1 E1 H1 - A1 - F1 G1 - H1 F1 H1 B1 G1 F1 C1 - B1 H1 G1 - D1 -
    H1 F1 - A1 D1 H1 G1 - E1 C1 - F1 B1 D1 H1 - H1 A1 - E1 B1 - G1 D1 C1 - F1 - A1 A1 B1 - A1 - E1 - H1 C1 - B1 E1
    F1 - A1 E1 - A1 B1 - G1 H1 - G1 C1 - F1 D1 - D1 - H1 - A1 - E1 G1 - C1 - H1 B1 - E1 - F1 H1 - A1 - B1 - D1 - D1
    G1 H1 - C1 F1 - A1 - G1 E1 - H1 G1 - H1 - B1 - B1 F1 A1 - H1 - A1 - G1 H1 B1 G1 - A1 B1 H1 A1 G1 D1 C1 A1 - E1
    B1 - F1 - A1 E1 - H1 D1 D1 - B1 - G1 F1 G1 - F1 - H1 C1 H1 A1 - D1 B1 - F1 A1 - G1 B1 - E1 - A1 H1 G1 D1 - H1 E1
    F1 C1 E1 - A1 C1 G1 - H1 D1 - F1 G1 G1 - H1 E1 - H1 - G1 B1 A1 F1 B1 - C1 H1 D1 - A1 - G1 - H1 E1 H1 C1 G1 H1 G1
    - D1 F1 H1 - E1 - E1 - B1 - D1 - B1 - E1 A1 H1 - G1 D1 - B1 C1 - B1 - F1 D1 H1 A1 C1 - F1 - B1 G1 - A1 H1 - E1 -
    B1 - C1 - D1 G1 - A1 B1 - A1 - D1 E1 - H1 F1 C1 - B1 - A1 - G1 - B1 - C1 A1 - E1 - B1 C1 A1 - E1 F1 H1 - D1 G1 -
    B1 A1 B1 - A1 - F1 - H1 F1 H1 - C1 - A1 - C1 - G1 - F1 B1 - D1 - A1 C1 A1 - E1 H1 F1 G1 E1 - F1 D1 - B1 A1 D1 H1
    C1 B1 - C1 D1 - B1 - C1 A1 C1 - G1 B1 - H1 A1 B1 G1 - D1 - H1 - E1 - A1 F1 - G1 - B1 D1 A1 - C1 - A1 - H1 - E1 -
    H1 E1 F1 C1 B1 G1 - E1 - D1 - H1 - C1 F1 - B1 E1 - C1 - H1 G1 H1 D1 - A1 C1 F1 - A1 D1 B1 C1 A1 - E1 - G1 - H1
    D1 G1 B1 H1 - F1 - E1 H1 - G1 F1 A1 E1 B1 D1 G1 H1 A1 - G1 - C1 D1 A1 - H1 - B1 C1 A1 - F1 E1 H1 G1 B1 A1 B1 -
    F1 C1 H1 - A1 - A1 B1 - A1 - G1 - H1 - H1 G1 - H1 - D1 C1 A1 - B1 E1 - F1 - C1 - B1 G1 - D1 - A1 - B1 F1 E1 C1
    H1 A1 - F1 - D1 - B1 E1 - D1 H1 - C1 A1 - E1 G1 - H1 G1 - H1 - D1 - B1 F1 H1 C1 - E1 - A1 G1 - G1 - D1 F1 H1 H1
    - G1 E1 - B1 - C1 - H1 G1 - H1 F1 - A1 - H1 G1 A1 H1 - D1 C1 B1 - A1 C1 - B1 A1 E1 - F1 H1 - C1 - G1 E1 - B1 F1
    H1 F1 G1 F1 - D1 H1 E1 C1 A1 - B1 C1 - G1 - B1 - A1 D1 - A1 E1 F1 H1 - C1 B1 C1 - B1 - E1 - D1 A1 D1 - E1 G1 B1
    C1 D1 - C1 - E1 A1 B1 - A1 C1 - B1 D1 E1 - D1 - H1 - -
)";
    return replayed(Board(1, 8), {.allowsSuicide = true}, moves);
}

} // namespace liberty::longgame::tiny
