#pragma once

#include "core/board/Point.h"
#include "core/longgame/Integer.h"

namespace liberty::longgame {

/// A stretch of a game with one purpose, from `first` to `last` inclusive. A LongGame counts them in places, and a
/// Construction in stones.
struct Stage {
    Integer first;
    Integer last;
    Message name;
    Message caption;
};

/// A moment that is worth a mark on a timeline, counted like a Stage.
struct Landmark {
    Integer at;
    Message name;
};

/// The number that a position spells.
struct Spelling {
    enum class Code { Binary, Gray };
    Code code;
    Points bits;   ///< The points that carry the digits, the lowest first.
    Integer word;  ///< The digits.
    Integer value; ///< What they stand for in that code.

    bool digit(int bit) const { return mpz_tstbit(word.get_mpz_t(), bit) != 0; }
    /// With its leading zeros, the highest digit first.
    std::string digits() const { return fmt::format("{:0>{}}", word.get_str(2), bits.size()); }
};

} // namespace liberty::longgame
