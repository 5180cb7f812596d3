#pragma once

#include "core/cgt/Work.h"
#include "core/study/Family.h"
#include "core/study/Totals.h"

namespace liberty::study {

/// Finished boards. A block never changes, so every later state of a census shares it.
struct EntryBlock {
    explicit EntryBlock(std::shared_ptr<MemoryAccount> memory) : lease(std::move(memory)) {}
    MemoryLease lease;
    std::vector<Entry> entries;
};

/// The split boards of a family that have been valued so far. Cheap to copy.
struct Census {
    Family family;
    std::shared_ptr<const cgt::GameStore> store;
    Totals totals;
    std::vector<std::shared_ptr<const EntryBlock>> blocks; ///< In no particular order.
    bool isComplete = false;
    std::optional<Interrupted> interruption;

    cgt::Value valueOf(cgt::Game game) const { return {store, game}; }
};

/// Totals alone take no memory for each board, and skip the differences.
enum class Keep { Totals, Boards };

/// Values every split board of a family, on all the threads that the budget lends. `publish` gets the census so far
/// a few times a second, from any of them. When the budget ends, the result says so and holds all that was finished.
/// Throws InputError for a family past the limits.
Census takeCensus(const Family &family, Keep keep, const Work &work,
                  const std::function<void(const Census &)> &publish = {});

} // namespace liberty::study
