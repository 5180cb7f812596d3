#pragma once

#include "core/study/Listing.h"

namespace liberty::study {

/// Hands `write` a header and then one line for each board. Values are in plain notation, and a cell is empty if its
/// value is missing or longer than cgt::maxValueText. Throws Interrupted if the budget's time ends.
void writeCsv(const Listing &listing, const std::function<void(std::string_view)> &write, const Budget &budget = {});

} // namespace liberty::study
