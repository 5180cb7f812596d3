#include "core/lesson/Replay.h"

#include "core/rules/GoRules.h"

namespace liberty::lesson {

Replay::Replay(const Page &page)
{
    if (const std::optional<Excerpt> &excerpt = page.excerpt) {
        const longgame::Recipe &recipe = longgame::recipeNamed(excerpt->construction);
        const Board board = recipe.board(excerpt->board.rows(), excerpt->board.columns());
        if (recipe.needsPreparation(board))
            throw InputError(translatable("lesson", "On this board %1 takes too long to prepare for a lesson."),
                             recipe.name);
        m_game.emplace(recipe, board);
        m_firstMove = m_game->readMove(excerpt->firstMove);
        const int wanted = excerpt->length.value_or(maxLength);
        const longgame::Integer left =
            recipe.hasLaps()
                ? longgame::Integer(m_game->turnsAfter(m_firstMove, std::min(wanted, maxMovesOfLaps)).size())
                : m_game->end() - m_firstMove;
        m_length = left < wanted ? static_cast<int>(left.get_si()) : wanted;
        return;
    }
    if (page.earlierMoves.size() + page.moves.size() > maxPageMoves)
        throw InputError(translatable("lesson", "A page may have up to %1 moves."), maxPageMoves);
    m_line.emplace_back(*page.game, page.board.value(), page.toMove, page.options);
    for (const Move &move : page.earlierMoves)
        m_line.front().play(move);
    for (const Move &move : page.moves)
        m_line.push_back(m_line.back().after(move));
}

Frame Replay::frame(int index) const
{
    if (!m_game) {
        const Game &game = m_line[index];
        Frame frame{game, game.lastMove(), {}};
        if (const std::optional<Move> &move = game.lastMove())
            frame.caption = game.describe(*move);
        return frame;
    }
    const longgame::Moment moment = m_game->at(m_game->after(m_firstMove, index));
    Frame frame{Game(goRules(), moment.position, moment.toMove()), {}, {}};
    const std::string number = moment.inLap ? std::to_string(moment.inLap->move) : longgame::withCommas(moment.move);
    if (!moment.last) {
        frame.caption = translatable("lesson", "The empty board.");
    } else if (moment.last->point) {
        frame.lastMove = moment.last;
        frame.caption =
            Message(translatable("lesson", "Move %1: %2 plays %3. %4."), number, playerName(moment.last->colour),
                    m_game->board().nameOf(*moment.last->point), moment.briefStageName());
    } else {
        frame.caption = Message(translatable("lesson", "Move %1: %2 passes. %3."), number,
                                playerName(moment.last->colour), moment.briefStageName());
    }
    return frame;
}

Moves Replay::firstStones(int count) const
{
    Moves stones;
    for (const Move &turn : m_game.value().turnsAfter(m_firstMove, 2 * count))
        if (turn.point && std::ssize(stones) < count)
            stones.push_back(turn);
    return stones;
}

} // namespace liberty::lesson
