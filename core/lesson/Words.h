#pragma once

#include "core/rules/Rules.h"

#include <initializer_list>

namespace liberty::lesson {

// The arguments of directives and facts. Letter case never matters, and each reader throws InputError.

std::string lowerCase(std::string_view text);

/// Split at blanks, commas and semicolons.
std::vector<std::string_view> wordsOf(std::string_view text);

int readCount(std::string_view word, int limit);
Colour readColour(std::string_view word);
Point readPoint(const Board &board, std::string_view word);
/// As Rules::nameOf() writes it.
Move readMove(const Rules &rules, const Board &board, Colour colour, std::string_view word);
/// "B C2, W pass"
Moves readMoves(const Rules &rules, const Board &board, std::string_view text);
/// A size such as 2x3, or a complete graph such as K4.
Board readBoardShape(std::string_view word);

template <class Value>
Value readKeyword(std::string_view word, std::initializer_list<std::pair<std::string_view, Value>> choices)
{
    std::string known;
    for (const auto &[keyword, value] : choices) {
        if (keyword == lowerCase(word))
            return value;
        known += (known.empty() ? "" : ", ") + std::string(keyword);
    }
    throw InputError(translatable("lesson", "'%1' is none of: %2."), word.substr(0, 40), known);
}

} // namespace liberty::lesson
