#include "core/board/Symmetry.h"
#include "core/games/nopass/Gallery.h"
#include "tests/core/nopass/NoPassFixtures.h"
#include "tests/support/PlainCaptures.h"

#include <set>

namespace liberty::test {
namespace {

using nopass::Variant;

TEST(Eye, AgreesWithTheTable)
{
    expectEyeRows(0, 12);
}

TEST(Eye, AgreesWithTheTableOfVariants)
{
    Games games;
    for (const Row &row : readTable("no-pass-variants.tsv")) {
        SCOPED_TRACE(row.at("shape"));
        const nopass::Eye eye = nopass::readEye(row.at("shape"));
        const nopass::Bounds returned = nopass::EyeValuer(games.arithmetic, Variant::PrisonerReturn).value(eye);
        EXPECT_EQ(returned, nopass::Bounds::exactly(games.read(row.at("prisoner_return"))));
        const nopass::Bounds suicide = nopass::EyeValuer(games.arithmetic, Variant::Suicide).value(eye);
        const std::string &expected = row.at("suicide");
        if (!expected.ends_with("+over")) {
            EXPECT_EQ(suicide, nopass::Bounds::exactly(games.read(expected))) << games.text(suicide.lower);
            continue;
        }
        // Over lies above every multiple of up, and below every positive number.
        const std::string number = expected.substr(0, expected.find('+'));
        EXPECT_EQ(intervalOf(games.arithmetic, suicide).limit().value().toString(), expected);
        EXPECT_FALSE(intervalOf(games.arithmetic, suicide).negated().limit().value().isOver);
        EXPECT_TRUE(games.arithmetic.lessOrEqual(games.read(number + "+^"), suicide.lower));
        EXPECT_EQ(games.work.store->leftStop(suicide.lower).toString(), number);
        EXPECT_GT(games.work.store->rightStop(suicide.upper), games.work.store->leftStop(suicide.lower));
        EXPECT_TRUE(games.arithmetic.lessOrEqual(suicide.upper, games.read(number + "+1/16")));
    }
}

TEST(Eye, AgreesWithPlainSweepsOnRandomShapes)
{
    Games games;
    std::mt19937 random(3);
    int compared = 0;
    int cyclic = 0;
    while (compared < 150) {
        Position shape(Board(3, 2 + static_cast<int>(random() % 3)));
        const int edges = static_cast<int>(random() % 3);
        for (const Point point : shape.board().points()) {
            const Coordinate at = shape.board().coordinateOf(point);
            const bool isOff = (edges > 0 && at.row == 0) || (edges > 1 && at.column == 0);
            shape.set(point, isOff ? Cell::Hole
                                   : std::array{Cell::Empty, Cell::Empty, Cell::Empty, Cell::Black,
                                                Cell::White}[random() % 5]);
        }
        std::optional<nopass::Eye> eye;
        if (errorOf([&] { eye = nopass::readEye(toText(shape)); }) != "no error" || eye->points.size() > 6)
            continue;
        const auto variant = static_cast<Variant>(random() % 2 == 0 ? random() % 4 : 0);
        const nopass::Bounds bounds = nopass::EyeValuer(games.arithmetic, variant).value(*eye);
        if (bounds.isRough)
            continue;
        if (const auto plain = plainEyeBounds(games.arithmetic, toText(shape), variant, 12)) {
            ASSERT_EQ(bounds, *plain) << toText(shape) << " in variant " << static_cast<int>(variant);
            ++compared;
            cyclic += eye->interior.empty() ? 0 : 1;
        }
    }
    EXPECT_GT(cyclic, 10);
}

TEST(Eye, NamesTheBestMovesWithTheirIncentives)
{
    Games games;
    const auto best = [&](const char *shape, bool isOwner) {
        const nopass::Eye eye = nopass::readEye(shape);
        const nopass::EyeReport report = valueEye(eye, Variant::Standard, games.work);
        std::string text;
        for (const nopass::EyeMove &move : isOwner ? report.ownerMoves : report.invaderMoves)
            if (move.isBest)
                text += eye.position.board().nameOf(move.point) + " " + games.text(move.incentive.lower) + ";";
        return text;
    };
    EXPECT_EQ(best(".", true), "A1 -1;");
    EXPECT_EQ(best(".", false), "");
    EXPECT_EQ(best("..", true), "A1 -1/2;B1 -1/2;");
    EXPECT_EQ(best("..", false), "A1 -1/2;B1 -1/2;");
    EXPECT_EQ(best("...", true), "B1 v;");
    EXPECT_EQ(best("...|X.X", false), "B2 {1|0};");
}

TEST(Eye, CycleThatNeverSettlesGivesRoughBounds)
{
    Games games;
    const nopass::Interval value =
        valueEye(nopass::readEye("######|#.X...|#...XX"), Variant::Standard, games.work).value;
    EXPECT_TRUE(value.isRough);
    EXPECT_TRUE(games.arithmetic.lessOrEqual(value.lower, value.upper));
}

TEST(Eye, RefusesWhatItCannotValue)
{
    EXPECT_EQ(errorOf([] { nopass::readEye(".XOO"); }), "The invader's chain at C1 has no liberty.");
    EXPECT_EQ(errorOf([] { nopass::readEye(".O.|OXO|.O."); }), "The owner's loose chain at B2 has no liberty.");
    EXPECT_NE(errorOf([] { nopass::readEye("..|..."); }), "no error");
    const auto causeFor = [](const char *shape, const Budget &budget) {
        return attempt([&] { valueEye(nopass::readEye(shape), Variant::Standard, Work::fresh(budget)); })->cause();
    };
    EXPECT_EQ(causeFor("9x9", {}), Interruption::TooLarge);
    EXPECT_EQ(causeFor("6x6", Budget(std::make_shared<MemoryAccount>(4 * megabyte))), Interruption::OutOfMemory);
}

TEST(Eye, ACycleOfEverFinerNumbersIsRoundedOutwards)
{
    const nopass::Interval value =
        valueEye(nopass::readEye("#####|....#|....#|X.X.#"), Variant::Standard, Work::fresh()).value;
    const auto [least, greatest] = value.roundedStops();
    EXPECT_TRUE(value.isRough);
    EXPECT_LT(least, greatest);
    // An eye is worth at least one move, and at most one for each point.
    EXPECT_GE(least, 1);
    EXPECT_LE(greatest, 10);
}

/// Every subset of every box that is one shape, each as the least of its images that keep the edges.
std::set<std::string> plainGallery(nopass::Setting setting, int maxPoints)
{
    const int top = setting == nopass::Setting::Centre ? 0 : 1;
    const int left = setting == nopass::Setting::Corner ? 1 : 0;
    std::set<std::string> found;
    for (int rows = 1; rows <= maxPoints; ++rows)
        for (int columns = 1; rows + columns - 1 <= maxPoints; ++columns)
            for (unsigned cells = 1; cells < 1U << (rows * columns); ++cells) {
                Position shape(Board(top + rows, left + columns), Cell::Hole);
                std::set<int> rowsUsed;
                std::set<int> columnsUsed;
                Point any;
                for (int cell = 0; cell < rows * columns; ++cell) {
                    const Point point = shape.board().pointAt({top + cell / columns, left + cell % columns});
                    shape.set(point, (cells >> cell & 1) != 0 ? Cell::Empty : Cell::Black);
                    if (shape[point] == Cell::Empty) {
                        any = point;
                        rowsUsed.insert(cell / columns);
                        columnsUsed.insert(cell % columns);
                    }
                }
                if (std::popcount(cells) > maxPoints || std::ssize(rowsUsed) < rows ||
                    std::ssize(columnsUsed) < columns || std::ssize(floodFrom(shape, any)) < std::popcount(cells) ||
                    std::ssize(nopass::readEye(toText(shape)).points) > maxPoints)
                    continue;
                std::set<std::string> images;
                for (const Symmetry &symmetry : allSymmetries)
                    if (const std::string image = toText(symmetry(shape));
                        top == 0 || (image.find_first_not_of('#') == image.find('|') &&
                                     (left == 0 || image[image.find('|') + 1] == '#')))
                        images.insert(image);
                found.insert(*images.begin());
            }
    return found;
}

TEST(Gallery, HasEveryShapeOnce)
{
    using nopass::Setting;
    // The free polyominoes: 1, 1, 2, 5, 12 and 35.
    EXPECT_EQ(eyeShapes(Setting::Centre).size(), 56);
    EXPECT_EQ(eyeShapes(Setting::Side, 3),
              (std::vector<std::string>{"#|.", "##|..", "#|.|.", "###|...", "##|..|.X", "##|.X|..", "#|.|.|."}));
    for (const Setting setting : {Setting::Centre, Setting::Side, Setting::Corner})
        EXPECT_EQ(eyeShapes(setting).size(), plainGallery(setting, 6).size());
}

TEST(Gallery, SurroundingsKeepTheValue)
{
    Games games;
    const nopass::Exhibit corner = exhibitOf("####|#..X|#.XX", nopass::Setting::Corner, games.work);
    EXPECT_EQ(toText(corner.eye.position), "..XX.|.XXX.|XXXX.|.....");
    EXPECT_EQ(games.text(corner.standard.value.lower), "2^");
    EXPECT_EQ(games.text(corner.withSuicide.lower), "{2|3/2}");
    const nopass::Exhibit side = exhibitOf("###|...", nopass::Setting::Side, games.work);
    EXPECT_EQ(games.text(side.withSuicide.lower), "{2|3/2}");
    EXPECT_EQ(games.text(side.withPrisonerReturn.lower), "3");
}

} // namespace
} // namespace liberty::test
