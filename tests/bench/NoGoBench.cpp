#include "tests/bench/Bench.h"

#include "tests/support/Table.h"

#include <fmt/core.h>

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

} // namespace liberty::test
