#include "tests/bench/Bench.h"

#include "core/board/BoardText.h"
#include "core/nogo/Analysis.h"
#include "tests/support/RandomPositions.h"
#include "tests/support/Table.h"

#include <cmath>

namespace liberty::test {

void benchSolver(const Bench &bench)
{
    std::vector<Row> cases;
    for (const char *board : {"4x5", "2x10", "3x7"})
        cases.push_back({{"board", board}, {"to_move", "black"}});
    std::ranges::copy(readTable("nogo-bench.tsv"), std::back_inserter(cases));

    double logRatios = 0;
    for (const Row &row : cases) {
        const QString board = QString::fromStdString(row.at("board"));
        const QString first = QString::fromStdString(row.at("to_move"));
        const Timing ours = Bench::timeLiberty({"solve", board, "--first", first, "--threads", "1", "--json"});
        std::string remark = ours.run.field("nodes") + " nodes";
        if (bench.hasBaseline()) {
            const Timing baseline = bench.timeBaseline(board, first);
            if (!baseline.run.out.starts_with(ours.run.field("result")))
                throw std::runtime_error("The baseline disagrees on " + row.at("board"));
            logRatios += std::log(baseline.seconds / ours.seconds);
            remark = fmt::format("{:.2f} times the baseline, {}", baseline.seconds / ours.seconds, remark);
        }
        bench.report(row.at("board"), ours.seconds, {}, remark);
    }
    if (bench.hasBaseline())
        Bench::reportFigure("geometric mean, one thread",
                            fmt::format("{:.2f} times the baseline  (target 1)",
                                        std::exp(logRatios / static_cast<double>(cases.size()))));
}

void benchForms(const Bench &bench)
{
    for (const char *board : {"1x16", "3x5", "X...|....|....|...."}) {
        const Timing timing = Bench::timeLiberty({"value", board, "--threads", "1", "--json"});
        bench.report(board, timing.seconds, 20, fmt::format("{:.0f} MB", timing.megabytes));
    }
    std::vector<Position> small{readPosition("1x10"), readPosition("2x5"), readPosition("#..#|....|....")};
    std::mt19937 random(10);
    while (small.size() < 300)
        small.push_back(randomPosition(random, 7, 7, 10));
    double slowest = 0;
    for (const Position &position : small)
        slowest =
            std::max(slowest, Bench::secondsFor([&] { nogo::analyse(nogo::Survey(position), {}, Work::fresh()); }));
    bench.report("slowest of 300 forms of up to 10 points", slowest, 0.1);
}

} // namespace liberty::test
