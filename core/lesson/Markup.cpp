#include "core/lesson/Markup.h"

#include "core/text/Place.h"

#include <algorithm>
#include <cctype>

namespace liberty::lesson {
namespace {

struct Delimiters {
    std::string_view open;
    std::string_view close;
};
constexpr Delimiters strongMarks{"**", "**"};
constexpr Delimiters valueMarks{"`", "`"};
constexpr Delimiters claimMarks{"[[", "]]"};

bool isWords(std::string_view text)
{
    return std::ranges::any_of(text, [](unsigned char symbol) { return std::isalpha(symbol) && symbol != 'v'; });
}

/// Values are typed in ASCII, and shown with arrows and a true minus sign.
Span valueSpan(std::string_view text)
{
    if (isWords(text))
        return {Span::Style::Value, std::string(text)};
    std::string typeset;
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text.substr(i).starts_with("+-")) {
            typeset += "±";
            ++i;
        } else {
            const char symbol = text[i];
            typeset += symbol == '^' ? "↑" : symbol == 'v' ? "↓" : symbol == '-' ? "−" : std::string(1, symbol);
        }
    }
    return {Span::Style::Value, typeset};
}

Span claimSpan(std::string_view inside, int line, std::vector<Claim> &claims)
{
    const std::size_t equals = inside.find('=');
    const std::string_view stated = trimmed(inside.substr(0, equals));
    if (equals == std::string_view::npos || stated.empty())
        throw InputError(translatable("lesson", "A claim is written [[what is shown = fact]]."));
    claims.push_back({std::string(stated), std::string(trimmed(inside.substr(equals + 1))), line});
    return isWords(stated) ? Span{Span::Style::Plain, std::string(stated)} : valueSpan(stated);
}

} // namespace

Text readMarkup(std::string_view source, int line, std::vector<Claim> &claims)
{
    constexpr std::array<const Delimiters *, 3> kinds{&strongMarks, &valueMarks, &claimMarks};
    Text text(1);
    while (!source.empty()) {
        const auto kind =
            std::ranges::find_if(kinds, [&](const Delimiters *marks) { return source.starts_with(marks->open); });
        if (kind == kinds.end()) {
            text.back().text += source.front();
            source.remove_prefix(1);
            continue;
        }
        const auto [open, close] = **kind;
        const std::size_t end = source.find(close, open.size());
        if (end == std::string_view::npos)
            throw InputError(translatable("lesson", "%1 is not closed by %2 on the same line."), open, close);
        const std::string_view inside = source.substr(open.size(), end - open.size());
        if (*kind == &strongMarks)
            text.push_back({Span::Style::Strong, std::string(inside)});
        else
            text.push_back(*kind == &valueMarks ? valueSpan(inside) : claimSpan(inside, line, claims));
        text.emplace_back();
        source.remove_prefix(end + close.size());
    }
    std::erase_if(text, [](const Span &span) { return span.text.empty(); });
    return text;
}

std::string plainText(const Text &text)
{
    std::string plain;
    for (const Span &span : text)
        plain += span.text;
    return plain;
}

} // namespace liberty::lesson
