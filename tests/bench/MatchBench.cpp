#include "tests/bench/Bench.h"

namespace liberty::test {

void benchNoPassMatch(const Bench &bench)
{
    if (bench.player().isEmpty())
        return Bench::reportFigure("9x9 against the baseline player", "not run: no player was given");
    const CommandRun run = runLiberty({"match", "--game", "no-pass", "--games", "100", "--black",
                                       '"' + programPath("liberty") + "\" gtp --game no-pass --seconds 0.1 --threads 1",
                                       "--white", '"' + bench.player() + "\" 0.1"});
    Bench::reportFigure("9x9 at 0.1 s a move, against the baseline player (target 90)", '\n' + run.out + run.err);
}

} // namespace liberty::test
