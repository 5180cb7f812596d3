#include "tests/bench/NoGoGames.h"

#include "core/board/BoardText.h"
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

std::optional<Timing> timeSolver(const QString &program, const Game &game, SolverLimits limits)
{
    Timing timing;
    timing.seconds = Bench::secondsFor([&] {
        timing.run = runProgram(program, {"solve", QString::fromStdString(toText(game.position())), "--first",
                                          moverOf(game), "--threads", QString::number(limits.threads), "--seconds",
                                          QString::number(limits.seconds), "--json"});
    });
    return timing.run.status == 0 ? std::optional(timing) : std::nullopt;
}

} // namespace liberty::test
