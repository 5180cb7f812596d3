#include "core/work/Workers.h"

#include "core/work/Budget.h"

#include <condition_variable>
#include <mutex>

namespace liberty {

void runInParallel(const Budget &budget, const std::function<void()> &work)
{
    std::mutex mutex;
    std::condition_variable someoneEnded;
    int ended = 0;
    std::exception_ptr firstFailure;
    const auto share = [&] {
        try {
            work();
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (!firstFailure)
                firstFailure = std::current_exception();
        }
        const std::scoped_lock lock(mutex);
        ++ended;
        someoneEnded.notify_all();
    };
    int started = 1;
    while (started < budget.threadLimit() && budget.workers()->tryStart(share))
        ++started;
    share();
    std::unique_lock lock(mutex);
    someoneEnded.wait(lock, [&] { return ended == started; });
    if (firstFailure)
        std::rethrow_exception(firstFailure);
}

} // namespace liberty
