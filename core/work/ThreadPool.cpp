#include "core/work/ThreadPool.h"

#include "core/work/Memory.h"

namespace liberty {

ThreadPool::ThreadPool(int threads)
{
    setMaxThreadCount(threads);
    setStackSize(64 * megabyte);
}

} // namespace liberty
