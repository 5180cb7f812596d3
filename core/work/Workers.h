#pragma once

#include <functional>

namespace liberty {

class Budget;

/// Lends spare threads to a job. The core starts no thread of its own.
class Workers {
public:
    virtual ~Workers() = default;
    /// The most threads that one job can have, its own included.
    virtual int limit() const = 0;
    /// Runs `task` on another thread if one is free now. It never waits for one.
    virtual bool tryStart(std::function<void()> task) = 0;
};

/// Runs `work` on this thread and on each helper that the budget can get, and returns when all have ended.
/// The first exception is thrown again here. The work must get done even if no helper comes.
void runInParallel(const Budget &budget, const std::function<void()> &work);

} // namespace liberty
