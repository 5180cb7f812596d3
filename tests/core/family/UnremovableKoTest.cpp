#include "core/board/BoardText.h"
#include "core/board/Chains.h"
#include "core/lesson/Fight.h"
#include "core/rules/Captures.h"
#include "core/rules/GoRules.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

struct Ko {
    Colour holder;
    Point stone;
    Point mouth;
    lesson::Stakes stakes; ///< The chains that each player would join by filling it.
};

std::optional<Point> stoneBeside(const Position &position, Point point, Point except, Colour colour)
{
    for (const Point next : position.board().neighbours(point))
        if (next != except && position[next] == stoneOf(colour))
            return next;
    return std::nullopt;
}

std::vector<Ko> kosOf(const Position &position, Colour holder)
{
    std::vector<Ko> kos;
    for (const Point mouth : position.board().points()) {
        if (position[mouth] != Cell::Empty || !std::ranges::all_of(position.board().neighbours(mouth), [&](Point next) {
                return position[next] == stoneOf(holder);
            }))
            continue;
        const Changes taking = withCaptures(position, {opponent(holder), mouth});
        if (isSuicide(taking) || taking.size() != 2)
            continue;
        const Point stone = taking.back().point;
        const std::optional<Point> own = stoneBeside(position, mouth, stone, holder);
        const std::optional<Point> other = stoneBeside(position, stone, mouth, opponent(holder));
        if (own && other && !missingLiberty(position))
            kos.push_back({holder, stone, mouth,
                           holder == Colour::Black ? lesson::Stakes{*own, *other} : lesson::Stakes{*other, *own}});
    }
    return kos;
}

bool saves(const Game &game, const Ko &ko, std::optional<Point> point)
{
    return std::ranges::count(lesson::savingMoves(game, ko.stakes, {}), Move{game.toMove(), point}) > 0;
}

/// To fill it loses a chain, and a pass by either player loses none.
bool standsUnfilled(const Position &position, const Ko &ko)
{
    const Game game(goRules(), position, ko.holder);
    return !saves(game, ko, ko.mouth) && saves(game, ko, {}) &&
           saves(Game(goRules(), position, opponent(ko.holder)), ko, {});
}

bool hasUnremovableKo(const Position &position)
{
    return std::ranges::any_of(kosOf(position, Colour::Black), [&](const Ko &ko) {
        const Position taken = Game(goRules(), position).after({Colour::White, ko.mouth}).position();
        return standsUnfilled(position, ko) && standsUnfilled(taken, {Colour::White, ko.mouth, ko.stone, ko.stakes});
    });
}

/// Each holds a ko between the same two chains. Once both have been taken, whoever began cannot afford to pass.
bool hasUnremovableDoubleKo(const Position &position)
{
    const auto costsThePass = [&](const Ko &first, const Ko &second) {
        const Game game =
            Game(goRules(), position).after({second.holder, first.mouth}).after({first.holder, second.mouth});
        return standsUnfilled(position, first) && !saves(game, first, {}) && !saves(game, first, first.stone);
    };
    for (const Ko &black : kosOf(position, Colour::Black))
        for (const Ko &white : kosOf(position, Colour::White))
            if (std::ranges::all_of(bothColours,
                                    [&](Colour colour) {
                                        return connectedPoints(position, black.stakes[colour]) ==
                                               connectedPoints(position, white.stakes[colour]);
                                    }) &&
                costsThePass(black, white) && costsThePass(white, black))
                return true;
    return false;
}

/// Every position of every rectangle of up to so many points.
std::vector<std::string> positionsWhere(bool (*holds)(const Position &), int mostPoints)
{
    std::vector<std::string> found;
    for (int rows = 1; rows * rows <= mostPoints; ++rows)
        for (int columns = rows; rows * columns <= mostPoints; ++columns) {
            Position position(Board(rows, columns));
            for (int index = 0; index < rows * columns;) {
                if (holds(position))
                    found.push_back(toText(position));
                for (index = 0; index < rows * columns && position[Point{index}] == Cell::White; ++index)
                    position.set(Point{index}, Cell::Empty);
                if (index < rows * columns)
                    position.set(Point{index}, position[Point{index}] == Cell::Empty ? Cell::Black : Cell::White);
            }
        }
    return found;
}

TEST(UnremovableKo, NoSingleKoIsOneOnUpToTwelvePoints)
{
    EXPECT_EQ(positionsWhere(hasUnremovableKo, 12), std::vector<std::string>());
}

TEST(UnremovableKo, TheCourseHasTheSmallestDoubleKo)
{
    EXPECT_EQ(positionsWhere(hasUnremovableDoubleKo, 14), std::vector<std::string>());
    EXPECT_TRUE(hasUnremovableDoubleKo(readPosition(".OOOO|OX.OX|XXXX.")));
}

} // namespace
} // namespace liberty::test
