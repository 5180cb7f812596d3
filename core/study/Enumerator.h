#pragma once

#include "core/study/Family.h"
#include "core/study/Grid.h"
#include "core/work/Budget.h"

#include <absl/container/inlined_vector.h>
#include <map>

namespace liberty::study {

/// Some colourings of one set of points. Of a set and its mirror images only one is dealt.
struct Colourings {
    const Grid *grid = nullptr;
    PointSet stones = 0;
    /// Bit i of a colouring is set if the i-th stone is white.
    std::uint64_t firstColouring = 0;
    std::uint64_t endColouring = 0;
};

using Images = absl::InlinedVector<Arrangement, 8>;

/// One of the colourings, and then its distinct mirror images. Nothing if another colouring stands for them.
Images imagesOf(const Colourings &colourings, std::uint64_t colouring);

/// Deals out a family in batches, the fewest stones first, and counts the progress. For one thread at a time.
class Enumerator {
public:
    Enumerator(const Family &family, const Budget &budget);

    /// Nothing at the end. May throw Interrupted.
    std::optional<Colourings> next();

private:
    bool advance();
    bool advanceWall(const Walls &walls);
    bool advanceStones(const Placements &placements);
    bool advanceDominoes(const Placements &placements);
    void addOneDomino();
    /// How many sets the current one stands for: 0 if it is passed over, or left to a mirror image.
    int copiesOfSet() const;
    bool isSetWanted() const;
    const Grid &gridOf(int rows, int columns);
    void countProgress(double arrangements);

    Family m_family;
    Meter m_meter;
    MemoryLease m_lease;
    double m_size;
    double m_done = 0;
    std::map<int, Grid> m_grids; ///< By their number of columns.

    Colourings m_rest;       ///< What is left of the current set.
    double m_shareOfSet = 0; ///< Of the family's size.
    double m_shareOfColouring = 0;
    int m_count = 0; ///< Of stones or dominoes, or of the walls dealt.
    std::vector<PointSet> m_coverings{0};
    std::size_t m_nextCovering = 1;
    bool m_owesEmptyBoard = false;
};

} // namespace liberty::study
