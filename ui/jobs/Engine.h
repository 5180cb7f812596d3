#pragma once

#include "core/cgt/Work.h"
#include "core/work/ThreadPool.h"

namespace liberty::ui {

/// The threads, the memory cap and the store of games that all jobs of the window share. For the GUI thread.
/// It must outlive every Job: its destructor waits for the workers, which the jobs have by then asked to stop.
class Engine {
public:
    explicit Engine(std::size_t memoryCap = MemoryAccount::defaultCap(), int threads = QThread::idealThreadCount());
    Engine(const Engine &) = delete;
    Engine &operator=(const Engine &) = delete;
    ~Engine();

    QThreadPool &pool() { return *m_pool; }
    /// Work that is running keeps the memory cap that it started with.
    void setLimits(std::size_t memoryCap, int threads);
    /// Starts a fresh store if the last one has used up its share of the memory.
    Work newWork(std::stop_token stop, std::optional<Seconds> timeLimit);

private:
    std::shared_ptr<cgt::GameStore> makeStore() const;

    std::shared_ptr<ThreadPool> m_pool;
    std::shared_ptr<MemoryAccount> m_memory;
    std::shared_ptr<cgt::GameStore> m_store;
};

} // namespace liberty::ui
