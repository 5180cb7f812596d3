#pragma once

#include "core/nogo/LibertyGraph.h"

namespace liberty::nogo {

/// The instructions that a key may be computed with. The key is the same.
enum class KeyInstructions { Portable, BestAvailable };

struct KeyStart {
    /// Whether the other player counts as Left.
    bool isNegated;
    /// 0 if the part is too large.
    std::size_t size;
};

/// Decides which side of a part comes first, and writes the key if the points, and the chains, fit the lanes of one
/// vector. That holds for nearly every part that a valuation meets. See PartKey.
KeyStart startKey(const LibertyGraph &graph, const GraphState &part, char *bytes, KeyInstructions instructions);

} // namespace liberty::nogo
