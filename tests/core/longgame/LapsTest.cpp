#include "core/board/BoardText.h"
#include "core/longgame/Comparison.h"
#include "core/longgame/files/IndexCache.h"
#include "core/longgame/files/LongGameFiles.h"
#include "core/longgame/laps/Zone.h"
#include "core/record/OutputFile.h"
#include "tests/core/longgame/LapChecks.h"
#include "tests/support/PlainCaptures.h"

#include <QDir>
#include <QTemporaryDir>

#include <random>
#include <set>

namespace liberty::longgame {
namespace {

/// Tries every arrangement of the free points, in the order of a dictionary.
std::vector<Position> plainPositionsOf(const Position &shape)
{
    const Board &board = shape.board();
    std::vector<Position> positions{shape};
    for (int column = 0; column < board.columns(); ++column)
        for (int row = 0; row < board.rows(); ++row) {
            const Point point = board.pointAt({row, column});
            if (shape[point] != Cell::Empty)
                continue;
            for (const Position &position : std::exchange(positions, {}))
                positions.insert(positions.end(), {position, position.with({Colour::Black, point}),
                                                   position.with({Colour::White, point})});
        }
    std::erase_if(positions, [&](const Position &position) {
        return std::ranges::any_of(board.points(), [&](Point point) {
            return isStone(position[point]) && test::plainLiberties(position, point).empty();
        });
    });
    return positions;
}

/// Leaves the last few free points, and gives the others to the border.
Position withFewFreePoints(Position shape, int kept)
{
    for (Point point{shape.board().pointCount() - 1}; point.index >= 0; --point.index)
        if (shape[point] == Cell::Empty && kept-- <= 0)
            shape.set(point, Cell::Black);
    return shape;
}

std::string controlOf(const Position &position)
{
    const std::string text = toText(position);
    return text.substr(text.size() / 2 - 1, 3);
}

TEST(PositionIndex, ListsWhatThePlainSearchFinds)
{
    std::mt19937 random(17);
    std::vector<Position> shapes{bottomHalfShape({5, 5})};
    while (shapes.size() < 40) {
        Position shape(Board(static_cast<int>(1 + random() % 5), static_cast<int>(2 + random() % 3)));
        for (const Point point : shape.board().points().subspan(1))
            shape.set(point, std::array{Cell::Empty, Cell::Empty, Cell::Empty, Cell::White, Cell::Hole}[random() % 5]);
        shapes.push_back(withFewFreePoints(shape, 7));
    }
    for (const Position &shape : shapes) {
        SCOPED_TRACE(toText(shape));
        const PositionIndex index(shape, {});
        const std::vector<Position> positions = plainPositionsOf(shape);
        ASSERT_EQ(index.count(), positions.size());
        for (std::size_t rank = 0; rank < positions.size(); ++rank) {
            ASSERT_TRUE(index.positionAt(rank) == positions[rank]) << rank;
            ASSERT_EQ(index.rankOf(positions[rank]), rank);
        }
    }
}

TEST(PositionIndex, AgreesWithPublishedCounts)
{
    EXPECT_EQ(PositionIndex(bottomHalfShape({5, 5}), {}).count(), 323);
    EXPECT_EQ(PositionIndex(bottomHalfShape({9, 9}), {}).count(), Integer("95276398927407"));
    const PositionIndex whole(Position(Board(7, 7)), {});
    EXPECT_EQ(whole.count(), Integer("83677847847984287628595"));
    test::expectRankingToInvertUnranking(whole, 30);
    EXPECT_LT(leastPositionsOf(whole.shape()), whole.count());
    EXPECT_GT(leastPositionsOf(whole.shape()), whole.count() / 3);
}

TEST(PositionIndex, StopsAndKeepsToTheMemoryCap)
{
    const Position shape = bottomHalfShape({19, 19});
    const Budget tight(std::make_shared<MemoryAccount>(megabyte));
    EXPECT_EQ(attempt([&] { PositionIndex(shape, tight); }).value().cause(), Interruption::OutOfMemory);
    EXPECT_EQ(tight.memory()->used(), 0);
    const std::stop_source stop;
    stop.request_stop();
    const Budget stopped(std::make_shared<MemoryAccount>(), stop.get_token());
    EXPECT_EQ(attempt([&] { PositionIndex(shape, stopped); }).value().cause(), Interruption::Stopped);
}

TEST(Halves, EachJumpOnFiveByFiveEqualsThePlainReplay)
{
    const LongGame game("halves", "5x5");
    Position position(game.board());
    std::set<std::string> seen{toText(position)};
    std::string controls = controlOf(position);
    Integer place = 0;
    int moves = 0;
    for (const Move &turn : game.turnsAfter(0, Line::exactStep)) {
        ASSERT_EQ(turn.colour, moves++ % 2 == 0 ? Colour::Black : Colour::White);
        Points captured;
        if (turn.point) {
            ASSERT_EQ(position[*turn.point], Cell::Empty);
            const test::Placement placed = test::placeWithCaptures(position, turn.stone());
            ASSERT_TRUE(placed.selfCaptured.empty());
            position = placed.position;
            captured = placed.captured;
            ASSERT_TRUE(seen.insert(toText(position)).second) << moves;
        }
        const Integer before = std::exchange(place, game.after(place, 1));
        const Moment moment = game.at(before + 1);
        ASSERT_TRUE(moment.move == place && game.after(place, -1) == before) << moves;
        ASSERT_TRUE(moment.position == position && moment.last == turn && moment.captured == captured) << moves;
        ASSERT_EQ(game.readMove(moment.moveText()), place);
        if (!controls.ends_with(controlOf(position)))
            controls += controlOf(position);
    }
    EXPECT_TRUE(game.length().isExact && place == game.end() && game.moves() == moves);
    EXPECT_EQ(game.stones(), seen.size() - 1);
    EXPECT_LE(game.recipe().lengthOn(game.board()).stones, game.stones());
    std::string expected = "...";
    for (int lap = 0; lap < 323; ++lap)
        expected += "X..XX...O.OO";
    EXPECT_EQ(controls, expected);
    EXPECT_TRUE(checkGame(game, stretchToCheck(game, 0, MemoryAccount()), {}).isWholeGame);
}

/// With few free points the same plan gives a game that is short enough to be refereed from end to end.
TEST(Quarters, AGameWithThickBordersPassesTheRefereeWhole)
{
    for (const int side : {9, 11, 13}) {
        const LongGame game(recipeNamed("quarters"), Board(side, side), [&](const Position &shape) {
            return std::make_shared<PositionIndex>(withFewFreePoints(shape, 3), Budget());
        });
        const GameCheck check = checkGame(game, {0, game.end()}, {});
        EXPECT_TRUE(check.isWholeGame && !check.fault) << check.verdict().english();
        EXPECT_GE(*game.length().laps, 200);
        EXPECT_EQ(game.moves(), check.moves);
        const Length bounds = game.recipe().lengthOn(game.board());
        EXPECT_GE(game.stones(), *game.length().laps * (bounds.stones / *bounds.laps));
    }
}

TEST(Laps, EveryKindOfChangePassesTheReferee)
{
    for (const char *name : {"halves", "quarters"})
        for (int side = std::max(7, recipeNamed(name).minRows); side <= 13; side += 2) {
            SCOPED_TRACE(name);
            const LongGame game(recipeNamed(name), side, side);
            EXPECT_FALSE(game.length().isExact);
            EXPECT_LE(game.recipe().lengthOn(game.board()).stones, game.stones());
            test::refereeEveryKindOfChange(game, 2);
        }
}

TEST(Laps, StagesTileTheGameAndFrozenPartsStandStill)
{
    const LongGame game("quarters", "9x9");
    const Integer innerEnd = game.stagesAt(0).front().last;
    std::set<std::string> phases;
    for (const Integer &start : std::vector<Integer>{0, innerEnd - placesPerLap, 2 * innerEnd - placesPerLap})
        for (Moment moment = game.at(start); moment.move < start + 2 * placesPerLap;) {
            const Moment before = std::exchange(moment, game.at(moment.move + 1));
            for (std::size_t depth = 0; depth < moment.stages.size(); ++depth) {
                const Stage &earlier = before.stages[depth];
                ASSERT_EQ(moment.stages[depth].first, earlier.last >= moment.move ? earlier.first : earlier.last + 1);
            }
            phases.insert(moment.stages.back().name.english());
            for (const Part &part : moment.anatomy.parts)
                for (const Point point : part.role == Part::Role::Frozen ? part.points : Points())
                    ASSERT_EQ(moment.position[point], before.position[point]) << moment.moveText();
        }
    EXPECT_EQ(phases.size(), 8);
}

TEST(Laps, TheOdometerReadsTheFrozenParts)
{
    const LongGame game("quarters", "9x9");
    const Integer innerLaps = game.stagesAt(0).front().last / placesPerLap;
    const Moment moment = game.at(game.readMove(Integer(14 * innerLaps + 345).get_str() + ":6"));
    std::vector<Integer> values;
    std::ranges::transform(moment.anatomy.readings, std::back_inserter(values), &Reading::value);
    EXPECT_EQ(values, (std::vector<Integer>{7, 345, 6}));
    EXPECT_EQ(moment.anatomy.sentence.value().english(),
              "The right quarter is set up stone by stone, and each position is new because the top half and the left "
              "quarter are frozen in a pair of positions that comes only once.");
}

TEST(Comparison, NamesThePartThatTellsTwoMomentsApart)
{
    const LongGame game("halves", "5x5");
    const auto verdict = [&](const char *first, const char *second) {
        return compare(game.at(game.readMove(first)), game.at(game.readMove(second))).verdict.english();
    };
    EXPECT_EQ(verdict("100:1", "100:17"), "The control tells them apart, at C3.");
    EXPECT_EQ(verdict("100:4", "100:1"), "Only the part that is being filled tells them apart, at E3 A2.");
    EXPECT_EQ(verdict("1:1", "2:1"), "A frozen part tells them apart, at A5.");
    EXPECT_TRUE(verdict("100:2", "100:3").starts_with("Only a pass"));
    EXPECT_TRUE(verdict("100:2", "100:2").starts_with("This is the same moment"));

    const LongGame gray("gray", "5x5");
    std::mt19937 random(5);
    for (int trial = 0; trial < 200; ++trial) {
        const Moment first = gray.at(random() % gray.moves().get_ui());
        const Moment second = gray.at(random() % gray.moves().get_ui());
        const Comparison comparison = compare(first, second);
        EXPECT_EQ(comparison.proof.empty(), first.stones == second.stones);
        for (const Point point : comparison.proof)
            EXPECT_NE(first.position[point], second.position[point]);
    }
}

TEST(Laps, AFileNamesTheLapAndTheMove)
{
    const LongGame game("halves", "7x7");
    const Integer move = game.readMove("10^6:20");
    record::GameFile file = fileOf(game, move);
    EXPECT_EQ(file.construction.value().move, "1000000:20");
    EXPECT_EQ(moveShownIn(file, game), move);
    file.construction->move = "1000001:0";
    EXPECT_FALSE(holdsConstruction(file));
    for (const char *text : {"10^60:0", "5:9999", "5:", ":", "20001", "1:2:3"})
        EXPECT_THROW(game.readMove(text), InputError) << text;
}

TEST(IndexCache, KeepsTablesAndMendsDamage)
{
    const QTemporaryDir folder;
    const Position shape = bottomHalfShape({13, 13});
    const Integer count = PositionIndex(shape, {}).count();
    const auto computes = [&](const QString &path) {
        const Budget budget;
        const IndexSource indexes = cachingIndexes(budget, path.toStdString());
        const auto index = indexes(shape);
        EXPECT_EQ(index, indexes(shape));
        EXPECT_EQ(index->count(), count);
        test::expectRankingToInvertUnranking(*index, 3);
        return budget.progress().nodes > 0;
    };
    EXPECT_TRUE(computes(folder.path()));
    EXPECT_FALSE(computes(folder.path()));

    QFile file(QDir(folder.path()).entryInfoList(QDir::Files).at(0).filePath());
    ASSERT_TRUE(file.open(QIODevice::ReadOnly));
    const std::string whole = file.readAll().toStdString();
    file.close();
    std::string flipped = whole;
    flipped[whole.size() / 2] ^= 1;
    for (const std::string &damaged : {flipped, whole.substr(0, 1000), std::string(99, '\xff')}) {
        record::writeFile(file.fileName().toStdString(), damaged);
        EXPECT_TRUE(computes(folder.path()));
    }
    EXPECT_FALSE(computes(folder.path()));
    EXPECT_TRUE(computes(file.fileName() + "/no folder"));
}

} // namespace
} // namespace liberty::longgame
