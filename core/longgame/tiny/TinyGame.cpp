#include "core/longgame/tiny/TinyGame.h"

#include "core/board/Captures.h"

#include <algorithm>
#include <functional>
#include <sstream>

namespace liberty::longgame::tiny {

std::string nameOf(const Board &board, Turn turn)
{
    return turn ? board.nameOf(*turn) : "pass";
}

Turns readTurns(const Board &board, std::string_view text)
{
    Turns turns;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
        const auto point = std::ranges::find(board.points(), word, std::bind_front(&Board::nameOf, &board));
        if (point == board.points().end() && word != "-")
            throw InputError(translatable("tiny", "Move %1 is neither a point of this board nor - for a pass."),
                             turns.size() + 1);
        turns.push_back(word == "-" ? Turn() : *point);
    }
    return turns;
}

std::string toText(const Board &board, const Turns &turns)
{
    std::string text;
    for (const Turn &turn : turns)
        text += (text.empty() ? "" : " ") + (turn ? board.nameOf(*turn) : "-");
    return text;
}

TinyGame::TinyGame(const Board &board, Rules rules, const Turns &turns) : m_rules(rules), m_positions{Position(board)}
{
    for (const Turn &turn : turns)
        play(turn);
}

bool TinyGame::isOver() const
{
    return m_turns.size() >= 2 && !m_turns.back() && !m_turns[m_turns.size() - 2];
}

int TinyGame::stones() const
{
    return static_cast<int>(std::ranges::count_if(m_turns, &Turn::has_value));
}

int TinyGame::length() const
{
    return m_rules.ko == Superko::Positional ? stones() : static_cast<int>(m_turns.size());
}

std::optional<Message> TinyGame::refusal(Turn turn) const
{
    if (isOver())
        return translatable("tiny", "The game is over: both players have passed.");
    if (!turn)
        return std::nullopt;
    const std::string name = board().nameOf(*turn);
    if (position()[*turn] != Cell::Empty)
        return Message(translatable("tiny", "%1 is occupied."), name);
    const Placement placement = placeWithCaptures(position(), {toMove(), *turn});
    if (!placement.selfCaptured.empty() && !m_rules.allowsSuicide)
        return Message(translatable("tiny", "%1 would be suicide."), name);
    for (std::size_t move = 0; move < m_positions.size(); ++move) {
        if (m_positions[move] != placement.position)
            continue;
        if (m_rules.ko == Superko::Positional)
            return Message(translatable("tiny", "%1 would repeat the position after move %2."), name, move);
        if (colourAfter(move) != toMove())
            return Message(translatable("tiny", "%1 would repeat the position after move %2, again with %3 to move."),
                           name, move, playerName(colourAfter(move)));
    }
    return std::nullopt;
}

void TinyGame::play(Turn turn)
{
    if (const std::optional<Message> reason = refusal(turn))
        throw InputError(translatable("tiny", "Move %1: %2"), m_turns.size() + 1, *reason);
    Position next = turn ? placeWithCaptures(position(), {toMove(), *turn}).position : position();
    m_positionsUsed += std::ranges::find(m_positions, next) == m_positions.end();
    m_positions.push_back(std::move(next));
    m_turns.push_back(turn);
}

void TinyGame::truncate(std::size_t turns)
{
    while (m_turns.size() > turns) {
        m_positionsUsed -= std::ranges::count(m_positions, position()) == 1;
        m_positions.pop_back();
        m_turns.pop_back();
    }
}

} // namespace liberty::longgame::tiny
