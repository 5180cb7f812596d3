#pragma once

#include "core/text/Message.h"

namespace liberty {

/// "column 4", or "line 2, column 4" in a text of several lines, for a byte offset into UTF-8 text.
Message placeIn(std::string_view text, std::size_t offset);

/// The character at a byte offset in quotes, or its code if it cannot be shown.
std::string quotedCharacterAt(std::string_view text, std::size_t offset);

/// The length in bytes of the blank at the start of `text`, or 0. No-break spaces and byte order marks are blanks.
std::size_t blankLength(std::string_view text);

/// `text` without the blanks at its ends.
std::string_view trimmed(std::string_view text);

} // namespace liberty
