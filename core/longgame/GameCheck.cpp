#include "core/longgame/GameCheck.h"

#include "core/longgame/Referee.h"

namespace liberty::longgame {

Message GameCheck::verdict() const
{
    const std::string first = withCommas(passed.from + 1);
    const std::string last = withCommas(passed.to);
    if (fault)
        return *fault;
    if (isWholeGame)
        return Message(translatable("longgame", "Checked the whole game: all %1 moves are legal, and no position "
                                                "repeats."),
                       withCommas(moves));
    if (passed.from == passed.to)
        return translatable("longgame", "No move was checked.");
    if (hasLaps)
        return Message(translatable("longgame",
                                    "Checked only a stretch of %1 moves, in %2 laps: they are legal, and no "
                                    "position repeats among them."),
                       withCommas(moves), withCommas((passed.to - 1) / placesPerLap - passed.from / placesPerLap + 1));
    if (interruption)
        return Message(translatable("longgame", "Checked only moves %1 to %2 before the work ended: they are legal, "
                                                "and no position repeats among them."),
                       first, last);
    return Message(translatable("longgame", "The whole game is too long to check. Checked a stretch of %1 moves from "
                                            "move %2: they are legal, and no position repeats among them."),
                   withCommas(moves), first);
}

Stretch stretchToCheck(const LongGame &game, const Integer &move, const MemoryAccount &memory)
{
    constexpr std::size_t maxStones = 14'000'000;
    constexpr std::size_t maxStretch = 2'000'000;
    constexpr std::size_t bytesPerStone = 72; // At the worst moment, while the referee's table doubles.
    const std::size_t room = std::max<std::size_t>((memory.cap() - memory.used()) / bytesPerStone, 1);
    if (game.length().isExact && game.stones() <= std::min(room, maxStones))
        return {0, game.end()};
    const Integer length = std::min(room, maxStretch);
    const Integer from = std::min(game.after(move, -length / 2), game.after(game.end(), -length));
    return {from, game.after(from, length)};
}

GameCheck checkGame(const LongGame &game, const Stretch &stretch, const Budget &budget)
{
    constexpr int movesAtATime = 4096;
    GameCheck check{.passed = {stretch.from, stretch.from}, .hasLaps = game.recipe().hasLaps()};
    Integer &done = check.passed.to;
    check.interruption = attempt([&] {
        const Moment start = game.at(stretch.from);
        // Without move numbers, a fault is told by its number within the stretch.
        Referee referee({start.position, start.toMove(), check.hasLaps ? 0 : start.move}, {}, budget.memory());
        while (done < stretch.to && !check.fault) {
            budget.check();
            const auto count = static_cast<int>(std::min<Integer>(stretch.to - done, movesAtATime).get_si());
            const int before = check.moves;
            for (const Move &turn : game.turnsAfter(done, count)) {
                if (const auto foul = referee.play(turn.point)) {
                    check.fault = Message(translatable("longgame", "Move %1 is illegal: %2"),
                                          withCommas(referee.movesPlayed() + 1), foul->explanation);
                    break;
                }
                ++check.moves;
            }
            done = game.after(done, check.moves - before);
            if (!check.fault && referee.position() != game.positionAt(done))
                check.fault = Message(translatable("longgame", "After move %1 the referee has another position than "
                                                               "the one shown."),
                                      withCommas(referee.movesPlayed()));
            budget.progress().nodes = check.moves;
            budget.setSteps(Integer(done - stretch.from).get_ui(), Integer(stretch.to - stretch.from).get_ui());
        }
    });
    check.isWholeGame = stretch.from == 0 && done == game.end();
    return check;
}

} // namespace liberty::longgame
