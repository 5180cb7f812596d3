#include "core/longgame/LongGame.h"

namespace liberty::longgame {

void refuseMove(std::string_view move, const Integer &last)
{
    throw InputError(translatable("longgame", "There is no move \"%1\": this game has the moves 0 to %2."), move,
                     last.get_str());
}

LongGame::LongGame(const Recipe &recipe, const Board &board, const IndexSource &indexes)
    : LongGame(recipe, board, recipe.build(board, indexes))
{
}

LongGame::LongGame(const Recipe &recipe, Board board, std::shared_ptr<const Line> line)
    : m_recipe(&recipe), m_board(std::move(board)), m_line(std::move(line)), m_end(m_line->end())
{
}

Integer LongGame::checked(const Integer &move) const
{
    if (move < 0 || move > m_end)
        refuseMove(move.get_str(), m_end);
    return move;
}

Integer LongGame::readLap(std::string_view text) const
{
    if (!m_recipe->hasLaps())
        throw InputError(translatable("longgame", "%1 has no laps: its moves are numbered."), m_recipe->name);
    return readMove(fmt::format("{}:0", text));
}

} // namespace liberty::longgame
