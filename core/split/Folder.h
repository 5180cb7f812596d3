#pragma once

#include "core/analysis/Answer.h"
#include "core/split/Files.h"

namespace liberty::split {

constexpr std::size_t maxJobs = 100'000;

/// How far the search of a folder has come.
struct Standing {
    Answer answer;
    /// Of all results.
    std::uint64_t nodes = 0;
    double seconds = 0;
    std::vector<Path> needed;
    /// The jobs that were taken away although they were not done. They may be cancelled.
    std::vector<Path> unneeded;
    std::vector<Message> damaged; ///< Why results were passed over.
};

// Both leave in FOLDER/jobs just the jobs that are needed, and throw InputError and Interrupted.

/// Results that the folder has already are used. A folder that holds another question is refused.
Standing splitInto(const Path &folder, const Game &game, std::size_t jobs, std::uint64_t seed, const Work &work);
Standing merge(const Path &folder, const Work &work);

} // namespace liberty::split
