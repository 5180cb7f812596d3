#include "core/work/Workers.h"

#include "core/work/Budget.h"

#include <future>

namespace liberty {

void runInParallel(const Budget &budget, const std::function<void()> &work)
{
    std::packaged_task<void()> own(work);
    std::vector<std::future<void>> results;
    results.push_back(own.get_future());
    while (std::ssize(results) < budget.threadLimit()) {
        const auto task = std::make_shared<std::packaged_task<void()>>(std::cref(work));
        std::future<void> result = task->get_future();
        if (!budget.workers()->tryStart([task] { (*task)(); }))
            break;
        results.push_back(std::move(result));
    }
    own();
    for (const std::future<void> &result : results)
        result.wait();
    for (std::future<void> &result : results)
        result.get();
}

} // namespace liberty
