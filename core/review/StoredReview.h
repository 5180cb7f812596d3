#pragma once

#include "core/review/Review.h"

/// An assessment lives in its node's property LLR. See docs/files.md.
namespace liberty::review {

/// Adds those of the line that are well formed, and were made for these very turns.
void readAssessments(const record::GameFile &file, const Line &line, Assessments &known);
/// With each one that the review has.
record::Record withAssessments(const record::GameFile &file, const Review &review);
record::Record withoutAssessments(record::Record record);
bool hasAssessments(const record::Record &record, std::span<const record::NodeId> nodes);

} // namespace liberty::review
