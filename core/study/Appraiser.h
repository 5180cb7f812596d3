#pragma once

#include "core/study/Enumerator.h"
#include "core/study/Profile.h"

namespace liberty::study {

/// Values the boards of a census. One value serves a board's mirror images and, negated, the same with the colours
/// exchanged. For one thread; any call may throw Interrupted.
class Appraiser {
public:
    Appraiser(const Family &family, bool findsDifferences, const Work &work);

    /// Appends one of the colourings with all its copies, each once. Appends nothing if it is illegal,
    /// or if another colouring stands for it.
    void appraise(const Colourings &colourings, std::uint64_t colouring, std::vector<Entry> &entries);

private:
    Entry entryFor(const Grid &grid, const Arrangement &board, const Survey &survey);
    Entry withColoursExchanged(Entry entry) const;
    std::optional<cgt::Game> quickDifference(cgt::Game whole, cgt::Game sum, std::uint64_t maxPairs);
    std::uint64_t formSizeOf(cgt::Game game);

    Family m_family;
    bool m_findsDifferences;
    cgt::Arithmetic m_arithmetic;
    MemoryLease m_lease;
    absl::flat_hash_map<cgt::Game, std::uint64_t> m_formSizes;
    /// Colours do not matter to bare regions of empty points, so the last sum serves the next colouring of the same
    /// stones.
    std::pair<const Grid *, PointSet> m_bareSumOf;
    cgt::Game m_bareSum{};
};

} // namespace liberty::study
