#pragma once

#include "core/cgt/Work.h"
#include "core/review/Review.h"

namespace liberty::review {

/// One walk through a line.
struct Pass {
    Seconds time;      ///< For each turn.
    Seconds proofTime; ///< For each proof. The pass tries no more of them after two in a row have failed.
};

/// A first graph within seconds however long the line, and then sharper ones.
std::vector<Pass> sharpeningPasses(const Line &line);

/// Assesses the turns from the last to the first, so that each search knows what came of it. It passes over those that
/// are known as well already, and illegal positions. `publish` hears of each. Throws Interrupted.
void assess(const record::GameFile &file, const Line &line, const Pass &pass, Assessments &known, const Work &work,
            const std::function<void(TurnKey, const Assessment &)> &publish = {});

} // namespace liberty::review
