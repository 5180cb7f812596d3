#include "core/longgame/constructions/NumberedLine.h"

#include <algorithm>

namespace liberty::longgame {
namespace {

Colour colourOfMove(const Integer &move)
{
    return move % 2 == 1 ? Colour::Black : Colour::White;
}

} // namespace

NumberedLine::NumberedLine(std::unique_ptr<Construction> construction)
    : m_construction(std::move(construction)),
      m_length{m_construction->stoneCount(), moveOfStone(m_construction->stoneCount())}
{
}

Integer NumberedLine::moveOfStone(const Integer &stone) const
{
    return 2 * stone - m_construction->runsAfter(stone);
}

/// Each stone takes one or two moves. So a guess that is n moves too late is safe after going back n stones, and
/// one that is n moves early can go on n / 2 stones. That is never slower than bisection, and the guess is close.
Integer NumberedLine::stonesAt(const Integer &move) const
{
    Integer stones = move * m_length.stones / m_length.moves;
    if (const Integer late = moveOfStone(stones) - move; late > 0)
        stones = std::max<Integer>(stones - late, 0);
    Integer early;
    while ((early = move - moveOfStone(stones)) > 1)
        stones += early / 2;
    if (early == 1 && moveOfStone(stones + 1) == move)
        ++stones;
    return stones;
}

/// A pass belongs to the stage of the stone before it, and move 0 to the first stage.
std::vector<Stage> NumberedLine::stagesAfter(const Integer &stones) const
{
    std::vector<Stage> stages = m_construction->stagesOf(std::max<Integer>(stones, 1));
    for (Stage &stage : stages) {
        stage.first = stage.first == 1 ? 0 : moveOfStone(stage.first);
        stage.last = stage.last == m_length.stones ? m_length.moves : moveOfStone(stage.last + 1) - 1;
    }
    return stages;
}

Moment NumberedLine::at(const Integer &move) const
{
    const Integer stones = stonesAt(move);
    Moment moment{.move = move,
                  .stones = stones,
                  .position = m_construction->positionAfter(stones),
                  .stages = stagesAfter(stones),
                  .spelling = m_construction->spellingAfter(stones),
                  .anatomy = m_construction->anatomyAfter(stones)};
    if (move == 0)
        return moment;
    moment.last = Move{colourOfMove(move)};
    if (moveOfStone(stones) < move)
        return moment;
    moment.last->point = m_construction->stonesAfter(stones - 1, 1).front().point;
    const Position before = m_construction->positionAfter(stones - 1);
    std::ranges::copy_if(before.board().points(), std::back_inserter(moment.captured),
                         [&](Point point) { return isStone(before[point]) && !isStone(moment.position[point]); });
    return moment;
}

Position NumberedLine::positionAt(const Integer &move) const
{
    return m_construction->positionAfter(stonesAt(move));
}

std::vector<Stage> NumberedLine::stagesAt(const Integer &move, int) const
{
    return stagesAfter(stonesAt(move));
}

std::vector<Move> NumberedLine::turnsAfter(const Integer &move, int count) const
{
    const Integer before = stonesAt(move);
    const Integer last = after(move, count);
    const auto stoneCount = static_cast<int>(Integer(stonesAt(last) - before).get_si());
    const std::vector<Stone> stones = m_construction->stonesAfter(before, stoneCount);

    std::vector<Move> turns(Integer(last - move).get_ui());
    Colour colour = colourOfMove(move);
    auto next = stones.begin();
    for (Move &turn : turns) {
        turn.colour = colour = opponent(colour);
        if (next != stones.end() && next->colour == colour)
            turn.point = next++->point;
    }
    return turns;
}

std::vector<Landmark> NumberedLine::landmarks() const
{
    std::vector<Landmark> landmarks = m_construction->landmarks();
    for (Landmark &landmark : landmarks)
        landmark.at = moveOfStone(landmark.at);
    return landmarks;
}

Integer NumberedLine::after(const Integer &move, const Integer &moves) const
{
    return std::clamp<Integer>(move + moves, 0, m_length.moves);
}

Integer NumberedLine::readMove(std::string_view text) const
{
    const std::optional<Integer> move = readInteger(text);
    if (!move || *move > m_length.moves)
        refuseMove(text, m_length.moves);
    return *move;
}

} // namespace liberty::longgame
