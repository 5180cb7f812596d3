#pragma once

#include <string>

namespace liberty::study {

/// A value or an expression as one cell. A spreadsheet would run -1* as a formula, so it gets parentheses: it then
/// stays text, and the calculator still reads it.
std::string csvCell(std::string text);

} // namespace liberty::study
