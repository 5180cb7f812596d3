#include "core/longgame/tiny/TinyGame.h"

#include "core/games/nopass/NoPassRules.h"
#include "core/rules/GoRules.h"

#include <algorithm>
#include <functional>
#include <sstream>

namespace liberty::longgame::tiny {

std::optional<TinyRules> TinyRules::of(const Rules *game, const RuleOptions &options)
{
    const TinyRules rules{options.ko, options.allowsSuicide, game == &goRules()};
    return game == &rules.game() && options == rules.options() ? std::optional(rules) : std::nullopt;
}

const Rules &TinyRules::game() const
{
    return allowsPass ? goRules() : noPassRules();
}

std::string nameOf(const Board &board, Turn turn)
{
    return turn ? board.nameOf(*turn) : "pass";
}

Turns readTurns(const Board &board, std::string_view text)
{
    Turns turns;
    std::istringstream words{std::string(text)};
    for (std::string word; words >> word;) {
        const Turn point = board.pointNamed(word);
        if (!point && word != "-")
            throw InputError(translatable("tiny", "Move %1 is neither a point of this board nor - for a pass."),
                             turns.size() + 1);
        turns.push_back(point);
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

TinyGame::TinyGame(const Board &board, TinyRules rules, const Turns &turns)
    : m_rules(rules),
      m_game(rules.game(), Position(board), Colour::Black, rules.options()),
      m_positions{Position(board)}
{
    for (const Turn &turn : turns)
        play(turn);
}

bool TinyGame::isOver() const
{
    if (!m_rules.allowsPass)
        return m_game.legalMoves(toMove()).empty();
    return m_turns.size() >= 2 && !m_turns.back() && !m_turns[m_turns.size() - 2];
}

int TinyGame::stones() const
{
    return static_cast<int>(std::ranges::count_if(m_turns, &Turn::has_value));
}

int TinyGame::length() const
{
    return m_rules.countsPasses() ? static_cast<int>(m_turns.size()) : stones();
}

std::optional<Message> TinyGame::refusal(Turn turn) const
{
    if (m_rules.allowsPass && isOver())
        return translatable("tiny", "The game is over: both players have passed.");
    const std::optional<Refusal> refused = m_game.refusal({toMove(), turn});
    return refused ? std::optional(refused->explanation) : std::nullopt;
}

void TinyGame::play(Turn turn)
{
    if (const std::optional<Message> reason = refusal(turn))
        throw InputError(translatable("tiny", "Move %1: %2"), m_turns.size() + 1, *reason);
    m_game.play({toMove(), turn});
    const bool isNew =
        turn && (m_rules.ko == Superko::Positional || std::ranges::count(m_positions, m_game.position()) == 0);
    m_positionsUsed.push_back(positionsUsed() + (isNew ? 1 : 0));
    m_positions.push_back(m_game.position());
    m_turns.push_back(turn);
}

void TinyGame::truncate(std::size_t turns)
{
    while (m_turns.size() > turns) {
        m_positionsUsed.pop_back();
        m_positions.pop_back();
        m_turns.pop_back();
        m_game.undo();
    }
}

} // namespace liberty::longgame::tiny
