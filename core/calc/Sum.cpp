#include "core/calc/Sum.h"

#include "core/cgt/Operators.h"
#include "core/play/Player.h"

namespace liberty::calc {

Sum::Sum(std::vector<Game> boards, Colour first) : m_boards(std::move(boards))
{
    for (Game &game : m_boards)
        game.setToMove(first);
}

Moves Sum::movesOn(std::size_t board) const
{
    const Game &game = m_boards[board];
    Moves moves = game.legalMoves(toMove());
    std::erase_if(moves, [&](const Move &move) { return game.rules().givesUp(game, move); });
    return moves;
}

bool Sum::isOver() const
{
    for (std::size_t board = 0; board < m_boards.size(); ++board)
        if (!movesOn(board).empty())
            return false;
    return true;
}

void Sum::play(const Turn &turn)
{
    Game &game = m_boards[turn.board];
    if (game.isLegal(turn.move) && game.rules().givesUp(game, turn.move))
        throw InputError(translatable("calc", "That move gives up a group. In a sum it counts as no move."));
    game.play(turn.move);
    for (Game &each : m_boards)
        each.setToMove(opponent(turn.move.colour));
}

Sum::Choice Sum::choose(const Work &work, Seconds patience) const
{
    Choice choice;
    try {
        if (attempt([&] { choice = chooseByValue({work.store, work.budget.within(patience)}); }))
            work.budget.check();
    } catch (const cgt::Undefined &) {
        return guess(work);
    }
    return choice.turn ? choice : guess(work);
}

Sum::Choice Sum::chooseByValue(const Work &work) const
{
    cgt::Arithmetic arithmetic(work);
    const auto forMover = [&](const Game &game) {
        const cgt::Game value = exactValue(game, work);
        return toMove() == Colour::Black ? value : cgt::negativeOf(value);
    };
    cgt::GameList values;
    std::ranges::transform(m_boards, std::back_inserter(values), forMover);
    Choice best;
    cgt::Game bestTotal{};
    for (std::size_t board = 0; board < m_boards.size(); ++board)
        for (const Move &move : movesOn(board)) {
            cgt::GameList terms = values;
            try {
                terms[board] = forMover(m_boards[board].after(move));
            } catch (const cgt::Undefined &) {
                continue; // It leaves the count, whose own moves are at least as good.
            }
            const cgt::Game total = arithmetic.sum(terms);
            const auto merit = [&](cgt::Game game) {
                return std::pair(arithmetic.lessOrEqual(cgt::Game::Zero, game), arithmetic.store().rightStop(game));
            };
            if (!best.turn || merit(total) > merit(bestTotal)) {
                best = {Turn{board, move}, merit(total).first};
                bestTotal = total;
            }
        }
    // Only the value of the whole can say that no move wins.
    if (best.wins == false && !arithmetic.lessOrEqual(arithmetic.sum(values), cgt::Game::Zero))
        best.wins.reset();
    return best;
}

/// The engine's move on the board that has the most.
Sum::Choice Sum::guess(const Work &work) const
{
    std::size_t board = 0;
    for (std::size_t other = 1; other < m_boards.size(); ++other)
        if (movesOn(other).size() > movesOn(board).size())
            board = other;
    const Moves moves = movesOn(board);
    if (moves.empty())
        return {{}, false};
    const std::optional<Move> move = EnginePlayer(effortFor(Level::Strong)).choose({m_boards[board]}, work).move;
    return {Turn{board, move && std::ranges::count(moves, *move) > 0 ? *move : moves.front()}};
}

} // namespace liberty::calc
