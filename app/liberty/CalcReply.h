#pragma once

#include "app/liberty/Batch.h"
#include "core/calc/Calculator.h"

namespace liberty::cli {

struct CalcOptions : BatchOptions {
    std::string file;
    std::string latexFile;
    bool isForCgSuite = false;
};

/// With no answer, its fields are null.
Reply replyOf(const std::optional<calc::Answer> &answer, const CalcOptions &options);
/// Lets nogo(...) name a file.
calc::BoardReader fileReader(const Work &work);

} // namespace liberty::cli
