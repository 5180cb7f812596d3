#pragma once

#include <string>

namespace liberty::record {

/// The text of a file, as UTF-8. Throws InputError if it cannot be read or is past the limit.
std::string readTextFile(const std::string &path, std::size_t maxBytes);

} // namespace liberty::record
