#include "core/games/nopass/Count.h"
#include "core/games/nopass/SettledBoards.h"
#include "tests/core/nopass/NoPassFixtures.h"

namespace liberty::test {
namespace {

std::string doubtsOf(const nopass::Count &count)
{
    std::string names;
    for (const nopass::Doubt doubt : count.doubts)
        names += nameOf(doubt).text + std::string(";");
    return names;
}

TEST(Count, AgreesWithTheTable)
{
    Games games;
    for (const Row &row : readTable("no-pass-boards.tsv")) {
        SCOPED_TRACE(row.at("board"));
        const nopass::Count count = nopass::count(gameAfter(row.at("board")), {}, games.work);
        EXPECT_EQ(count.isExact(), row.at("exact") == "yes");
        EXPECT_EQ(count.territory.isSettled(), count.isExact());
        ASSERT_EQ(count.total.has_value(), !row.at("count").empty());
        if (!count.total)
            continue;
        EXPECT_EQ(games.text(count.total->value().value().game), games.canonical(row.at("count")));
        // The wall in atari has only one simple eye, so its invaders count as live and the corner as their eye.
        if (row.at("note").find("in atari") != std::string::npos) {
            EXPECT_EQ(doubtsOf(count), "one eye;shared eye;");
        } else if (!count.isExact()) {
            const std::string doubt = row.at("note").substr(0, row.at("note").find(':'));
            EXPECT_FALSE(doubt.empty());
            EXPECT_NE((';' + doubtsOf(count)).find(';' + doubt + ';'), std::string::npos);
        }
    }
}

TEST(Count, IsTheGameOfSafeMovesAndPicksItsBestMove)
{
    Games games;
    cgt::Arithmetic &arithmetic = games.arithmetic;
    std::vector<Position> boards{readPosition(".XOX..|.XOOOO|OXXXO.|.X.XO."),
                                 readPosition("..X...|XXXXXX|OOOOOO|...O..")};
    int index = 0;
    nopass::forEachSettledBoard(readPosition("4x5"), {}, [&](const Position &position) {
        if (++index % 100 == 0)
            boards.push_back(position);
    });
    ASSERT_GT(boards.size(), 20);
    for (const Position &position : boards) {
        SCOPED_TRACE(toText(position));
        const Game game(noPassRules(), position);
        const nopass::Count count = nopass::count(game, {}, games.work);
        ASSERT_TRUE(count.isExact());
        ASSERT_EQ(count.total->lower, plainSafeGame(arithmetic, position));
        for (const Colour mover : bothColours) {
            std::vector<std::pair<Point, cgt::Game>> afters;
            for (const nopass::SafeMove &move : *count.moves[mover]) {
                const nopass::Count next = nopass::count(game.after({mover, move.point}), {.moves = {}}, games.work);
                ASSERT_TRUE(next.isExact());
                const cgt::Game after = (mover == Colour::Black ? *next.total : next.total->negated()).lower;
                const cgt::Game before = (mover == Colour::Black ? *count.total : count.total->negated()).lower;
                ASSERT_EQ(move.incentive.lower, arithmetic.difference(after, before));
                ASSERT_EQ(move.wins, arithmetic.lessOrEqual(cgt::Game::Zero, after));
                afters.emplace_back(move.point, after);
            }
            const auto loses = [&](const auto &move) { return !arithmetic.lessOrEqual(cgt::Game::Zero, move.second); };
            if (!std::ranges::all_of(afters, loses))
                std::erase_if(afters, loses);
            std::erase_if(afters, [&, all = afters](const auto &move) {
                return std::ranges::any_of(all, [&](const auto &other) {
                    return arithmetic.compare(other.second, move.second) == cgt::Outcome::Left;
                });
            });
            const auto best = std::ranges::max_element(
                afters, {}, [&](const auto &move) { return arithmetic.store().rightStop(move.second); });
            ASSERT_EQ(count.bestMove(mover) ? count.bestMove(mover)->point.index : -1,
                      best == afters.end() ? -1 : best->first.index);
        }
    }
}

TEST(Count, AnUnsettledBoardAlwaysHasAReason)
{
    std::mt19937 random(8);
    int settled = 0;
    for (int round = 0; round < 1500; ++round) {
        const char *start = std::array{"3x4", "2x7", ".X.X.|XXXXX|OOOOO|..O..", "..#..|.....|#...."}[round % 4];
        const nopass::Territory territory(randomGame(random, readPosition(start), round % 23).position());
        ASSERT_EQ(territory.doubts().empty(), territory.isSettled()) << toText(territory.position());
        settled += territory.isSettled() ? 1 : 0;
    }
    EXPECT_GT(settled, 10);
}

TEST(Count, AnEyeThatIsTooLargeLeavesTheRest)
{
    Games games;
    Position position(Board(11, 11));
    for (const int index : {1, 3, 11, 12, 13, 14})
        position.set({index}, Cell::Black);
    const nopass::Count count = nopass::count(Game(noPassRules(), position), {}, games.work);
    EXPECT_EQ(count.interruption->cause(), Interruption::TooLarge);
    EXPECT_EQ(games.text(count.eyes[1].value->lower), "1");
    EXPECT_EQ(count.eyes[2].whyMissing->english(),
              "The eye at E11, of 113 points, is too large to value exactly in the time.");
    EXPECT_FALSE(count.total);
}

TEST(Count, ABoardWithHolesIsAnEstimate)
{
    for (const char *board : {"#X#.#|.XOO.|#.###", "#.###.|XX.#.O"})
        EXPECT_FALSE(nopass::count(gameAfter(board), {}, Work::fresh()).isExact()) << board;
}

TEST(Count, APositionThatCouldComeBackMakesAnEstimate)
{
    const char *settled = ".X...|XXXXX|OOOOO|.O...";
    EXPECT_EQ(doubtsOf(nopass::Count(gameAfter(settled, {"D1", "D4", "C4", "C1", "E4"}))), "");

    // Two invaders stood there once. One of them may come again, but then not the other.
    Game game = gameAfter(".XO.O|XXXXX|OOOOO|.O...");
    game.follow(Move{Colour::Black}, changesBetween(game.position(), readPosition(settled)), Colour::White);
    EXPECT_EQ(doubtsOf(nopass::Count(game)), "history;");
    game.startHistory();
    EXPECT_EQ(doubtsOf(nopass::Count(game)), "");
}

TEST(Count, NoExactCountContradictsAProofWithOrWithoutHoles)
{
    std::mt19937 random(9);
    const Work work = Work::fresh();
    ByColour<int> exact;
    int withHoles = 0;
    for (int round = 0; round < 60; ++round) {
        Position empty(round % 2 ? Board(3, round < 2 ? 5 : 4) : Board(2, round < 2 ? 8 : 7));
        for (int holes = round < 2 ? 0 : 1 + round % 5; holes > 0; --holes)
            empty.set({static_cast<int>(random() % empty.board().pointCount())}, Cell::Hole);
        nopass::forEachSettledBoard(empty, {}, [&](const Position &position) {
            withHoles += position.count(Cell::Hole) > 0 ? 1 : 0;
            // A few moves on, so that some boards have a history.
            for (const int moves : {0, 1, 2, 3}) {
                const Game game = randomGame(random, position, moves);
                const nopass::Count count = nopass::count(game, {.moves = {}}, work);
                if (!count.isExact())
                    continue;
                nopass::Search search(game, {});
                const bool blackWins = search.solve(game, Colour::Black)->wins;
                ASSERT_EQ(count.total->outcome(), cgt::outcomeOf(blackWins, search.solve(game, Colour::White)->wins))
                    << toText(game.position());
                ++exact[game.toMove()];
            }
        });
    }
    EXPECT_GT(withHoles, 100);
    EXPECT_GT(std::min(exact.black, exact.white), 5);
}

TEST(Count, AVariantIsAnEstimate)
{
    Games games;
    const RuleOptions variant{.returnsPrisoners = true};
    const nopass::Count count = nopass::count(gameAfter(".X.X.|XXXXX|OOOOO|..O..", {}, variant), {}, games.work);
    EXPECT_EQ(games.text(count.total->lower), "-1");
    EXPECT_EQ(doubtsOf(count), "variant;");
    const nopass::Count corner = nopass::count(gameAfter("..X.X|.XXXX|XXOOO|OOOOO|.O...", {}, variant), {}, games.work);
    EXPECT_EQ(games.text(corner.eyes.front().value->lower), "3");
    EXPECT_EQ(games.text(corner.total->lower), "0");

    const auto leadWithKomi = [&](int komi) {
        const Game open = gameAfter("7x7", {}, {.returnsPrisoners = true, .bowls = {0, komi}});
        return nopass::count(open.after({Colour::Black, Point{24}}).after({Colour::White, Point{9}}), {}, games.work)
            .lead.value();
    };
    EXPECT_NEAR(leadWithKomi(0) - leadWithKomi(30), 30, 3);
}

} // namespace
} // namespace liberty::test
