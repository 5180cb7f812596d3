#pragma once

#include "core/lesson/Course.h"

namespace liberty::lesson {

/// Reads one line of text with **strong**, `value` and [[stated = fact]] in it. The claims are added to `claims`.
/// Throws InputError.
Text readMarkup(std::string_view source, int line, std::vector<Claim> &claims);

/// The text without its styles.
std::string plainText(const Text &text);

} // namespace liberty::lesson
