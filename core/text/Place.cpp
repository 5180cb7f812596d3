#include "core/text/Place.h"

#include <algorithm>
#include <array>

namespace liberty {
namespace {

constexpr std::array<std::string_view, 7> blanks{" ", "\t", "\r", "\n", "\u00a0", "\u3000", "\ufeff"};

bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

} // namespace

Message placeIn(std::string_view text, std::size_t offset)
{
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column = 1 + std::ssize(line) - std::ranges::count_if(line, continuesCharacter);
    if (text.find('\n') == std::string_view::npos)
        return {translatable("text", "column %1"), column};
    return {translatable("text", "line %1, column %2"), 1 + std::ranges::count(before, '\n'), column};
}

std::string quotedCharacterAt(std::string_view text, std::size_t offset)
{
    const auto first = static_cast<unsigned char>(text[offset]);
    std::size_t length = 1;
    while (first >= 0xc0 && length < 4 && offset + length < text.size() && continuesCharacter(text[offset + length]))
        ++length;
    if (length == 1 && (first < ' ' || first > '~'))
        return fmt::format("0x{:02X}", first);
    return fmt::format("'{}'", text.substr(offset, length));
}

std::size_t blankLength(std::string_view text)
{
    for (const std::string_view blank : blanks)
        if (text.starts_with(blank))
            return blank.size();
    return 0;
}

std::string_view trimmed(std::string_view text)
{
    while (const std::size_t length = blankLength(text))
        text.remove_prefix(length);
    for (;;) {
        const auto last = std::ranges::find_if(blanks, [&](std::string_view blank) { return text.ends_with(blank); });
        if (last == blanks.end())
            return text;
        text.remove_suffix(last->size());
    }
}

} // namespace liberty
