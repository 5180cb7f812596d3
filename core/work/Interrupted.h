#pragma once

#include "core/text/Message.h"

#include <new>
#include <optional>

namespace liberty {

enum class Interruption { Stopped, OutOfTime, OutOfMemory, TooLarge };

/// Work ended before its answer. Stores and caches stay valid: they only ever hold finished results.
class Interrupted : public Error {
public:
    Interrupted(Interruption cause, Message message) : Error(std::move(message)), m_cause(cause) {}
    Interruption cause() const { return m_cause; }

private:
    Interruption m_cause;
};

/// Runs `work`, and returns what cut it short, if anything did. The system may refuse memory below our own cap.
template <class Work>
std::optional<Interrupted> attempt(const Work &work)
{
    try {
        work();
        return std::nullopt;
    } catch (const Interrupted &interrupted) {
        return interrupted;
    } catch (const std::bad_alloc &) {
        return Interrupted(Interruption::OutOfMemory, translatable("work", "The system has no more memory to give."));
    }
}

} // namespace liberty
