#include "core/longgame/Recipes.h"

#include "core/longgame/constructions/NumberedLine.h"
#include "core/longgame/laps/LappedLine.h"

#include <algorithm>
#include <charconv>

namespace liberty::longgame {
namespace {

template <auto make>
std::unique_ptr<Line> numbered(const Board &board, const IndexSource &)
{
    return std::make_unique<NumberedLine>(make(board));
}

/// The tables of the next odd side would take gigabytes.
constexpr int maxSideWithLaps = 19;

constexpr Phrase whyMirrorsDoNotRepeat =
    translatable("longgame", "No position repeats: each half plays a game without repetition, and every move takes "
                             "one of them a stone further.");

constexpr std::array<Recipe, 9> allRecipes{{
    {"staged", translatable("longgame", "Staged"),
     translatable("longgame", "Black fills the board, White captures with one stone, and they start again. About N² "
                              "moves on N points."),
     translatable("longgame", "No position repeats: the number of white stones tells the stage, and within a stage "
                              "Black only adds stones."),
     1, Recipe::maxSide, 1, numbered<makeStaged>},
    {"staged-mirror", translatable("longgame", "Staged, mirrored"),
     translatable("longgame", "Two staged games with opposite colours share the board, so nobody has to pass. About "
                              "N²/4 moves on N points."),
     whyMirrorsDoNotRepeat, 4, Recipe::maxSide, 2, numbered<makeStagedMirror>},
    {"algorithm1", translatable("longgame", "Algorithm 1"),
     translatable("longgame", "On one row, a lone white stone is driven into a growing wall, again and again. About "
                              "N³/12 moves on N points."),
     translatable("longgame", "No position repeats: the wall tells the level, the leftmost stone beyond it tells the "
                              "stage, and within a stage Black only adds stones."),
     1, 1, 2, numbered<makeAlgorithm1>},
    {"algorithm2", translatable("longgame", "Algorithm 2"),
     translatable("longgame", "For each stone that White's group gains, a whole staged game is played on the rest of "
                              "the board. About N³/3 moves on N points."),
     translatable("longgame", "No position repeats: White's group tells the level, Black's stones tell the round, and "
                              "within a round White only adds stones."),
     2, Recipe::maxSide, 2, numbered<makeAlgorithm2>},
    {"algorithm2-mirror", translatable("longgame", "Algorithm 2, mirrored"),
     translatable("longgame", "Two games of Algorithm 2 with opposite colours share the board, so nobody has to pass. "
                              "About N³/24 moves on N points."),
     whyMirrorsDoNotRepeat, 4, Recipe::maxSide, 2, numbered<makeAlgorithm2Mirror>},
    {"counter", translatable("longgame", "Binary counter"),
     translatable("longgame", "One row counts in binary, twice over. Each further point doubles the length."),
     translatable("longgame",
                  "No position repeats: the occupied points spell the count, and the colours tell the lap."),
     1, 1, 3, numbered<makeCounter>},
    {"gray", translatable("longgame", "Gray code"),
     translatable("longgame", "Two combs capture each other in turn, while the points between them count. Each such "
                              "point doubles the length."),
     translatable("longgame", "No position repeats: the finished group spells a number that never comes back, and "
                              "the other group only grows."),
     3, Recipe::maxSide, 2, numbered<makeGray>},
    {"halves", translatable("longgame", "Halves"),
     translatable("longgame", "Each half of the board is frozen in turn in every legal position, while the other is "
                              "filled, captured and set up anew."),
     translatable("longgame", "No position repeats: the control tells the phase, and the frozen half tells the lap."),
     5, maxSideWithLaps, 5, makeHalves, boundHalves},
    {"quarters", translatable("longgame", "Quarters"),
     translatable("longgame", "Each time that one half is frozen, the two quarters of the other play a whole game of "
                              "Halves."),
     translatable("longgame", "No position repeats: the controls tell the phase, the frozen half tells the inner game, "
                              "and the frozen quarter tells its lap."),
     9, maxSideWithLaps, 9, makeQuarters, boundQuarters},
}};

} // namespace

Message Recipe::allowedSizes() const
{
    if (hasLaps())
        return Message(translatable("longgame", "%1 needs a square board with an odd side: %2x%2 to %3x%3."), name,
                       minRows, maxRows);
    if (isForOneRow())
        return Message(translatable("longgame", "%1 needs one row of %2 to %3 points: 1x%2 to 1x%3."), name, minColumns,
                       maxSide);
    if (minRows * minColumns == 1)
        return Message(translatable("longgame", "%1 needs 1 to %2 rows, 1 to %2 columns and at least 2 points."), name,
                       maxSide);
    return Message(translatable("longgame", "%1 needs %2 to %3 rows and %4 to %3 columns."), name, minRows, maxSide,
                   minColumns);
}

bool Recipe::allows(int rows, int columns) const
{
    if (hasLaps() && (rows != columns || rows % 2 == 0))
        return false;
    return rows >= minRows && rows <= maxRows && columns >= minColumns && columns <= maxSide && rows * columns >= 2;
}

Length Recipe::lengthOn(const Board &board) const
{
    return hasLaps() ? boundLaps(board) : build(board, {})->length();
}

Board Recipe::boardNear(int rows, int columns) const
{
    rows = std::clamp(hasLaps() ? rows | 1 : rows, minRows, maxRows);
    return {rows, hasLaps() ? rows : std::clamp(columns, std::max(minColumns, rows == 1 ? 2 : 1), maxSide)};
}

Board Recipe::board(int rows, int columns) const
{
    if (!allows(rows, columns))
        throw InputError(translatable("longgame", "The size %1x%2 is not allowed: %3"), rows, columns, allowedSizes());
    return {rows, columns};
}

Board Recipe::board(std::string_view size) const
{
    const auto read = [](std::string_view digits, int &side) {
        const auto [end, error] = std::from_chars(digits.begin(), digits.end(), side);
        return error == std::errc() && end == digits.end();
    };
    for (const std::string_view times : {"x", "X", "×"}) {
        const std::size_t at = size.find(times);
        int rows = 0;
        int columns = 0;
        if (at != std::string_view::npos && read(size.substr(0, at), rows) &&
            read(size.substr(at + times.size()), columns))
            return board(rows, columns);
    }
    throw InputError(translatable("longgame", "\"%1\" is not a size. Write ROWSxCOLUMNS: %2"), size, allowedSizes());
}

std::span<const Recipe> recipes()
{
    return allRecipes;
}

const Recipe &recipeNamed(std::string_view name)
{
    if (const auto *found = std::ranges::find(allRecipes, name, &Recipe::name); found != allRecipes.end())
        return *found;
    std::string names;
    for (const Recipe &recipe : allRecipes)
        names += fmt::format("{}{}", names.empty() ? "" : ", ", recipe.name);
    throw InputError(translatable("longgame", "There is no construction \"%1\". The constructions are %2."), name,
                     names);
}

} // namespace liberty::longgame
