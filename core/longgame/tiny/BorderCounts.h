#pragma once

#include "core/longgame/tiny/BorderState.h"
#include "core/work/Budget.h"

#include <gmpxx.h>

#include <array>
#include <list>
#include <mutex>
#include <vector>

namespace liberty::longgame::tiny {

/// How many ways there are to fill a board so far, for each state of its border.
///
/// The states lie in buckets by the colours of all rows but the last. A new point changes the colour of one row only,
/// so the three buckets that differ in that row alone are rebuilt from each other and from nothing else. Each such
/// group is the work of one thread: it needs no lock, fits in the cache, and takes the place of its old counts.
class BorderCounts {
public:
    /// Before the first point. Throws Interrupted, as does addPoint(), after which the counts are of no further use.
    BorderCounts(int height, const Budget &budget);

    /// The next one down the column, or the first of the next column. It uses all threads of the budget.
    void addPoint();
    /// The ways that leave no chain without a liberty.
    mpz_class finished() const;

private:
    /// For each state its key and then its count, in limbs. Blocks have one size and are used again: buckets that
    /// came from the heap as they grew and shrank would leave as much memory unused as they hold.
    struct Block {
        std::array<mp_limb_t, 120> limbs;
        std::size_t size = 0;
    };
    using Bucket = std::list<Block>;
    class Merger;

    /// Adds a spare block, or a new one.
    void lengthen(Bucket &bucket);
    /// The limbs of a count after so many points.
    static std::size_t widthAfter(int points);

    int m_height;
    int m_bucketRows;
    Budget m_budget;
    MemoryLease m_lease;
    std::vector<Bucket> m_buckets;
    std::mutex m_spareMutex;
    Bucket m_spareBlocks;
    int m_points = 0;
};

} // namespace liberty::longgame::tiny
