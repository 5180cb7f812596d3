#pragma once

#include <string>
#include <string_view>

namespace liberty::cgt {

/// A value that toText() wrote in plain or terminal notation, for LaTeX's mathematics mode. It needs no package.
std::string toLatex(std::string_view text);

} // namespace liberty::cgt
