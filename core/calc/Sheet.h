#pragma once

#include "core/text/Message.h"

#include <map>
#include <string>
#include <vector>

namespace liberty::calc {

/// One line of a worksheet.
struct Line {
    std::string text;
    /// The positions that "board" and "tab(...)" stood for when it was entered, spelled out.
    std::map<std::string, std::string> documents{};

    bool operator==(const Line &) const = default;
};

/// A document of lines, and its file. docs/worksheet.md has the format.
struct Sheet {
    enum class Kind {
        Worksheet,
        Comparison, ///< Each line is one position, and they are shown side by side.
    };

    static constexpr std::string_view suffix = "calc";
    static constexpr std::size_t maxLines = 10'000;
    static constexpr std::size_t maxBoards = 8;
    static constexpr std::size_t maxBytes = std::size_t{16} << 20;

    Kind kind = Kind::Worksheet;
    std::vector<Line> lines{};

    bool operator==(const Sheet &) const = default;
};

/// "worksheet" or "comparison"
std::string_view keywordOf(Sheet::Kind kind);
/// Whether one of its first lines is the heading of a sheet.
bool isSheet(std::string_view text);
/// Text with no heading is a worksheet. Throws InputError.
Sheet readSheet(std::string_view text);
std::string toText(const Sheet &sheet);
/// Adds a line, or puts it in the place of another. Throws InputError past a limit.
void setLine(Sheet &sheet, std::size_t index, Line line);

} // namespace liberty::calc
