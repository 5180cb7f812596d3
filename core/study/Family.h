#pragma once

#include "core/games/Registry.h"

#include <variant>

/// Censuses of whole families of boards: how often their regions add, and what predicts it.
namespace liberty::study {

/// Every legal placement of 1 to `maxStones` stones of any colours, symmetric copies included.
/// In a game of dominoes, every distinct set of points that so many dominoes can cover.
struct Placements {
    int rows = 1;
    int columns = 1;
    int maxStones = 1;
    bool onlyEnclosing = false; ///< Only those with a region that touches no edge.
    bool onlySplit = true;      ///< A table takes the others too, and the empty board.
    bool operator==(const Placements &) const = default;
};

/// Every legal board of 1 to `maxSide` empty columns, 1 to `maxThickness` full columns of stones, and again
/// 1 to `maxSide` empty columns.
struct Walls {
    int rows = 1;
    int maxSide = 1;
    int maxThickness = 1;
    bool operator==(const Walls &) const = default;
};

struct Family {
    std::variant<Placements, Walls> boards;
    const ShortRules *rules = &defaultGame();

    /// Dominoes are counted in place of stones, and have no colour.
    bool isOfDominoes() const { return rules->entry() == Rules::Entry::Domino; }
    bool operator==(const Family &) const = default;
};

constexpr int maxFamilyPoints = 64;

/// The family in a sentence, to stand beside its figures.
Message describe(const Family &family);

/// How many arrangements a census goes through, legal and split or not. For dominoes it is an upper bound.
/// Rounded past 2^53.
double sizeOf(const Family &family);
/// In a family of placements, the share of that size with exactly so many stones or dominoes.
double sizeOf(const Family &family, int stones);

/// The size in a sentence, with a warning if the values are likely to be out of reach.
Message forecast(const Family &family);
/// Whether the census is likely to take more than a few seconds.
bool isLarge(const Family &family);

/// Throws InputError, with the size of the family, if its boards have more than maxFamilyPoints points.
/// It refuses walls too, in a game that has none.
void requireInLimits(const Family &family);

} // namespace liberty::study
