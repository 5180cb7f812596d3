#include "core/lesson/Words.h"

#include "core/board/BoardText.h"

#include <algorithm>
#include <cctype>
#include <charconv>

namespace liberty::lesson {

std::string lowerCase(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), [](unsigned char letter) { return std::tolower(letter); });
    return lower;
}

std::vector<std::string_view> wordsOf(std::string_view text)
{
    std::vector<std::string_view> words;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find_first_of(" \t,;", start), text.size());
        if (end > start)
            words.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return words;
}

int readCount(std::string_view word, int limit)
{
    int count = 0;
    const auto [end, error] = std::from_chars(word.begin(), word.end(), count);
    if (error != std::errc() || end != word.end() || count < 1 || count > limit)
        throw InputError(translatable("lesson", "Expected a whole number from 1 to %1, but found '%2'."), limit,
                         word.substr(0, 40));
    return count;
}

Colour readColour(std::string_view word)
{
    return readKeyword<Colour>(
        word, {{"black", Colour::Black}, {"white", Colour::White}, {"b", Colour::Black}, {"w", Colour::White}});
}

Point readPoint(const Board &board, std::string_view word)
{
    if (const std::optional<Point> point = board.pointNamed(word))
        return *point;
    throw InputError(translatable("lesson", "The board has no point '%1'."), word.substr(0, 40));
}

Move readMove(const Rules &rules, const Board &board, Colour colour, std::string_view word)
{
    if (const std::optional<Move> move = rules.moveNamed(colour, word, board);
        move && (!move->isPass() || rules.allowsPass()))
        return *move;
    throw InputError(translatable("lesson", "The board has no point '%1'."), word.substr(0, 40));
}

Moves readMoves(const Rules &rules, const Board &board, std::string_view text)
{
    const std::vector<std::string_view> words = wordsOf(text);
    Moves moves;
    for (std::size_t i = 0; i < words.size(); i += 2)
        moves.push_back(readMove(rules, board, readColour(words[i]), i + 1 < words.size() ? words[i + 1] : ""));
    return moves;
}

Board readBoardShape(std::string_view word)
{
    constexpr int largestCompleteGraph = 12;
    if (lowerCase(word).starts_with('k'))
        return Board::completeGraph(readCount(word.substr(1), largestCompleteGraph));
    return readPosition(word).board();
}

} // namespace liberty::lesson
