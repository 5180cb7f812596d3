#pragma once

#include "core/work/Interrupted.h"
#include "core/work/Memory.h"
#include "core/work/Workers.h"

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>

namespace liberty {

using Seconds = std::chrono::duration<double>;

/// Counters that a job writes and a front end reads, from any thread.
struct Progress {
    std::atomic<std::uint64_t> nodes = 0;
    std::atomic<std::uint64_t> stepsDone = 0;
    std::atomic<std::uint64_t> stepsTotal = 0; ///< 0 while the amount of work is unknown.
};

/// What one job may spend. Copies share the stop token, the memory account and the progress counters.
class Budget {
public:
    /// No stop token, no deadline and the default memory cap.
    Budget() : Budget(std::make_shared<MemoryAccount>()) {}
    explicit Budget(std::shared_ptr<MemoryAccount> memory, std::stop_token stop = {},
                    std::optional<Seconds> timeLimit = {}, Workers *workers = nullptr);

    /// The same budget, ending after `time` from now at the latest.
    Budget within(Seconds time) const;
    /// The same budget with progress counters of its own, for a step whose progress is not the job's.
    Budget aside() const;

    /// Throws Interrupted once a stop is requested or the time is up.
    void check() const;

    const std::shared_ptr<MemoryAccount> &memory() const { return m_memory; }
    /// Null if the job has only its own thread. See runInParallel().
    Workers *workers() const { return m_workers; }
    int threadLimit() const { return m_workers ? m_workers->limit() : 1; }
    Progress &progress() const { return *m_progress; }
    void setSteps(std::uint64_t done, std::uint64_t total) const;
    Seconds elapsed() const { return std::chrono::steady_clock::now() - m_start; }

private:
    std::shared_ptr<MemoryAccount> m_memory;
    std::shared_ptr<Progress> m_progress = std::make_shared<Progress>();
    std::stop_token m_stop;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::optional<Seconds> m_timeLimit;
    Seconds m_limitStart{}; ///< When it began to run.
    Workers *m_workers;
};

/// Counts one thread's nodes, and checks the budget rarely enough to be called in an inner loop.
class Meter {
public:
    explicit Meter(Budget budget) : m_budget(std::move(budget)) {}
    Meter(const Meter &) = delete;
    Meter &operator=(const Meter &) = delete;
    ~Meter() { m_budget.progress().nodes += m_nodes % interval; }

    void tick()
    {
        if (++m_nodes % interval == 0) [[unlikely]] {
            m_budget.progress().nodes += interval;
            m_budget.check();
        }
    }

    std::uint64_t nodes() const { return m_nodes; }
    const Budget &budget() const { return m_budget; }

private:
    static constexpr std::uint64_t interval = 1024;
    Budget m_budget;
    std::uint64_t m_nodes = 0;
};

} // namespace liberty
