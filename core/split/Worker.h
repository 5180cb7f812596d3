#pragma once

#include "core/cgt/Work.h"
#include "core/split/Files.h"

namespace liberty::split {

struct JobReport {
    std::size_t solved = 0;
    std::size_t passedOver = 0; ///< They had a result already, or another move there had refuted the guess.
};

/// Where the results of a job go unless told otherwise: beside its folder `jobs`, or else beside the job itself.
Path resultsFolderFor(const Path &jobFile);

/// Writes each result as soon as it is proved. With `saveEvery`, a long search is also saved as it goes, and resumed.
/// Throws InputError and Interrupted.
JobReport settle(const Job &job, const Path &results, std::optional<Seconds> saveEvery, const Work &work);

} // namespace liberty::split
