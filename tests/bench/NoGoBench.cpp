#include "tests/bench/Bench.h"

#include "core/board/BoardText.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/rules/Survey.h"
#include "tests/bench/NoGoGames.h"
#include "tests/support/RandomPositions.h"
#include "tests/support/Table.h"

#include <fmt/format.h>

#include <cmath>
#include <numeric>

namespace liberty::test {
namespace {

Timing timeSolve(const std::string &board, const std::string &first, int threads)
{
    return Bench::timeLiberty({"solve", QString::fromStdString(board), "--first", QString::fromStdString(first),
                               "--threads", QString::number(threads), "--json"});
}

void reportMean(const std::string &what, const std::vector<double> &ratios, const std::string &target)
{
    if (ratios.empty())
        return;
    const double logs = std::transform_reduce(ratios.begin(), ratios.end(), 0.0, std::plus(),
                                              [](double ratio) { return std::log(ratio); });
    Bench::reportFigure(what, fmt::format("{:.2f} times, the geometric mean of {}; the least is {:.2f}  (target {})",
                                          std::exp(logs / static_cast<double>(ratios.size())), ratios.size(),
                                          std::ranges::min(ratios), target));
}

void benchAgainstBaseline(const Bench &bench, const std::string &title, const std::vector<Row> &cases)
{
    std::vector<double> ratios;
    for (const Row &row : cases) {
        const std::string &board = row.at("board");
        const Timing ours = timeSolve(board, row.at("to_move"), 2);
        std::string remark = ours.run.field("nodes") + " nodes";
        if (bench.hasBaseline()) {
            const Timing baseline =
                bench.timeBaseline(QString::fromStdString(board), QString::fromStdString(row.at("to_move")));
            if (!baseline.run.out.starts_with(ours.run.field("result")))
                throw std::runtime_error("The baseline disagrees on " + board);
            ratios.push_back(baseline.seconds / ours.seconds);
            remark = fmt::format("{:.2f} times the baseline, {}", ratios.back(), remark);
        }
        bench.report(board, ours.seconds, {}, remark);
    }
    reportMean(title, ratios, "10");
}

std::vector<Row> referenceCases()
{
    std::vector<Row> cases;
    for (const char *board : {"4x5", "2x10", "3x7", "2x11", "1x27"})
        cases.push_back({{"board", board}, {"to_move", "black"}});
    std::ranges::copy(readTable("nogo-bench.tsv"), std::back_inserter(cases));
    return cases;
}

/// These played no part in the tuning.
std::vector<Row> freshCases()
{
    std::vector<Row> cases;
    for (std::mt19937 random(1226); cases.size() < 16;)
        if (const Position position = randomPosition(random, 6, 8, 21);
            Survey(noGoRules(), position).largestPartSize() == 21 && position.board().points().size() <= 32 &&
            position.count(Cell::Hole) == 0 && position.count(Cell::Black) > 0)
            cases.push_back({{"board", toText(position)}, {"to_move", cases.size() % 2 ? "white" : "black"}});
    return cases;
}

void benchThreads(const Bench &bench)
{
    std::vector<double> gains;
    for (const std::string board : {"5x5", "4x6", "3x8", "2x12", "1x33"}) {
        const Timing one = timeSolve(board, "black", 1);
        const Timing two = timeSolve(board, "black", 2);
        bench.report(board, two.seconds, board == "5x5" ? std::optional(3.0) : std::nullopt,
                     fmt::format("{:.2f} times as fast as one thread, {} nodes", one.seconds / two.seconds,
                                 two.run.field("nodes")));
        if (one.seconds > 1)
            gains.push_back(one.seconds / two.seconds);
    }
    reportMean("two threads against one, past a second", gains, "1.7");
}

void benchStart()
{
    const auto median = [](const QStringList &arguments) {
        std::array<double, 21> runs{};
        std::ranges::generate(runs, [&] { return Bench::timeLiberty(arguments).seconds; });
        std::ranges::sort(runs);
        return runs[runs.size() / 2];
    };
    Bench::reportFigure("3x3, past --version",
                        fmt::format("{:.1f} ms  (target 5)",
                                    1000 * (median({"solve", "3x3", "--threads", "2"}) - median({"--version"}))));
}

/// The `liberty` of another commit.
QString earlierSolver()
{
    return qEnvironmentVariable("LIBERTY_SOLVER");
}

/// How many times as fast as the earlier solver ours is, if both answer within the time.
std::optional<double> compareSolvers(const std::string &what, const Game &game, int seconds)
{
    const std::optional<Timing> ours = timeSolver("liberty", game, {.threads = 2, .seconds = seconds});
    const std::optional<Timing> earlier = !ours || earlierSolver().isEmpty()
                                              ? std::nullopt
                                              : timeSolver(earlierSolver(), game, {.threads = 2, .seconds = seconds});
    const auto describe = [](const std::optional<Timing> &timing) {
        return timing ? fmt::format("{:.2f} s, {} nodes", timing->seconds, timing->run.field("nodes")) : "-";
    };
    Bench::reportFigure(what, fmt::format("{}; the earlier solver: {}", describe(ours), describe(earlier)));
    if (!ours || !earlier)
        return std::nullopt;
    if (ours->run.field("result") != earlier->run.field("result"))
        throw std::runtime_error("The earlier solver disagrees on " + what);
    return earlier->seconds / ours->seconds;
}

/// The number of moves after which this and every later position is proved within a second.
int firstMoveProved(const QString &program, Game game)
{
    while (game.rules().searchSize(game) <= smallPartSize || timeSolver(program, game, {.threads = 2, .seconds = 1}))
        game.undo();
    return game.moveNumber() + 1;
}

} // namespace

void benchLargeBoards(const Bench &)
{
    std::vector<double> ratios;
    for (const char *board : {"4x6", "3x9", "2x13"})
        if (const std::optional ratio = compareSolvers(board, Game(noGoRules(), readPosition(board)), 1200))
            ratios.push_back(*ratio);
    reportMean("against the earlier solver", ratios, "5");
}

void benchEndgames(const Bench &)
{
    constexpr int games = 10;
    constexpr int move = 46;
    std::vector<double> ratios;
    double ours = 0;
    double earlier = 0;
    for (int number = 0; number < games; ++number) {
        Game game = quickGame(number);
        ours += static_cast<double>(firstMoveProved("liberty", game)) / games;
        if (!earlierSolver().isEmpty())
            earlier += static_cast<double>(firstMoveProved(earlierSolver(), game)) / games;
        while (game.moveNumber() > move)
            game.undo();
        const std::string what = fmt::format("{} {}", toText(game.position()), keywordOf(game.toMove()));
        if (const std::optional ratio = compareSolvers(what, game, 10))
            ratios.push_back(*ratio);
    }
    reportMean("9x9 after 46 moves, against the earlier solver", ratios, "5");
    Bench::reportFigure("the mean move from which a second gives a proof",
                        fmt::format("{:.1f}; the earlier solver: {:.1f}", ours, earlier));
}

void benchSolver(const Bench &bench)
{
    benchAgainstBaseline(bench, "the reference cases against the baseline", referenceCases());
    benchAgainstBaseline(bench, "fresh positions against the baseline", freshCases());
    benchThreads(bench);
    benchStart();
}

} // namespace liberty::test
