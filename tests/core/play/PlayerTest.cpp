#include "core/board/BoardText.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/work/pool/ThreadPool.h"
#include "tests/support/MobilityPlayer.h"
#include "tests/support/NoGoOracle.h"
#include "tests/support/RandomPositions.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

/// Only the number of playouts limits the search, so that no test depends on the clock.
std::shared_ptr<const Player> untimed(std::uint64_t playouts, int solverReach, std::uint64_t seed = 0)
{
    return std::make_shared<EnginePlayer>(
        Effort{.time = Seconds(1e6), .playouts = playouts, .solverReach = solverReach, .seed = seed});
}

Game noGo(std::string_view board, Colour toMove = Colour::Black)
{
    return {noGoRules(), readPosition(board), toMove};
}

TEST(Player, ProvedVerdictsAndMovesAgreeWithTheOracle)
{
    std::mt19937 random(3);
    NoGoOracle oracle;
    const Work work = Work::fresh();
    for (int trial = 0; trial < 120; ++trial) {
        const Colour mover = bothColours[trial % 2];
        const Game game(noGoRules(), randomPosition(random, 4, 5, 8), mover);
        const Advice advice = untimed(16, 0)->choose({game}, work);
        const bool wins = oracle.winsMovingFirst(game.position(), mover);
        ASSERT_TRUE(advice.forecast.isProved()) << toText(game.position());
        ASSERT_EQ(advice.forecast.favourite() == mover, wins) << toText(game.position());
        ASSERT_EQ(advice.move.has_value(), !game.winner());
        for (const Candidate &candidate : advice.candidates)
            if (candidate.forecast.isProved()) {
                ASSERT_EQ(candidate.forecast.favourite() != mover,
                          oracle.winsMovingFirst(game.after(candidate.move).position(), opponent(mover)));
            }
        ASSERT_TRUE(!wins || !oracle.winsMovingFirst(game.after(*advice.move).position(), opponent(mover)));
    }
}

// After the first proof the player reaches only small parts, so only the match's memory of it can bring the solver
// back.
TEST(Player, NeverLosesAPositionProvedWon)
{
    std::mt19937 random(4);
    const Work work = Work::fresh();
    int wonPositions = 0;
    for (int trial = 0; trial < 60; ++trial) {
        const Colour first = bothColours[trial % 2];
        Match match(Game(noGoRules(), randomPosition(random, 7, 7, 15), first));
        const Advice opening = match.consult(*untimed(16, 64), work);
        ASSERT_TRUE(opening.forecast.isProved());
        if (opening.forecast.favourite() != first)
            continue;
        ++wonPositions;
        match.note(opening);
        match.players()[first] = untimed(16, 0);
        match.players()[opponent(first)] = std::make_shared<MobilityPlayer>(trial);
        while (!match.game().winner()) {
            const bool isOwnTurn = match.game().toMove() == first;
            ASSERT_EQ(match.advance(work).forecast.isProved(), isOwnTurn);
        }
        ASSERT_EQ(match.game().winner(), first);
    }
    EXPECT_GE(wonPositions, 20);
}

TEST(Match, ProofsReachOnlyOneMoveEachWay)
{
    struct Listener : Player {
        std::string name() const override { return {}; }
        Advice choose(const Turn &turn, const Work &) const override
        {
            return {.playouts = turn.isWinProved ? 1U : 0U};
        }
    };
    Match match(noGo("....."));
    const auto isWon = [&](std::string_view board, Colour mover) {
        match.game() = noGo(board, mover);
        return match.consult(Listener(), Work::fresh()).playouts == 1;
    };
    const Move centre{Colour::Black, Point{2}};
    match.note({.forecast = Proved{Colour::Black}, .move = centre});
    match.game() = noGo("......");
    match.note({.forecast = Estimated{0.9}, .move = centre});
    EXPECT_TRUE(isWon(".....", Colour::Black));
    EXPECT_TRUE(isWon("O.X..", Colour::Black));
    EXPECT_FALSE(isWon("O.X..", Colour::White));
    EXPECT_FALSE(isWon("X.X..", Colour::Black));
    EXPECT_FALSE(isWon("O.X.O", Colour::Black));
    EXPECT_FALSE(isWon("..X..", Colour::Black));
    EXPECT_FALSE(isWon("......", Colour::Black));

    match.game() = noGo("....");
    match.note({.forecast = Proved{Colour::White}});
    EXPECT_TRUE(isWon("X...", Colour::White));
}

TEST(Player, EitherSearchAloneBeatsTheMobilityPlayer)
{
    const Work work = Work::fresh();
    for (const bool usesIntuition : {false, true}) {
        int wins = 0;
        for (int game = 0; game < 20; ++game) {
            const Colour own = bothColours[game % 2];
            Match match(noGo("5x5"));
            match.players()[own] = std::make_shared<EnginePlayer>(Effort{.time = Seconds(1e6),
                                                                         .playouts = usesIntuition ? 30U : 1000U,
                                                                         .solverReach = Effort::noSolver,
                                                                         .seed = 100 * static_cast<std::uint64_t>(game),
                                                                         .usesIntuition = usesIntuition,
                                                                         .kept = std::make_shared<KeptSearch>()});
            match.players()[opponent(own)] = std::make_shared<MobilityPlayer>(game);
            wins += match.playOut(work).winner == own ? 1 : 0;
        }
        EXPECT_GE(wins, 16);
    }
}

TEST(Player, EitherSearchIsKeptFromTurnToTurnButNotFromBoardToBoard)
{
    const Work work = Work::fresh();
    for (const bool usesIntuition : {false, true}) {
        Effort effort{.time = Seconds(1e6),
                      .playouts = 600,
                      .solverReach = Effort::noSolver,
                      .usesIntuition = usesIntuition,
                      .kept = std::make_shared<KeptSearch>()};
        const auto triesAt = [&](const Game &game) {
            std::uint64_t tries = 0;
            for (const Candidate &candidate : EnginePlayer(effort).choose({game}, work).candidates) {
                EXPECT_TRUE(game.isLegal(candidate.move));
                tries += candidate.playouts;
            }
            return tries;
        };
        Game game = noGo(".X..|....|..O.");
        const Moves line = EnginePlayer(effort).choose({game}, work).candidates.front().line;
        game.play(line.at(0));
        game.play(line.at(1));
        effort.playouts = 1;
        EXPECT_GT(triesAt(game), 1U);
        EXPECT_EQ(triesAt(noGo(".X.#|....|..O.")), 1U);
        EXPECT_EQ(triesAt(noGo(".X.|...|...|.O.")), 1U);
    }
}

TEST(Player, CasualBeatsBeginner)
{
    std::mt19937 random(7);
    const Work work = Work::fresh();
    const auto playerAt = [&](Level level) {
        Effort effort = effortFor(level);
        effort.time = Seconds(1e6);
        effort.playouts = 20;
        effort.seed = random();
        return std::make_shared<EnginePlayer>(effort);
    };
    int wins = 0;
    for (int game = 0; game < 10; ++game) {
        Match match(noGo("7x7"), {playerAt(Level::Beginner), playerAt(Level::Beginner)});
        match.players()[bothColours[game % 2]] = playerAt(Level::Casual);
        wins += match.playOut(work).winner == bothColours[game % 2] ? 1 : 0;
    }
    EXPECT_GE(wins, 8);
}

TEST(Player, OutOfReachItEstimatesOnAllThreads)
{
    ThreadPool pool(3);
    const Work work = Work::fresh(Budget(std::make_shared<MemoryAccount>(), {}, {}, &pool));
    for (const char *board : {"7x7", "9x9", "19x19", "1x256", "52x52"}) {
        const Game game = noGo(board, Colour::White);
        const Advice advice = untimed(24, 30)->choose({game}, work);
        EXPECT_TRUE(game.isLegal(advice.move.value()));
        EXPECT_FALSE(advice.forecast.isProved());
        EXPECT_GE(advice.playouts, 24U);
        EXPECT_LT(advice.forecast.chanceOf(advice.forecast.favourite()), 1);
    }
    // The helpers have no limit of their own here: they end because the proof does.
    EXPECT_TRUE(untimed(1'000'000'000, 30)->choose({noGo("3x3")}, work).forecast.isProved());
}

TEST(Player, AStoppedSearchStillMovesAndClaimsNoProof)
{
    std::stop_source stop;
    stop.request_stop();
    const Work work = Work::fresh(Budget(std::make_shared<MemoryAccount>(), stop.get_token()));
    for (const bool isWinProved : {false, true}) {
        const Advice advice = untimed(1'000'000'000, 30)->choose({noGo("5x5"), isWinProved}, work);
        EXPECT_TRUE(advice.move.has_value());
        EXPECT_FALSE(advice.forecast.isProved());
    }
}

TEST(Player, EitherSearchStopsGrowingAtTheMemoryCap)
{
    for (const bool usesIntuition : {false, true}) {
        const auto bytesUsedUnder = [&](std::size_t cap) {
            const auto memory = std::make_shared<MemoryAccount>(cap);
            KeptSearch kept;
            kept.use(noGo("7x7"), usesIntuition, memory, [&](Search &search) {
                search.turnTo(noGo("7x7"), 0, 1);
                int made = 0;
                for (int playout = 0; playout < (usesIntuition ? 500 : 3000); ++playout)
                    made += search.run(0);
                for (const Tally &tally : search.tallies(0))
                    made -= static_cast<int>(tally.playouts);
                EXPECT_EQ(made, 0);
            });
            return memory->used();
        };
        EXPECT_GT(bytesUsedUnder(100 * megabyte), 100'000U);
        EXPECT_LE(bytesUsedUnder(20'000), 20'000U);
    }
}

} // namespace
} // namespace liberty::test
