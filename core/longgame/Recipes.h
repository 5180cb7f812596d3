#pragma once

#include "core/board/Board.h"

namespace liberty::longgame {

class Construction;

/// One way to build a long game, and the boards that it fits.
struct Recipe {
    static constexpr int maxSide = 25;

    std::string_view name; ///< As on the command line.
    Phrase title;
    Phrase idea; ///< With its growth, for a board of N points.
    Phrase whyNothingRepeats;
    int minRows;
    int maxRows;
    int minColumns;
    std::unique_ptr<Construction> (*build)(const Board &);

    bool isForOneRow() const { return maxRows == 1; }
    bool allows(int rows, int columns) const;
    Message allowedSizes() const;
    /// Throws an InputError that gives the allowed sizes.
    Board board(int rows, int columns) const;
    /// The same for a size such as "19x19".
    Board board(std::string_view size) const;
};

/// All seven, the simplest first.
std::span<const Recipe> recipes();

/// Throws an InputError that lists the names.
const Recipe &recipeNamed(std::string_view name);

} // namespace liberty::longgame
