#pragma once

#include "core/board/Position.h"

#include <optional>
#include <string>

/// The pieces of a document that pdfLaTeX compiles with no package beyond those of its base.
namespace liberty::latex {

/// In characters. A longer value would fill a page.
constexpr std::size_t longestFormula = 400;

std::string opening(bool isWide = false);
constexpr std::string_view closing = "\\end{document}\n";

/// Any text as text. A character that the standard fonts lack stands as its code.
std::string escaped(std::string_view text);
/// The same in a typewriter font, with leave to break its lines.
std::string typed(std::string_view text);
/// A value, a list or a truth in terminal notation. Nothing stands for one that is too long.
std::string formula(const std::optional<std::string> &text);
std::string diagram(const Position &position);

} // namespace liberty::latex
