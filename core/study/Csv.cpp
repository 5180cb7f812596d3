#include "core/study/Csv.h"

#include "core/text/Place.h"

#include <absl/strings/str_replace.h>

namespace liberty::study {

std::string csvCell(std::string text)
{
    if (trimmed(text).find_first_of("=+-@") == 0 && text.find_first_not_of("0123456789", 1) != std::string::npos)
        text = '(' + text + ')';
    const bool needsQuotes =
        std::ranges::any_of(",\"\r\n", [&](char mark) { return text.find(mark) != std::string::npos; });
    return needsQuotes ? '"' + absl::StrReplaceAll(text, {{"\"", "\"\""}}) + '"' : text;
}

} // namespace liberty::study
