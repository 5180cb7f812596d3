#include "core/calc/Sheet.h"

#include "core/calc/Positions.h"
#include "core/cgt/Scanner.h"
#include "core/text/Place.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_replace.h>
#include <absl/strings/str_split.h>

namespace liberty::calc {

namespace {

constexpr int sheetVersion = 1;
constexpr std::string_view documentMark = "//@";

struct Heading {
    Sheet::Kind kind;
    int version = 0;
    std::string_view line;
};

/// The next one that is not blank, or nothing at the end.
std::string_view takeLine(std::string_view &text)
{
    while (const std::size_t blank = blankLength(text))
        text.remove_prefix(blank);
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    return trimmed(line);
}

/// "// Liberty Lab worksheet 1"
std::optional<Heading> headingIn(std::string_view line)
{
    const std::string plain = absl::StrReplaceAll(cgt::inLowerCase(line.substr(0, 100)), {{"\u00a0", " "}});
    const std::vector<std::string> words = absl::StrSplit(plain, absl::ByAnyChar("/ \t"), absl::SkipEmpty());
    int version = 0;
    if (words.size() >= 4 && words[0] == "liberty" && words[1] == "lab" && absl::SimpleAtoi(words[3], &version))
        for (const Sheet::Kind kind : {Sheet::Kind::Worksheet, Sheet::Kind::Comparison})
            if (words[2] == keywordOf(kind))
                return Heading{kind, version, line};
    return std::nullopt;
}

/// A title may stand above it.
std::optional<Heading> findHeading(std::string_view text)
{
    constexpr int linesSearched = 5;
    std::optional<Heading> heading;
    for (int line = 0; line < linesSearched && !heading; ++line)
        heading = headingIn(takeLine(text));
    return heading;
}

void requireFewBytes(std::size_t bytes)
{
    if (bytes > Sheet::maxBytes)
        throw InputError(translatable("calc", "A worksheet has %1 MB at most."), Sheet::maxBytes >> 20);
}

void requireRoom(const Sheet &sheet)
{
    if (sheet.kind == Sheet::Kind::Comparison && sheet.lines.size() == Sheet::maxBoards)
        throw InputError(translatable("calc", "At most %1 boards can stand side by side."), Sheet::maxBoards);
    if (sheet.lines.size() == Sheet::maxLines)
        throw InputError(translatable("calc", "A worksheet has %1 lines at most."), Sheet::maxLines);
}

} // namespace

std::string_view keywordOf(Sheet::Kind kind)
{
    return kind == Sheet::Kind::Worksheet ? "worksheet" : "comparison";
}

bool isSheet(std::string_view text)
{
    return findHeading(text).has_value();
}

Sheet readSheet(std::string_view text)
{
    requireFewBytes(text.size());
    Sheet sheet;
    std::string_view rest = text;
    if (const std::optional<Heading> heading = findHeading(text)) {
        if (heading->version > sheetVersion)
            throw InputError(
                translatable("calc", "This file has version %1 of its format, and needs a newer Liberty Lab."),
                heading->version);
        sheet.kind = heading->kind;
        for (std::string_view title; (title = takeLine(rest)).data() != heading->line.data();)
            if (sheet.kind == Sheet::Kind::Worksheet)
                sheet.lines.push_back({"// " + std::string(title)});
    }
    Line next;
    for (std::string_view line; !(line = takeLine(rest)).empty();) {
        try {
            if (const std::size_t equals = line.rfind('=');
                line.starts_with(documentMark) && equals != std::string_view::npos) {
                next.documents[cgt::inLowerCase(trimmed(line.substr(0, equals).substr(documentMark.size())))] =
                    spell(readSpelled(line.substr(equals + 1)));
            } else if (sheet.kind == Sheet::Kind::Worksheet || !cgt::Scanner(line).atEnd()) {
                requireRoom(sheet);
                next.text = sheet.kind == Sheet::Kind::Worksheet ? std::string(line) : spell(readSpelled(line));
                sheet.lines.push_back(std::exchange(next, {}));
            }
        } catch (const InputError &error) {
            throw InputError(translatable("cgt", "At %1: %2"), placeIn(text, line.data() - text.data()),
                             error.message());
        }
    }
    return sheet;
}

std::string toText(const Sheet &sheet)
{
    std::string text = fmt::format("// Liberty Lab {} {}\n", keywordOf(sheet.kind), sheetVersion);
    for (const Line &line : sheet.lines) {
        for (const auto &[name, position] : line.documents)
            text += fmt::format("{} {} = {}\n", documentMark, name, position);
        text += line.text + '\n';
    }
    return text;
}

void setLine(Sheet &sheet, std::size_t index, Line line)
{
    line.text = trimmed(line.text);
    std::ranges::replace_if(line.text, [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
    if (line.text.starts_with(documentMark)) // A comment, which must not read back as anything else.
        line.text.insert(2, " ");
    requireFewBytes(toText(sheet).size() + toText(Sheet{.lines = {line}}).size());
    if (index == sheet.lines.size()) {
        requireRoom(sheet);
        sheet.lines.emplace_back();
    }
    sheet.lines[index] = std::move(line);
}

} // namespace liberty::calc
