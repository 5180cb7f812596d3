#include "tests/bench/Bench.h"

#include "core/board/BoardText.h"
#include "core/games/Registry.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/play/Series.h"
#include "core/rules/SearchTree.h"
#include "tests/bench/NoGoGames.h"
#include "tests/support/MobilityPlayer.h"

#include <iostream>

namespace liberty::test {
namespace {

/// Our engine on one thread, with a seed of its own for each move, and a search that it keeps.
class KeptEngine : public Player {
public:
    explicit KeptEngine(Effort effort) : m_effort(std::move(effort)) { m_effort.kept = std::make_shared<KeptSearch>(); }

    std::string name() const override { return "Liberty Lab"; }
    Advice choose(const Turn &turn, const Work &work) const override
    {
        m_effort.seed += 1000;
        return EnginePlayer(m_effort).choose(turn, work);
    }

private:
    mutable Effort m_effort;
};

/// The search that any Rules gets: RAVE, and uniformly random trial games.
class GenericPlayer : public Player {
public:
    explicit GenericPlayer(Seconds time) : m_time(time) {}

    std::string name() const override { return "Generic"; }
    Advice choose(const Turn &turn, const Work &work) const override
    {
        const Seconds end = work.budget.elapsed() + m_time;
        const std::unique_ptr<Evaluator> evaluator = turn.game.rules().Rules::evaluator(turn.game, ++m_seed);
        SearchTree tree(*evaluator, turn.game.toMove(), work.budget.memory(), [](int) { return true; });
        do
            tree.runPlayout();
        while (work.budget.elapsed() < end);
        const auto best = std::ranges::max_element(tree.scores(), {}, &SearchTree::Score::playouts);
        return {.move = evaluator->moveOf(turn.game.toMove(), tree.lineAfter(best - tree.scores().begin()).front())};
    }

private:
    Seconds m_time;
    mutable std::uint64_t m_seed = 0;
};

void reportSeries(const std::string &what, const std::shared_ptr<const Player> &first,
                  const std::shared_ptr<const Player> &second, std::string_view board, int games,
                  const Rules &rules = noGoRules())
{
    Series series(first, second, {.start = Game(rules, readPosition(board)), .openingMoves = 2, .seed = 7});
    while (series.games() < games) {
        Match match = series.nextMatch();
        series.score(match, match.playOut(Work::fresh()));
    }
    const auto &[ours, theirs] = series.standings();
    Bench::reportFigure(what,
                        fmt::format("won {} of {} ({:.0f}% to {:.0f}%), in {:.0f} s against {:.0f} s", ours.allWins(),
                                    games, 100 * series.interval().first, 100 * series.interval().second,
                                    ours.time.total.count(), theirs.time.total.count()));
}

/// Steps back to the last position that takes the solver a second, and returns its winner, unless that takes too long.
std::optional<Colour> backToHardPosition(Game &game, const QString &solver)
{
    for (;; game.undo()) {
        if (game.rules().searchSize(game) <= smallPartSize)
            continue;
        const std::optional<Timing> timing = timeSolver(solver, game, {.threads = 1, .seconds = 20});
        if (!timing)
            return std::nullopt;
        if (timing->seconds >= 1)
            return timing->run.field("result") == "win" ? game.toMove() : opponent(game.toMove());
    }
}

} // namespace

void benchLevels(const Bench &)
{
    constexpr int games = 40;
    const auto at = [](Level level) { return std::make_shared<KeptEngine>(effortFor(level)); };
    reportSeries("Beginner against the mobility player", at(Level::Beginner), std::make_shared<MobilityPlayer>(1),
                 "9x9", games);
    reportSeries("Casual against the mobility player", at(Level::Casual), std::make_shared<MobilityPlayer>(1), "9x9",
                 games);
    reportSeries("Casual against Beginner", at(Level::Casual), at(Level::Beginner), "9x9", games);
    reportSeries("Club player against Casual", at(Level::Club), at(Level::Casual), "9x9", games);
}

void benchHoles(const Bench &)
{
    constexpr Seconds time{0.05};
    reportSeries("9x9 with eight holes, 0.05 s a move, against the search without the network",
                 std::make_shared<KeptEngine>(Effort{.time = time}),
                 std::make_shared<KeptEngine>(Effort{.time = time, .usesIntuition = false}),
                 ".........|....#....|....#....|.........|.##...##.|.........|....#....|....#....|.........", 100);
}

void benchRelatives(const Bench &)
{
    constexpr Seconds time{0.1};
    for (const char *game : {"gonnect", "redstone"})
        reportSeries(fmt::format("{} on 7x7, 0.1 s a move, against the generic search (target 80)", game),
                     std::make_shared<KeptEngine>(Effort{.time = time}), std::make_shared<GenericPlayer>(time), "7x7",
                     100, *allGames().withKeyword(game));
}

void benchForesight(const Bench &)
{
    constexpr int positions = 100;
    const QString solver = qEnvironmentVariable("LIBERTY_SOLVER", "liberty");
    int right = 0;
    int skipped = 0;
    for (int number = 0; number - skipped < positions; ++number) {
        Game game = quickGame(number);
        const std::optional<Colour> winner = backToHardPosition(game, solver);
        if (!winner) {
            ++skipped;
            continue;
        }
        const std::string board = toText(game.position());
        const double blackWins = runLiberty({"estimate", board.c_str(), "--first", moverOf(game), "--threads", "1",
                                             "--seconds", "0.1", "--json"})
                                     .json()["black_wins"]
                                     .toDouble();
        right += (blackWins > 0.5) == (winner == Colour::Black) ? 1 : 0;
        std::cout << fmt::format("  {} {} {} {:.2f}\n", board, keywordOf(game.toMove()), keywordOf(*winner), blackWins)
                  << std::flush;
    }
    Bench::reportFigure(
        "the winner in 0.1 s, where the solver takes a second",
        fmt::format("{} of {}; {} more were not solved in 20 s  (target 92%)", right, positions, skipped));
}

/// Positions of one game are not independent, so the margins come from the spread between games.
void benchCalibration(const Bench &)
{
    constexpr int games = 400;
    struct Claims {
        double count = 0;
        double said = 0;
        double held = 0;
    };
    std::map<long, std::vector<Claims>> byTenth;
    const auto engine = [] {
        return std::make_shared<KeptEngine>(Effort{.time = Seconds(1e6), .playouts = 700, .solverReach = 20});
    };
    for (int number = 0; number < games; ++number) {
        Match match =
            Series(engine(), engine(),
                   {.start = Game(noGoRules(), Position(Board(9, 9))), .openingMoves = 4, .seed = 9000U + number})
                .nextMatch();
        const Work work = Work::fresh();
        std::vector<Forecast> forecasts;
        while (!match.game().winner())
            forecasts.push_back(match.advance(work).forecast);
        std::map<long, Claims> ofGame;
        for (const Forecast &forecast : forecasts)
            if (const double chance = forecast.chanceOf(forecast.favourite()); !forecast.isProved()) {
                Claims &claims = ofGame[std::lround(10 * chance)];
                claims = {claims.count + 1, claims.said + chance,
                          claims.held + (forecast.favourite() == match.game().winner() ? 1 : 0)};
            }
        for (const auto &[tenth, claims] : ofGame)
            byTenth[tenth].push_back(claims);
    }
    for (const auto &[tenth, ofGames] : byTenth) {
        Claims all;
        for (const Claims &each : ofGames)
            all = {all.count + each.count, all.said + each.said, all.held + each.held};
        double squares = 0;
        for (const Claims &each : ofGames)
            squares += std::pow(each.held - each.count * all.held / all.count, 2);
        Bench::reportFigure(fmt::format("where it says about {}%", 10 * tenth),
                            fmt::format("it said {:.1f}%, and {:.1f}% ± {:.1f} held, of {} positions in {} games",
                                        100 * all.said / all.count, 100 * all.held / all.count,
                                        196 * std::sqrt(squares) / all.count, all.count, ofGames.size()));
    }
}

} // namespace liberty::test
