#pragma once

#include "core/rules/Solver.h"

namespace liberty::record {

/// A solver's checkpoints in that file, with what it holds already. Throws InputError.
SolverOptions::Checkpoints checkpointsIn(const std::string &path, Seconds interval);

} // namespace liberty::record
