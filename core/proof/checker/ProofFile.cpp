#include "core/proof/checker/ProofFile.h"

#include "core/text/Place.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_join.h>
#include <absl/strings/str_split.h>

#include <algorithm>

namespace liberty::proof {
namespace {

std::vector<std::string> wordsOf(std::string_view line)
{
    return absl::StrSplit(std::string(line), absl::ByAnyChar(" \t"), absl::SkipEmpty());
}

int numberIn(const std::string &word, std::ptrdiff_t most)
{
    int number = 0;
    if (!absl::SimpleAtoi(word, &number) || number < 0 || number > most)
        throw InputError(translatable("proof", "“%1” must be a number from 0 to %2."), word.substr(0, 20), most);
    return number;
}

std::optional<int> cellIn(const std::string &word, const Diagram &board)
{
    return word == "-" ? std::nullopt : std::optional(numberIn(word, std::ssize(board.cells) - 1));
}

std::vector<ProofFile::Line> linesOf(std::string_view text)
{
    std::vector<ProofFile::Line> lines;
    for (std::size_t number = 1; !text.empty(); ++number) {
        const std::size_t end = std::min(text.find_first_of("\r\n"), text.size());
        if (const std::string_view line = trimmed(text.substr(0, end)); !line.empty())
            lines.push_back({number, line});
        text.remove_prefix(end);
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    }
    return lines;
}

/// The second of two words. The first must be `name`, and the second one of `choices` if there are any.
std::string valueIn(const ProofFile::Line &line, std::string_view name, const std::vector<std::string> &choices = {})
{
    const std::vector<std::string> words = wordsOf(line.text);
    if (words.size() != 2 || words[0] != name || (!choices.empty() && std::ranges::count(choices, words[1]) == 0))
        throw InputError(translatable("proof", "Line %1 must be “%2 %3”."), line.number, name,
                         choices.empty() ? "…" : absl::StrJoin(choices, "|"));
    return words[1];
}

} // namespace

Claim::Claim(std::string_view line) : board(line.substr(0, line.find_first_of(" \t")))
{
    const std::vector<std::string> words = wordsOf(line);
    if (std::ssize(words) - 1 != std::ranges::count(board.cells, '.'))
        throw InputError(translatable("proof", "There must be one reply or dash for each empty point."));
    for (std::size_t index = 1; index < words.size(); ++index)
        replies.push_back(cellIn(words[index], board));
}

ProofFile ProofFile::read(std::string_view text)
{
    constexpr std::size_t linesAtTop = 7;
    std::vector<Line> lines = linesOf(text);
    if (lines.empty() || !lines[0].text.starts_with(formatName))
        throw InputError(translatable("proof", "This is no proof: it does not begin with “%1”."), formatName);
    if (const std::string version = valueIn(lines[0], formatName); version != std::to_string(formatVersion))
        throw InputError(translatable("proof", "The proof has version %1, and this program reads version %2."),
                         version.substr(0, 20), formatVersion);
    if (lines.size() <= linesAtTop || !lines.back().text.starts_with("end"))
        throw InputError(translatable("proof", "The proof is cut short: its last line must be “end” and a count."));

    valueIn(lines[1], "game", {"nogo"});
    const std::string board = valueIn(lines[2], "board");
    Statement statement{atLine(lines[2].number, [&] { return Diagram(board); })};
    statement.isBlackFirst = valueIn(lines[3], "first", {"black", "white"}) == "black";
    const std::string opening = valueIn(lines[5], "move");
    statement.opening = atLine(lines[5].number, [&] { return cellIn(opening, statement.board); });
    valueIn(lines[4], "result", {statement.opening ? "win" : "loss"});
    const std::string ending = valueIn(lines[6], "ending");
    statement.ending = atLine(lines[6].number, [&] { return numberIn(ending, largestEnding); });
    valueIn(lines.back(), "end", {std::to_string(lines.size() - linesAtTop - 1)});

    lines.pop_back();
    lines.erase(lines.begin(), lines.begin() + linesAtTop);
    return {std::move(statement), std::move(lines)};
}

} // namespace liberty::proof
