#pragma once

#include "core/study/Census.h"

namespace liberty::study {

enum class SortKey { Board, Value, BareSum, BareDifference, WalledSum, WalledDifference, Verdict, Traits };

struct Order {
    SortKey key = SortKey::Board;
    bool isDescending = false;
};

/// Boards of a census in some order. It keeps the census alive.
struct Listing {
    Census census;
    std::vector<const Entry *> entries;
};

/// Games are sorted by their stops, differences first by whom they favour, and ties by the board.
/// Throws Interrupted if the budget's time ends.
Listing list(const Census &census, const Filter &filter = {}, Order order = {}, const Budget &budget = {});

} // namespace liberty::study
