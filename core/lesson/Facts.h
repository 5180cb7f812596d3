#pragma once

#include "core/cgt/Work.h"
#include "core/lesson/Course.h"

#include <variant>

namespace liberty::lesson {

/// A game value, or a count or a word in plain text.
using Truth = std::variant<cgt::Value, std::string>;

/// Computes a fact of docs/lessons.md, which may speak of the page's board. Throws InputError and Interrupted.
Truth computeFact(std::string_view fact, const Page &page, const Work &work);

/// The outcome of the truth less what was stated, so Previous if they are the same. A count or a word that differs
/// gives Next. Throws InputError if a value is wanted and `stated` is none.
cgt::Outcome compareWithTruth(std::string_view stated, const Truth &truth, const Work &work);

std::string toText(const Truth &truth);

} // namespace liberty::lesson
