#include "core/record/CheckpointFile.h"

#include "core/record/OutputFile.h"
#include "core/record/TextFile.h"

namespace liberty::record {

SolverOptions::Checkpoints checkpointsIn(const std::string &path, Seconds interval)
{
    std::error_code missing;
    return {path,
            std::filesystem::exists(path, missing)
                ? std::optional(readFileBytes(path, SolverOptions::Checkpoints::maxBytes))
                : std::nullopt,
            interval, [path](const std::string &bytes) { writeFile(path, bytes); }};
}

} // namespace liberty::record
