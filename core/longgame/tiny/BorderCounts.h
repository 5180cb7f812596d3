#pragma once

#include "core/longgame/tiny/BorderState.h"
#include "core/work/Budget.h"

#include <gmpxx.h>

#include <vector>

namespace liberty::longgame::tiny {

/// How many ways there are to fill a board so far, for each state of its border.
///
/// The states lie in buckets by the colours of their first rows. A new point changes the colour of one row only, so
/// the three buckets that differ in that row alone are rebuilt from each other and from nothing else. Each such group
/// is the work of one thread: it needs no lock, fits in the cache, and frees its old counts at once.
class BorderCounts {
public:
    /// Before the first point. Throws Interrupted, as does addPoint(), after which the counts are of no further use.
    BorderCounts(int height, const Budget &budget);

    /// The next one down the column, or the first of the next column. It uses all threads of the budget.
    void addPoint();
    /// The ways that leave no chain without a liberty.
    mpz_class finished() const;

private:
    /// For each state its key and then its count, in limbs. An integer of GMP each would cost an allocation each.
    using Bucket = std::vector<mp_limb_t>;
    class Merger;

    /// The limbs of a count after so many points.
    static std::size_t widthAfter(int points);

    int m_height;
    int m_bucketRows;
    Budget m_budget;
    MemoryLease m_lease;
    std::vector<Bucket> m_buckets;
    int m_points = 0;
};

} // namespace liberty::longgame::tiny
