#pragma once

#include "core/board/Position.h"
#include "core/cgt/Work.h"
#include "core/rules/Move.h"

namespace liberty::nopass {

/// A test of the conjecture that a player who must fill one of two last eyes has lost.
struct Sweep {
    /// One settled board, and whether each player wins moving first.
    struct Entry {
        Position position;
        std::optional<cgt::Value> count;
        ByColour<bool> byCount;
        ByColour<std::optional<bool>> bySearch; ///< Nothing where the search did not end.

        bool differs() const;
        bool agrees() const { return bySearch.black == byCount.black && bySearch.white == byCount.white; }
    };

    /// Up to symmetry and colour, in a fixed order.
    std::vector<Entry> boards;
    bool isListComplete = false;
    std::optional<Interrupted> interruption;
};

/// Compares count and search on every settled position of an empty board, giving each search `searchNodes` at most.
/// The options may not allow suicide. Throws InputError. It does not throw Interrupted, but reports it.
Sweep sweep(const Position &empty, std::uint64_t searchNodes, const Work &work, const RuleOptions &options = {});

} // namespace liberty::nopass
