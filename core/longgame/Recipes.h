#pragma once

#include "core/longgame/Line.h"
#include "core/longgame/laps/PositionIndex.h"

namespace liberty::longgame {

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
    std::unique_ptr<Line> (*build)(const Board &, const IndexSource &);
    /// For a game of laps, which needs an odd square: lower bounds that take no preparation.
    Length (*boundLaps)(const Board &) = nullptr;

    bool hasLaps() const { return boundLaps != nullptr; }
    /// Whether building the game is more than a moment's work.
    bool needsPreparation(const Board &board) const { return hasLaps() && board.rows() > 11; }
    /// At once: exactly or, in a game of laps, as lower bounds.
    Length lengthOn(const Board &board) const;
    /// The allowed board that is nearest to that size.
    Board boardNear(int rows, int columns) const;
    bool isForOneRow() const { return maxRows == 1; }
    bool allows(int rows, int columns) const;
    Message allowedSizes() const;
    /// Throws an InputError that gives the allowed sizes.
    Board board(int rows, int columns) const;
    /// The same for a size such as "19x19".
    Board board(std::string_view size) const;
};

/// All nine, the simplest first.
std::span<const Recipe> recipes();

/// Throws an InputError that lists the names.
const Recipe &recipeNamed(std::string_view name);

} // namespace liberty::longgame
