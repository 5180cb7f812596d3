#include "core/play/Player.h"
#include "tests/core/nopass/NoPassFixtures.h"

namespace liberty::test {
namespace {

TEST(NoPassSearch, AgreesWithTheTable)
{
    for (const Row &row : readTable("no-pass-boards.tsv"))
        if (!row.at("black_first").empty() && !isHeavySearchRow(row))
            expectSearchRow(row);
}

TEST(NoPassSearch, OnePositionHasTwoResultsInTwoHistories)
{
    const Game won = gameAfter(".....", {"D1", "B1", "C1"});
    const Game lost = gameAfter(".....", {"C1", "E1", "A1", "B1", "D1"});
    ASSERT_EQ(toText(won.position()), ".OXX.");
    ASSERT_EQ(won.position(), lost.position());
    // One table for both, filled in either order.
    for (const bool isWonFirst : {true, false}) {
        nopass::Search search(won, {});
        EXPECT_EQ(search.solve(isWonFirst ? won : lost, Colour::White)->wins, isWonFirst);
        EXPECT_EQ(search.solve(isWonFirst ? lost : won, Colour::White)->wins, !isWonFirst);
    }
}

TEST(NoPassSearch, TheEmptyStripOfFiveHasOneWinnerInEveryMoveOrder)
{
    // The search breaks ties by the numbers of the points, so each numbering of the strip is another order.
    std::array order{0, 1, 2, 3, 4};
    do {
        std::vector<std::pair<Point, Point>> edges;
        for (std::size_t index = 1; index < order.size(); ++index)
            edges.emplace_back(Point{order[index - 1]}, Point{order[index]});
        const Game game(noPassRules(), Position(Board::graph({{0, 0}, {1, 0}, {2, 0}, {3, 0}, {4, 0}}, edges)));
        const nopass::Solution solution = nopass::Search(game, {}).solve(game, Colour::Black).value();
        ASSERT_TRUE(solution.wins);
        ASSERT_EQ(winsByPlainSearch(game.after({Colour::Black, solution.move}), Colour::White, 1'000'000), false);
    } while (std::ranges::next_permutation(order).found);
}

TEST(NoPassSearch, AgreesWithPlainSearchInRandomHistories)
{
    std::mt19937 random(4);
    int compared = 0;
    for (const Position &start :
         {readPosition("1x4"), readPosition("1x5"), readPosition("1x6"), readPosition("2x2"), readPosition("2x3"),
          readPosition("...|#.#"), sevenPointTree(), Position(Board::completeGraph(4))}) {
        nopass::Search search(Game(noPassRules(), start),
                              {}); // Shared, so that entries meet histories that they were not made in.
        for (int round = 0; round < 80; ++round) {
            const Game game = randomGame(random, start, static_cast<int>(random() % 14));
            const Colour mover = game.toMove();
            const std::optional<bool> expected = winsByPlainSearch(game, mover, 3000);
            if (!expected)
                continue;
            const nopass::Solution solution = search.solve(game, mover).value();
            ASSERT_EQ(solution.wins, *expected) << toText(game.position());
            if (solution.wins) {
                ASSERT_EQ(winsByPlainSearch(game.after({mover, solution.move}), opponent(mover), 100'000'000), false);
            }
            ++compared;
        }
    }
    EXPECT_GT(compared, 400);
}

TEST(NoPassSearch, SaysUnknownWhenItsBudgetIsSpent)
{
    const Game game = gameAfter("5x5");
    EXPECT_FALSE(nopass::Search(game, {}).solve(game, Colour::Black, 5000));
    const Budget late(std::make_shared<MemoryAccount>(), {}, Seconds(0));
    EXPECT_EQ(attempt([&] { nopass::Search(game, late).solve(game, Colour::Black); })->cause(),
              Interruption::OutOfTime);
    EXPECT_EQ(attempt([] { const nopass::Search search(Game(noPassRules(), readPosition("9x9")), {}); })->cause(),
              Interruption::TooLarge);
}

TEST(NoPassSearch, ASmallMemoryCapCostsOnlyTime)
{
    const Game game = gameAfter("3x3");
    const Budget small(std::make_shared<MemoryAccount>(megabyte / 4));
    EXPECT_TRUE(nopass::Search(game, small).solve(game, Colour::Black)->wins);
}

Advice adviceOn(const Game &game, const SolverOptions &solving = {})
{
    return EnginePlayer({.time = Seconds(1e6), .playouts = 50}, solving).choose({game}, Work::fresh());
}

std::string claimOf(const Advice &advice)
{
    return advice.forecast.isProved() ? std::string(keywordOf(advice.forecast.favourite())) : "estimate";
}

TEST(NoPassSolver, CountsASettledBoard)
{
    const Game game = gameAfter(".X.X.|XXXXX|OOOOO|.OO..");
    const std::unique_ptr<Solver> solver = game.rules().solver(game, Work::fresh(), {.maxNodes = 1});
    EXPECT_EQ(game.nameOf(solver->winningMove(Colour::Black, {}).value()), "D1");
    EXPECT_FALSE(solver->wins({Colour::Black, game.board().pointNamed("A4")}));
    EXPECT_TRUE(solver->wins({Colour::Black, game.board().pointNamed("E1")}));
    EXPECT_EQ(claimOf(adviceOn(game, {.insistsOnSearch = true})), "black");
    EXPECT_EQ(claimOf(adviceOn(game, {.maxNodes = 1, .insistsOnSearch = true})), "estimate");

    const Advice stuck = adviceOn({noPassRules(), readPosition(".XO.|XXOO|.XO."), Colour::White});
    EXPECT_EQ(claimOf(stuck), "black");
    EXPECT_FALSE(stuck.move);
    EXPECT_FALSE(stuck.candidates.empty());
}

TEST(NoPassSolver, SearchesWhereTheCountFails)
{
    const Game lone(noPassRules(), readPosition("...|XXX|OOO|.O."), Colour::White);
    EXPECT_EQ(claimOf(adviceOn(lone)), "white");
    EXPECT_EQ(lone.nameOf(adviceOn(lone).move.value()), "B4");
    EXPECT_EQ(claimOf(adviceOn(lone, {.maxNodes = 1})), "estimate");
    EXPECT_EQ(claimOf(adviceOn({noPassRules(), sevenPointTree()})), "black");

    const Advice over = adviceOn(gameAfter("..", {"A1", "B1"}));
    EXPECT_EQ(claimOf(over), "white");
    EXPECT_FALSE(over.move);

    const Advice open = adviceOn(gameAfter("9x9"));
    EXPECT_EQ(claimOf(open), "estimate");
    EXPECT_TRUE(open.move);
}

TEST(NoPassSolver, KnowsTheVariantsButNotSituationalSuperko)
{
    EXPECT_EQ(claimOf(adviceOn(gameAfter("1x5", {}, {.returnsPrisoners = true}))), "white");
    EXPECT_EQ(claimOf(adviceOn(gameAfter("1x5", {}, {.allowsSuicide = true}))), "black");
    EXPECT_EQ(claimOf(adviceOn(gameAfter("1x5", {}, {.ko = Superko::Situational}))), "estimate");
}

} // namespace
} // namespace liberty::test
