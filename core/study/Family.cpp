#include "core/study/Family.h"

#include <cmath>

namespace liberty::study {
namespace {

double choose(int from, int count)
{
    double ways = count > from ? 0 : 1;
    for (int taken = 0; taken < count && ways > 0; ++taken)
        ways = ways * (from - taken) / (taken + 1);
    return ways;
}

int mostPoints(const Family &family)
{
    if (const auto *walls = std::get_if<Walls>(&family.boards))
        return walls->rows * (2 * walls->maxSide + walls->maxThickness);
    const auto &placements = std::get<Placements>(family.boards);
    return placements.rows * placements.columns;
}

/// On the split board with the fewest stones.
int mostEmptyPoints(const Family &family)
{
    if (const auto *walls = std::get_if<Walls>(&family.boards))
        return 2 * walls->rows * walls->maxSide;
    const auto &placements = std::get<Placements>(family.boards);
    return mostPoints(family) - (placements.onlyEnclosing ? 4 : std::min({placements.rows, placements.columns, 2}));
}

Message countText(double count)
{
    if (count >= 1e15)
        return {translatable("study", "over 10^%1"), static_cast<int>(std::log10(std::min(count, 1e300)))};
    std::string digits = fmt::format("{:.0f}", count);
    for (auto at = std::ssize(digits) - 3; at > 0; at -= 3)
        digits.insert(at, ",");
    return {translatable("study", "%1"), digits};
}

Message sizeText(const Family &family)
{
    return {family.isOfDominoes() ? translatable("study", "The family has at most %1 arrangements.")
                                  : translatable("study", "The family has %1 arrangements."),
            countText(sizeOf(family))};
}

} // namespace

Message describe(const Family &family)
{
    if (const auto *walls = std::get_if<Walls>(&family.boards))
        return {
            translatable("study", "%1, height %2: every legal wall 1 to %3 thick, with 1 to %4 empty columns a side"),
            family.rules->name(), walls->rows, walls->maxThickness, walls->maxSide};
    const auto &placements = std::get<Placements>(family.boards);
    const Message all(family.isOfDominoes()
                          ? translatable("study", "%1 on %2x%3: every set of points that 1 to %4 dominoes can cover")
                          : translatable("study", "%1 on %2x%3: every legal placement of 1 to %4 stones"),
                      family.rules->name(), placements.rows, placements.columns, placements.maxStones);
    return placements.onlyEnclosing ? Message(translatable("study", "%1, if it encloses a region"), all) : all;
}

double sizeOf(const Family &family, int stones)
{
    const auto &placements = std::get<Placements>(family.boards);
    const int points = placements.rows * placements.columns;
    if (family.isOfDominoes())
        return std::min(choose(2 * points - placements.rows - placements.columns, stones), choose(points, 2 * stones));
    return std::ldexp(choose(points, stones), stones);
}

double sizeOf(const Family &family)
{
    double size = 0;
    if (const auto *walls = std::get_if<Walls>(&family.boards)) {
        for (int thickness = 1; thickness <= walls->maxThickness; ++thickness)
            size += std::ldexp(walls->maxSide * walls->maxSide, walls->rows * thickness);
        return size;
    }
    const auto &placements = std::get<Placements>(family.boards);
    for (int stones = placements.onlySplit ? 1 : 0; stones <= std::min(placements.maxStones, mostPoints(family));
         ++stones)
        size += sizeOf(family, stones);
    return size;
}

Message forecast(const Family &family)
{
    if (!family.rules->countsLiberties() || mostEmptyPoints(family) <= usualValueReach)
        return sizeText(family);
    return {translatable("study", "%1 Its boards have up to %2 empty points, and a value past %3 can take very long."),
            sizeText(family), mostEmptyPoints(family), usualValueReach};
}

bool isLarge(const Family &family)
{
    return sizeOf(family) >= 1e6 || mostEmptyPoints(family) > usualValueReach;
}

void requireInLimits(const Family &family)
{
    if (family.rules->entry() != Rules::Entry::Stone && std::holds_alternative<Walls>(family.boards))
        throw InputError(translatable("study", "%1 has no walls: they need single stones that stay where they are."),
                         family.rules->name());
    if (mostPoints(family) > maxFamilyPoints)
        throw InputError(translatable("study", "%1 Its boards have up to %2 points, and a census takes %3 at most."),
                         sizeText(family), mostPoints(family), maxFamilyPoints);
}

} // namespace liberty::study
