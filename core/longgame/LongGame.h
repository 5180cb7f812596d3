#pragma once

#include "core/longgame/Recipes.h"

#include <limits>

namespace liberty::longgame {

/// A constructed game of Go, with direct access to every move. Black starts, and a player passes between two stones
/// of the other. Move 0 is the empty board, and the two closing passes are not counted. A move is given by its place:
/// see Line, which also explains the functions.
/// Immutable, cheap to copy, and safe to read from many threads. A move outside the game throws an InputError.
class LongGame {
public:
    /// These throw an InputError for an unknown name, or a size that the recipe does not allow. They take seconds
    /// if the recipe needs preparation.
    LongGame(const Recipe &recipe, int rows, int columns) : LongGame(recipe, recipe.board(rows, columns)) {}
    LongGame(std::string_view name, std::string_view size) : LongGame(recipeNamed(name), recipeNamed(name).board(size))
    {
    }
    /// The board must be one that the recipe has given.
    LongGame(const Recipe &recipe, const Board &board, const IndexSource &indexes = computingIndexes({}));
    LongGame(const Recipe &recipe, Board board, std::shared_ptr<const Line> line);

    const Recipe &recipe() const { return *m_recipe; }
    const Board &board() const { return m_board; }
    const Length &length() const { return m_line->length(); }
    const Integer &stones() const { return length().stones; }
    const Integer &moves() const { return length().moves; }
    const Integer &end() const { return m_end; }

    Moment at(const Integer &move) const { return m_line->at(checked(move)); }
    /// Parts of at(), for those who ask often.
    Position positionAt(const Integer &move) const { return m_line->positionAt(checked(move)); }
    std::vector<Stage> stagesAt(const Integer &move, int depths = std::numeric_limits<int>::max()) const
    {
        return m_line->stagesAt(checked(move), depths);
    }
    std::vector<Move> turnsAfter(const Integer &move, int count) const
    {
        return m_line->turnsAfter(checked(move), count);
    }
    Integer after(const Integer &move, const Integer &moves) const { return m_line->after(checked(move), moves); }
    std::vector<Landmark> landmarks() const { return m_line->landmarks(); }

    /// Reads the number of a move, or LAP:MOVE in a game of laps, in the forms of readInteger().
    Integer readMove(std::string_view text) const { return m_line->readMove(text); }
    /// The place where the lap with that number begins.
    Integer readLap(std::string_view text) const;

private:
    Integer checked(const Integer &move) const;

    const Recipe *m_recipe;
    Board m_board;
    std::shared_ptr<const Line> m_line;
    Integer m_end;
};

} // namespace liberty::longgame
