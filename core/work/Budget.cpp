#include "core/work/Budget.h"

namespace liberty {

Budget::Budget(std::shared_ptr<MemoryAccount> memory, std::stop_token stop, std::optional<Seconds> timeLimit,
               Workers *workers)
    : m_memory(std::move(memory)), m_stop(std::move(stop)), m_timeLimit(timeLimit), m_workers(workers)
{
}

Budget Budget::within(Seconds time) const
{
    Budget shorter = *this;
    if (const Seconds now = elapsed(); !m_timeLimit || now + time < m_limitStart + *m_timeLimit) {
        shorter.m_limitStart = now;
        shorter.m_timeLimit = time;
    }
    return shorter;
}

Budget Budget::aside() const
{
    Budget copy = *this;
    copy.m_progress = std::make_shared<Progress>();
    return copy;
}

void Budget::check() const
{
    if (m_stop.stop_requested())
        throw Interrupted(Interruption::Stopped, translatable("work", "Stopped on request."));
    if (m_timeLimit && elapsed() - m_limitStart > *m_timeLimit)
        throw Interrupted(Interruption::OutOfTime,
                          {translatable("work", "The time limit of %1 s was reached."), m_timeLimit->count()});
}

void Budget::setSteps(std::uint64_t done, std::uint64_t total) const
{
    m_progress->stepsDone = done;
    m_progress->stepsTotal = total;
}

} // namespace liberty
