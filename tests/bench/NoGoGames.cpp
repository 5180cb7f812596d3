#include "tests/bench/NoGoGames.h"

#include "core/games/nogo/NoGoRules.h"
#include "core/play/Match.h"

namespace liberty::test {

Game quickGame(std::uint64_t seed)
{
    const auto engine = std::make_shared<EnginePlayer>(
        Effort{.playouts = 600, .solverReach = 12, .seed = 1000 * seed, .usesIntuition = false});
    Match match(Game(noGoRules(), Position(Board(9, 9))), {engine, engine});
    match.playOut(Work::fresh());
    return match.game();
}

QString moverOf(const Game &game)
{
    return QString::fromStdString(std::string(keywordOf(game.toMove())));
}

} // namespace liberty::test
