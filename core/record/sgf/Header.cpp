#include "core/record/sgf/Header.h"

#include "core/record/sgf/Sheet.h"
#include "core/record/sgf/Syntax.h"
#include "core/text/Place.h"

#include <QByteArrayView>

#include <algorithm>
#include <charconv>

namespace liberty::record::sgf {
namespace {

constexpr std::array<std::string_view, 15> headerProperties{"GM",   "FF",        "CA",       "AP",      "SZ",
                                                            "LLV",  "LLSTRIP",   "LLGRAPH",  "LLLONG",  "LLMOVE",
                                                            "LLKO", "LLSUICIDE", "LLRETURN", "LLBOWLS", "LLSWAP"};

bool isWord(std::string_view value, std::string_view word)
{
    return QByteArrayView(trimmed(value)).compare(word, Qt::CaseInsensitive) == 0;
}

class HeaderReader {
public:
    HeaderReader(std::string_view root, std::string_view text) : m_text(text)
    {
        while (std::optional<Property> property = takeProperty(root))
            if (property->name == "RU" || belongsToHeader(property->name, goRules()))
                m_values.try_emplace(property->name, trimmed(takeValue(property->values).value()));
    }

    GameFile read(const Registry &games) const
    {
        if (const auto game = find("GM"); game && *game != "1" && !game->empty())
            throw InputError(translatable("record", "GM[%1] at %2 says that this is not a game on a Go board."),
                             excerptOf(*game), placeOf(*game));
        if (const auto version = find("LLV"); version && number("LLV", *version) > formatVersion)
            throw InputError(translatable("record",
                                          "This file has version %1 of Liberty Lab's format, and this program "
                                          "reads up to version %2. It needs a newer Liberty Lab."),
                             excerptOf(*version), formatVersion);
        const Rules *named = games.withSgfName(find("RU").value_or(""));
        GameFile file{.record = Record(Position(board())), .rules = named ? named : &goRules(), .isSgf = true};
        if (const auto name = find("LLLONG"))
            file.construction = {unescaped(*name), unescaped(find("LLMOVE").value_or("0"))};
        file.isTiny = find("LLKO").has_value();
        file.options = file.rules->honoured(
            {isWord(find("LLKO").value_or(""), "situational") ? Superko::Situational : Superko::Positional,
             find("LLSUICIDE") == "1", find("LLRETURN") == "1", find("LLSWAP") == "1", bowls()});
        return file;
    }

private:
    ByColour<int> bowls() const
    {
        const std::string_view both = find("LLBOWLS").value_or("0:0");
        const std::size_t colon = std::min(both.find(':'), both.size());
        const ByColour<int> held{number("LLBOWLS", both.substr(0, colon)),
                                 number("LLBOWLS", both.substr(std::min(colon + 1, both.size())))};
        if (std::min(held.black, held.white) < 0 || std::max(held.black, held.white) > RuleOptions::fullestBowl)
            throw InputError(translatable("record", "A bowl starts with 0 to %1 prisoners, not as at %2."),
                             RuleOptions::fullestBowl, placeOf(both));
        return held;
    }

    std::optional<std::string_view> find(const std::string &name) const
    {
        const auto found = m_values.find(name);
        return found == m_values.end() ? std::nullopt : std::optional(found->second);
    }

    Message placeOf(std::string_view value) const { return placeIn(m_text, value.data() - m_text.data()); }

    int number(std::string_view property, std::string_view value) const
    {
        value = trimmed(value);
        int result = 0;
        const auto [end, error] = std::from_chars(value.begin(), value.end(), result);
        if (error == std::errc::result_out_of_range)
            return std::numeric_limits<int>::max();
        if (error != std::errc() || end != value.end())
            throw InputError(translatable("record", "%1 takes a whole number, not \"%2\" (%3)."), property,
                             excerptOf(value), placeOf(value));
        return result;
    }

    Board board() const
    {
        const std::string property = find("LLSTRIP") ? "LLSTRIP" : "SZ";
        const std::string_view size = find(property).value_or("19");
        const std::size_t colon = size.find(':');
        const int columns = number(property, size.substr(0, colon));
        const int rows = colon == std::string_view::npos ? columns : number(property, size.substr(colon + 1));
        const bool isPastLetters = property == "SZ" && std::max(rows, columns) > Board::maxSide;
        if (isPastLetters || !Board::isAllowedSize(rows, columns))
            throw InputError(translatable("record", "The size %1 at %2 is outside the limit of %3x%3."),
                             excerptOf(size), placeOf(size), Board::maxSide);
        const auto graph = find("LLGRAPH");
        if (!graph)
            return {rows, columns};
        if (!isWord(*graph, "complete") || rows != 1 || columns > Board::maxSide)
            throw InputError(translatable("record", "The graph at %1 is not a complete graph on one row of points."),
                             placeOf(*graph));
        return Board::completeGraph(columns);
    }

    std::string_view m_text;
    std::unordered_map<std::string, std::string_view> m_values;
};

} // namespace

GameFile readHeader(std::string_view root, std::string_view text, const Registry &games)
{
    return HeaderReader(root, text).read(games);
}

bool belongsToHeader(std::string_view property, const Rules &rules)
{
    return property == "RU" ? !rules.sgfName().empty() : std::ranges::count(headerProperties, property) > 0;
}

std::string headerOf(const GameFile &file)
{
    const Board &board = file.record.board();
    const Sheet sheet(board);
    std::string header = "GM[1]FF[4]CA[UTF-8]AP[Liberty Lab:" LIBERTY_VERSION "]";
    // FF[4] forbids two numbers for a square board.
    header += sheet.rows() == sheet.columns() ? fmt::format("SZ[{}]", sheet.rows())
                                              : fmt::format("SZ[{}:{}]", sheet.columns(), sheet.rows());
    if (!file.rules->sgfName().empty())
        header += fmt::format("RU[{}]", file.rules->sgfName());
    header += fmt::format("LLV[{}]", formatVersion);
    if (sheet.isFolded())
        header += fmt::format("LLSTRIP[{}:{}]", board.columns(), board.rows());
    if (!board.isGrid())
        header += "LLGRAPH[complete]";
    if (file.construction)
        header += fmt::format("LLLONG[{}]LLMOVE[{}]", escaped(file.construction->construction),
                              escaped(file.construction->move));
    const RuleOptions &options = file.options;
    if (file.isTiny)
        header += fmt::format("LLKO[{}]", options.ko == Superko::Situational ? "situational" : "positional");
    if (file.isTiny || options.allowsSuicide)
        header += fmt::format("LLSUICIDE[{:d}]", options.allowsSuicide);
    if (options.returnsPrisoners)
        header += fmt::format("LLRETURN[1]LLBOWLS[{}:{}]", options.bowls.black, options.bowls.white);
    if (options.allowsSwap)
        header += "LLSWAP[1]";
    return header;
}

} // namespace liberty::record::sgf
