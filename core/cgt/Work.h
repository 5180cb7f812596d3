#pragma once

#include "core/cgt/GameStore.h"
#include "core/work/Budget.h"

namespace liberty {

/// What a front end hands to one job: the store that outlives it, and what it may spend.
struct Work {
    std::shared_ptr<cgt::GameStore> store;
    Budget budget;

    /// Work on a store of its own.
    static Work fresh(const Budget &budget = {}) { return {std::make_shared<cgt::GameStore>(budget.memory()), budget}; }
};

} // namespace liberty
