#include "core/board/BoardText.h"
#include "core/longgame/GameCheck.h"
#include "tests/core/longgame/PlainLongGames.h"
#include "tests/support/PlainCaptures.h"
#include "tests/support/Table.h"

#include <gtest/gtest.h>

#include <set>

namespace liberty::longgame {
namespace {

std::vector<const Recipe *> numberedRecipes()
{
    std::vector<const Recipe *> list;
    for (const Recipe &recipe : recipes())
        if (!recipe.hasLaps())
            list.push_back(&recipe);
    return list;
}

/// Every construction with numbered moves, on every board where it has at most so many.
std::vector<LongGame> gamesUpTo(int moves)
{
    std::vector<LongGame> games;
    for (const Recipe *recipe : numberedRecipes())
        for (int rows = 1; rows <= Recipe::maxSide; ++rows)
            for (int columns = 1; columns <= Recipe::maxSide; ++columns) {
                if (!recipe->allows(rows, columns))
                    continue;
                LongGame game(*recipe, rows, columns);
                if (game.moves() > moves)
                    break;
                games.push_back(std::move(game));
            }
    return games;
}

std::string labelOf(const LongGame &game)
{
    return fmt::format("{} {}x{}", game.recipe().name, game.board().rows(), game.board().columns());
}

std::string refusalOf(const std::function<void()> &work)
{
    try {
        work();
    } catch (const InputError &error) {
        return error.what();
    }
    return "accepted";
}

TEST(LongGame, HasTheReferenceLengths)
{
    for (const test::Row &row : test::readTable("long-lengths.tsv")) {
        const LongGame game(row.at("construction"), row.at("size"));
        EXPECT_EQ(game.stones().get_str(), row.at("stones")) << labelOf(game);
        EXPECT_EQ(game.moves().get_str(), row.at("moves")) << labelOf(game);
    }
}

TEST(LongGame, PlaysTheKnownExamples)
{
    const std::vector<std::tuple<const char *, const char *, std::string, int, const char *>> examples{
        {"staged", "3x3", "C3 - B3 - A3 - C2 - B2 - A2 - C1 - B1 A1", 40, "XXX|.XX|OO."},
        {"staged-mirror", "6x3", "C4 C3 B4 B3 A4 A3 A1 A6 B1 B6 C1 C6 A2 A5 B2 B5", 21, "O..|..X|XXX|OOO|..O|XX."},
        {"algorithm1", "1x9", "J1 H1 G1 - J1 - H1 F1 E1 - G1 - H1 - J1 -", 30, "..X.XXXXX"},
        {"algorithm2", "4x4", "D3 - C4 A1 - B1 - C1 - D1 - A2 - B2 - C2", 200, "XX.O|..XX|OOO.|OOOO"},
        {"algorithm2-mirror", "6x4", "D4 D3 C4 C3 B4 B3 A4 A3 D1 D6 A2 A5 B2 B5 C2 C5", 51,
         ".OO.|..XX|XXXX|OOOO|..OO|.XXX"},
        {"counter", "1x8", "A1 B1 - A1 C1 A1 B1 - A1 D1 - A1 B1 - A1 C1", 500, ".X.OOOO."},
        {"gray", "5x5", "E5 - D5 - C5 - B5 - A5 - A4 - A3 - A2 -", 2000, "XXXXX|XOXOO|XOOOO|X..O.|XXXXX"}};
    for (const auto &[name, size, opening, move, position] : examples) {
        const LongGame game(name, size);
        std::string played;
        for (const Move &turn : game.turnsAfter(0, 16))
            played += (turn.point ? game.board().nameOf(*turn.point) : "-") + ' ';
        EXPECT_EQ(played, opening + ' ') << name;
        EXPECT_EQ(toText(game.positionAt(move)), position) << name;
    }
    const LongGame gray("gray", "19x19");
    EXPECT_EQ(toText(gray.at(gray.readMove("10^48")).position),
              "XXXXXXXXXXXXXXXXXXX|XXOXXXXOXXOOOOXXOXX|XOOOOOOOOOOOOOOOOOO|XXXOOXXXXXXOXOXXOOO|XXXXXXXXXXXXXXXXXXO|"
              "XXXXOXXXOXOOOXOXOXO|XOOOOOOOOOOOOOOOOOO|XXXXOOOOXOXOXXOOXOO|XXXXXXXXXXXXXXXXXXO|XX.....X....X.X.OOO|"
              "XOOOOOOOOOOOOOOOOOO|X.X...X.XX.XXX.XX.O|XXXXXXXXXXXXXXXXXXO|XXX.X.X...X.X....XO|XOOOOOOOOOOOOOOOOOO|"
              "XX.XX.X.XX..XXX..XO|XXXXXXXXXXXXXXXXXXO|...X...XX...XX....O|OOOOOOOOOOOOOOOOOOO");
    EXPECT_EQ(LongGame("algorithm2", "19x19").landmarks().at(0).at, 2'089'271);
}

TEST(LongGame, EachJumpEqualsTheReplayOfThePlainRule)
{
    for (const LongGame &game : gamesUpTo(1500)) {
        SCOPED_TRACE(labelOf(game));
        Position position(game.board());
        std::set<std::string> seen{toText(position)};
        int move = 0;
        for (const Move &turn : test::plainLongGame(game.recipe().name, game.board())) {
            const Moment moment = game.at(++move);
            Points captured;
            if (turn.point) {
                ASSERT_EQ(position[*turn.point], Cell::Empty);
                const test::Placement placed = test::placeWithCaptures(position, {turn.colour, *turn.point});
                ASSERT_TRUE(placed.selfCaptured.empty());
                position = placed.position;
                captured = placed.captured;
                std::ranges::sort(captured);
                ASSERT_TRUE(seen.insert(toText(position)).second) << move;
            }
            ASSERT_EQ(toText(moment.position), toText(position)) << move;
            ASSERT_TRUE(moment.last == turn && moment.captured == captured) << move;
            ASSERT_EQ(moment.stones, seen.size() - 1) << move;
        }
        EXPECT_EQ(game.moves(), move);
    }
}

TEST(LongGame, ListsThePlainRuleFromAnyMoveAndPassesTheReferee)
{
    for (const LongGame &game : gamesUpTo(20'000)) {
        SCOPED_TRACE(labelOf(game));
        std::vector<Move> listed;
        for (int count = 1; listed.size() < game.moves(); ++count)
            std::ranges::copy(game.turnsAfter(listed.size(), count), std::back_inserter(listed));
        ASSERT_TRUE(listed == test::plainLongGame(game.recipe().name, game.board()));
        EXPECT_TRUE(game.turnsAfter(game.moves(), 5).empty());
        const GameCheck check = checkGame(game, {0, game.moves()}, {});
        EXPECT_TRUE(check.isWholeGame && !check.fault) << check.verdict().english();
    }
}

TEST(LongGame, StagesTileTheGameAndNest)
{
    for (const LongGame &game : gamesUpTo(600)) {
        SCOPED_TRACE(labelOf(game));
        std::vector<Stage> before;
        for (int move = 0; move <= game.moves(); ++move) {
            const std::vector<Stage> stages = game.stagesAt(move);
            for (std::size_t depth = 0; depth < stages.size(); ++depth) {
                const Stage &stage = stages[depth];
                const bool goesOn = depth < before.size() && before[depth].last >= move;
                ASSERT_EQ(stage.first, goesOn ? before[depth].first : move) << move;
                ASSERT_TRUE(!goesOn || stage.last == before[depth].last) << move;
                ASSERT_GE(stage.last, move);
                ASSERT_LE(stage.last, depth == 0 ? game.moves() : stages[depth - 1].last);
            }
            before = stages;
        }
    }
}

TEST(LongGame, NamesItsStages)
{
    const LongGame staged("staged", "3x3");
    for (int move = 0; move <= staged.moves(); ++move)
        EXPECT_EQ(staged.at(move).stageName().english(),
                  fmt::format("Stage {}", staged.positionAt(move).count(Cell::White)));
    EXPECT_EQ(LongGame("algorithm2", "4x4").at(200).stageName().english(), "Level 1, Round 1");
    EXPECT_EQ(LongGame("staged-mirror", "6x3").stagesAt(1).front().last, 6);
    EXPECT_EQ(LongGame("counter", "1x8").at(500).stageName().english(), "Lap 2, Stage 6");
    const LongGame gray("gray", "19x19");
    EXPECT_EQ(gray.stagesAt(gray.moves()).front().name.english(), "Era 152");
}

TEST(LongGame, TheBoardSpellsTheNumber)
{
    const LongGame counter("counter", "1x8");
    EXPECT_EQ(counter.at(500).spelling->digits(), "01111010");
    EXPECT_EQ(counter.at(500).spelling->value, 122);
    EXPECT_FALSE(LongGame("staged", "3x3").at(5).spelling);

    const LongGame gray("gray", "5x4");
    Integer reached = 0;
    for (int move = 0; move <= gray.moves(); ++move) {
        const Moment moment = gray.at(move);
        const Spelling &spelling = *moment.spelling;
        ASSERT_TRUE(spelling.value == reached || spelling.value == reached + 1);
        reached = spelling.value;
        ASSERT_EQ(moment.anatomy.readings.at(0).value, reached);
        for (const Part &part : moment.anatomy.parts)
            for (const Point point : part.role == Part::Role::Frozen ? part.points : Points())
                ASSERT_EQ(moment.position[point], moment.position[part.points.front()]) << move;
        for (int bit = 0; bit < std::ssize(spelling.bits); ++bit)
            ASSERT_NE(moment.position[spelling.bits[bit]], spelling.digit(bit) ? Cell::White : Cell::Black);
    }
    EXPECT_EQ(reached, 63);
}

TEST(LongGame, TheLargestBoardsPassTheRefereeAtRandomPlaces)
{
    gmp_randclass random(gmp_randinit_default);
    for (const Recipe *recipe : numberedRecipes())
        for (const int side : {22, 23, 24, 25}) {
            const LongGame game(*recipe, std::min(side, recipe->maxRows), side);
            const Integer length = std::min<Integer>(game.moves(), 3000);
            for (int trial = 0; trial < 10; ++trial) {
                const Integer latest = game.moves() - length;
                const Integer from = trial == 0 ? latest : Integer(random.get_z_range(latest + 1));
                const GameCheck check = checkGame(game, {from, from + length}, {});
                EXPECT_FALSE(check.fault) << labelOf(game) << check.verdict().english();
                EXPECT_EQ(check.passed.to, from + length);
            }
        }
}

TEST(LongGame, RefusalsGiveTheAllowedRange)
{
    EXPECT_EQ(refusalOf([] { LongGame("gray", "2x9"); }),
              "The size 2x9 is not allowed: gray needs 3 to 25 rows and 2 to 25 columns.");
    EXPECT_EQ(refusalOf([] { LongGame("counter", "1x26"); }),
              "The size 1x26 is not allowed: counter needs one row of 3 to 25 points: 1x3 to 1x25.");
    for (const char *size : {"7x7", "10x10", "9x11", "21x21"})
        EXPECT_TRUE(refusalOf([&] { LongGame("quarters", size); }).ends_with("an odd side: 9x9 to 19x19.")) << size;
    EXPECT_TRUE(refusalOf([] { LongGame("staged", "1x1"); }).ends_with("at least 2 points."));
    for (const char *size : {"", "19", "x", "3x3x3", "99999999999x2"})
        EXPECT_NE(refusalOf([&] { LongGame("staged", size); }).find("is not a size"), std::string::npos) << size;
    EXPECT_TRUE(refusalOf([] { LongGame("grey", "5x5"); }).ends_with("gray, halves, quarters."));
    const LongGame game("staged", "3x3");
    EXPECT_EQ(refusalOf([&] { game.at(73); }), "There is no move \"73\": this game has the moves 0 to 72.");
    for (const char *move : {"73", "-1", "", "1.5", "0x10", "e", "9^999999999999"})
        EXPECT_TRUE(refusalOf([&] { game.readMove(move); }).ends_with("0 to 72.")) << move;
}

TEST(Integer, IsReadAndWritten)
{
    EXPECT_EQ(readInteger("1,000 000"), 1'000'000);
    EXPECT_EQ(readInteger("010"), 10);
    EXPECT_EQ(readInteger("3e4"), 30'000);
    EXPECT_EQ(readInteger("2^100"), Integer(Integer(1) << 100));
    EXPECT_EQ(withCommas(999) + ' ' + withCommas(-100'000) + ' ' + withCommas(13'335'220), "999 -100,000 13,335,220");
    EXPECT_NEAR(log10Of(*readInteger("2e400")), 400.30103, 1e-5);
}

TEST(GameCheck, TakesAStretchOfWhatIsTooLong)
{
    const MemoryAccount ample(2048 * megabyte);
    const LongGame gray("gray", "19x19");
    const Integer move = gray.readMove("10^48");
    EXPECT_EQ(stretchToCheck(gray, move, ample).from, move - 1'000'000);
    EXPECT_EQ(stretchToCheck(gray, 5, ample).from, 0);
    EXPECT_EQ(stretchToCheck(gray, gray.moves(), ample).to, gray.moves());
    EXPECT_EQ(stretchToCheck(LongGame("algorithm2", "19x19"), 5, ample).to, 13'335'220);

    const Budget tight(std::make_shared<MemoryAccount>(megabyte));
    const LongGame mirror("algorithm2-mirror", "19x19");
    const GameCheck part = checkGame(mirror, stretchToCheck(mirror, 400'000, *tight.memory()), tight);
    EXPECT_FALSE(part.interruption || part.isWholeGame);
    EXPECT_TRUE(part.verdict().english().starts_with("The whole game is too long"));
    const GameCheck cut = checkGame(mirror, {0, mirror.moves()}, tight);
    EXPECT_EQ(cut.interruption.value().cause(), Interruption::OutOfMemory);
    EXPECT_TRUE(cut.verdict().english().starts_with("Checked only moves 1 to"));
    EXPECT_EQ(tight.memory()->used(), 0);
}

} // namespace
} // namespace liberty::longgame
