#include "core/work/ThreadPool.h"

#include "core/work/Memory.h"

namespace liberty {

ThreadPool::ThreadPool(int limit, int spareThreads) : m_limit(limit)
{
    setMaxThreadCount(limit + spareThreads);
    setStackSize(64 * megabyte);
}

bool ThreadPool::tryStart(std::function<void()> task)
{
    return activeThreadCount() < m_limit && QThreadPool::tryStart(std::move(task));
}

} // namespace liberty
