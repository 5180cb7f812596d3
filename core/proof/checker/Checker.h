#pragma once

#include "core/proof/checker/EndingSearch.h"
#include "core/proof/checker/ProofFile.h"

#include <absl/container/flat_hash_map.h>

namespace liberty::proof {

/// The positions that are claimed to be lost for the player to move.
class LostPositions {
public:
    /// Why a position is lost, if the claims are true.
    enum class Ground {
        None,
        Count,
        Claim,
        Ending, ///< It is small enough to be searched, and may yet turn out to be won.
    };

    explicit LostPositions(int ending) : m_ending(ending) {}

    /// Returns about how many bytes that took.
    std::size_t add(Graph graph);
    /// Only claims of fewer than `limit` points count, so that none can rest on itself.
    Ground groundFor(Graph graph, int limit = maxPoints + 1) const;

private:
    int m_ending;
    /// For each whole form, the most spare moves with which it is lost.
    absl::flat_hash_map<std::string, int> m_mostSpare;
};

/// What a claim has to answer.
struct Challenge {
    Set moves = 0;
    int size = 0; ///< The points that are left after Lemma 2.

    explicit Challenge(const Graph &graph);
};

/// A proof holds if its statement and each of its claims pass. Both throw InputError with the flaw.
void checkStatement(const Statement &statement, const LostPositions &lost, EndingSearch &search);
void checkClaim(const Claim &claim, char losersStone, const LostPositions &lost, EndingSearch &search);

} // namespace liberty::proof
