#pragma once

#include "core/lesson/Situation.h"

namespace liberty::lesson {

/// The marks that a page's @show asks for, for one position. Throws Interrupted.
std::vector<Mark> annotate(const Situation &situation, const std::set<Display> &displays, const Work &work);

} // namespace liberty::lesson
