#include "core/longgame/tiny/ExhaustiveSearch.h"
#include "core/longgame/tiny/FlowBound.h"
#include "core/longgame/tiny/GameCount.h"
#include "core/longgame/tiny/GameEstimate.h"
#include "core/longgame/tiny/KnownGames.h"
#include "core/longgame/tiny/RandomSearch.h"
#include "core/longgame/tiny/SymmetricGame.h"
#include "tests/core/longgame/tiny/PlainGo.h"

#include <gtest/gtest.h>

#include <cmath>
#include <random>

namespace liberty::test {
namespace {

namespace tiny = longgame::tiny;

std::vector<tiny::TinyRules> allTinyRules()
{
    std::vector<tiny::TinyRules> all;
    for (const Superko ko : {Superko::Positional, Superko::Situational})
        for (const bool allowsSuicide : {false, true})
            for (const bool allowsPass : {true, false})
                all.push_back({ko, allowsSuicide, allowsPass});
    return all;
}

/// The positions of a game that has passed the plain rules, without those that passes repeat.
std::vector<std::string> refereed(const Board &board, tiny::TinyRules rules, const tiny::Turns &turns)
{
    PlainGo plain(board, rules);
    EXPECT_TRUE(std::ranges::all_of(turns, [&](tiny::Turn turn) { return plain.play(turn); }));
    std::vector<std::string> positions;
    std::ranges::unique_copy(plain.history(), std::back_inserter(positions));
    return positions;
}

void expectSymmetricCycle(const Board &board, const tiny::Turns &turns)
{
    const std::vector<std::string> positions = refereed(board, {.allowsSuicide = true}, turns);
    ASSERT_EQ(positions.size(), PlainGo(board, {}).countLegalPositions());
    const std::size_t half = positions.size() / 2;
    for (std::size_t stones = 1; stones <= half; ++stones) {
        std::string swapped = positions[stones];
        std::ranges::transform(swapped, swapped.begin(),
                               [](char cell) { return cell == '.' ? '.' : 'X' + 'O' - cell; });
        ASSERT_EQ(positions[stones + half], swapped); // So the stone between the halves, swapped, closes the cycle.
    }
}

void expectAgreementWithPlainPlay(const Board &board, tiny::TinyRules rules)
{
    SCOPED_TRACE(fmt::format("{} points, ko {}, suicide {}, passes {}", board.pointCount(), int(rules.ko),
                             rules.allowsSuicide, rules.allowsPass));
    const tiny::GameGraph graph(board, rules);
    const std::map<int, long> games = PlainGo(board, rules).gamesByLength();
    const tiny::LongestGame longest = findLongestGame(graph);
    EXPECT_TRUE(longest.isProved());
    EXPECT_EQ(longest.length, games.rbegin()->first);
    EXPECT_EQ(tiny::TinyGame(board, rules, longest.turns).length(), longest.length);
    EXPECT_TRUE(tiny::TinyGame(board, rules, longest.turns).isOver());
    Meter meter{Budget()};
    tiny::FlowBound flow(graph, meter);
    for (int round = 0; round < 4; ++round)
        EXPECT_GE(flow.tighten(), longest.length);

    EXPECT_EQ(countGamesOfLength(graph, longest.length + 1), 0);
    long atLeast = 0;
    for (auto entry = games.rbegin(); entry != games.rend(); ++entry) {
        atLeast += entry->second;
        EXPECT_EQ(countGamesOfLength(graph, entry->first), atLeast) << entry->first;
    }
    EXPECT_EQ(countGames(graph).games.get_si(), atLeast);
    EXPECT_NEAR(estimateGames(graph, {}, 4000).log10Games, std::log10(atLeast), 0.05);
}

TEST(TinyGames, CountsAndSearchesAgreeWithPlainPlay)
{
    const Board pairAndPoint = Board::graph({{0, 0}, {1, 0}, {2, 0}}, {{Point{0}, Point{1}}});
    for (const tiny::TinyRules rules : allTinyRules()) {
        for (const Board &board : {Board(1, 1), Board(1, 2), Board(3, 1), pairAndPoint})
            expectAgreementWithPlainPlay(board, rules);
        if (!rules.countsPasses())
            expectAgreementWithPlainPlay(Board::completeGraph(3), rules);
    }
    for (const Board &board : {Board(1, 4), Board(2, 2)})
        expectAgreementWithPlainPlay(board, {.allowsPass = false});
}

TEST(TinyGames, WithoutPasses)
{
    for (const auto &[board, stones, games] : {std::tuple(Board(1, 3), 5, 5), std::tuple(Board(1, 4), 17, 40),
                                               std::tuple(Board(1, 5), 49, 58'622), std::tuple(Board(2, 2), 24, 712)}) {
        const tiny::GameGraph graph(board, {.allowsPass = false});
        const tiny::LongestGame longest = findLongestGame(graph);
        EXPECT_TRUE(longest.isProved());
        EXPECT_EQ(refereed(board, graph.rules(), longest.turns).size(), stones + 1);
        EXPECT_EQ(countGames(graph).games.get_si(), games);
    }
}

TEST(TinyGames, TheFlowBoundNeverCutsOffAGame)
{
    std::mt19937 random(7);
    for (int round = 0; round < 12; ++round) {
        std::vector<std::pair<Point, Point>> edges;
        for (int a = 0; a < 4; ++a)
            for (int b = 0; b < a; ++b)
                if (random() % 3 > 0)
                    edges.emplace_back(Point{a}, Point{b});
        const tiny::GameGraph graph(Board::graph({{0, 0}, {1, 0}, {0, 1}, {1, 1}}, edges),
                                    {.allowsSuicide = round % 2 == 0, .allowsPass = round % 3 > 0});
        Meter meter{Budget()};
        tiny::BestGame best;
        for (int tries = 0; tries < 3; ++tries)
            searchAtRandom(graph, best, random, meter);
        tiny::FlowBound flow(graph, meter);
        for (int turn = 0; turn < 5; ++turn)
            EXPECT_GE(flow.tighten(), best.length) << round;
    }
}

TEST(TinyGames, TheFlowBoundLeavesOutCyclesThatNoGameReaches)
{
    const tiny::GameGraph graph(Board(2, 3), {});
    Meter meter{Budget()};
    EXPECT_EQ(tiny::ExhaustiveSearch(graph, meter).upperBound(), 284);
    tiny::FlowBound flow(graph, meter);
    int bound = flow.tighten();
    for (int round = 0; round < 6; ++round)
        bound = std::min(bound, flow.tighten());
    EXPECT_EQ(bound, 274);
}

TEST(TinyGames, RowsHaveSymmetricGames)
{
    for (int points = 3; points <= 6; ++points) {
        const tiny::GameGraph graph(Board(1, points), {.allowsSuicide = true});
        expectSymmetricCycle(graph.board(), findSymmetricGame(graph).turns);
    }
    EXPECT_THROW(findSymmetricGame(tiny::GameGraph(Board(2, 2), {})), InputError);
    EXPECT_THROW(findSymmetricGame(tiny::GameGraph(Board(1, 4), {.allowsPass = false})), InputError);
}

TEST(TinyGames, TheRecordGamesPassThePlainRules)
{
    EXPECT_EQ(refereed(Board(2, 3), {}, tiny::longestGameOf2x3().turns()).size(), 275);
    expectSymmetricCycle(Board(1, 8), tiny::symmetricGameOf1x8().turns());
}

TEST(TinyGames, RefuseWhatPlainPlayRefuses)
{
    std::mt19937 random(4);
    for (const tiny::TinyRules rules : allTinyRules())
        for (const Board &board : {Board(1, 4), Board(2, 2), Board(2, 3), Board::completeGraph(4)})
            for (int round = 0; round < 5; ++round) {
                tiny::TinyGame game(board, rules);
                PlainGo plain(board, rules);
                for (int tries = 0; tries < 200; ++tries) {
                    const bool mayPass = game.turns().empty() || game.turns().back();
                    const int index = std::uniform_int_distribution(mayPass ? -1 : 0, board.pointCount() - 1)(random);
                    const tiny::Turn turn = index < 0 ? tiny::Turn() : Point{index};
                    const bool isLegal = plain.play(turn);
                    ASSERT_EQ(!game.refusal(turn), isLegal) << tiny::toText(board, game.turns());
                    if (isLegal)
                        game.play(turn);
                }
                game.truncate(game.turns().size() / 2);
                ASSERT_EQ(game.positionsUsed(), tiny::TinyGame(board, rules, game.turns()).positionsUsed());
            }
}

TEST(TinyGames, TheKnownGamesReplay)
{
    const Board board(2, 2);
    tiny::TinyGame game = tiny::quarterTurnGame();
    EXPECT_EQ(game.length(), 58);
    EXPECT_EQ(game.refusal({}).value().english(), "The game is over: both players have passed.");
    game.truncate(56);
    for (const Point point : board.points())
        EXPECT_TRUE(game.refusal(point)) << "Black may not capture at move 57";
    try {
        game = tiny::TinyGame(board, {}, tiny::quarterTurnGame().turns());
        FAIL();
    } catch (const InputError &error) {
        EXPECT_TRUE(std::string(error.what()).starts_with("Move 16: White at B1 would repeat the position"))
            << error.what();
    }
    EXPECT_EQ(tiny::beamSearchGame().length(), 65);
    EXPECT_THROW(tiny::readTurns(board, "A1 C1"), InputError);
}

TEST(TinyGames, AnInterruptedSearchKeepsItsBestGame)
{
    const tiny::GameGraph graph(Board(2, 4), {});
    const Budget spent(std::make_shared<MemoryAccount>(), {}, Seconds(0));
    const tiny::LongestGame longest = findLongestGame(graph, spent);
    EXPECT_TRUE(longest.interruption);
    EXPECT_FALSE(longest.isProved());
    EXPECT_GT(longest.length, 0);
    EXPECT_EQ(tiny::TinyGame(graph.board(), {}, longest.turns).stones(), longest.length);
    EXPECT_EQ(countGames(graph).interruption.value().cause(), Interruption::TooLarge);
    EXPECT_EQ(countGames(tiny::GameGraph(Board(1, 5), {}), spent).interruption.value().cause(),
              Interruption::OutOfTime);
    EXPECT_THROW(tiny::GameGraph(Board(2, 5), {}), Interrupted);
}

TEST(TinyGames, CountingNeedsNoMemory)
{
    const tiny::GameGraph graph(Board::completeGraph(3), {});
    EXPECT_EQ(countGames(graph, Budget(std::make_shared<MemoryAccount>(100))).games.get_si(), 3439);
}

} // namespace
} // namespace liberty::test
