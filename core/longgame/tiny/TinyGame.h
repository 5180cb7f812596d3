#pragma once

#include "core/rules/Game.h"

#include <optional>

namespace liberty::longgame::tiny {

/// The rules that can be chosen on a tiny board.
struct TinyRules {
    Superko ko = Superko::Positional;
    bool allowsSuicide = false;
    /// If not, this is no-pass Go: a game ends when the player to move has no legal stone.
    bool allowsPass = true;

    /// Nothing for games other than Go and no-pass Go.
    static std::optional<TinyRules> of(const Rules *game, const RuleOptions &options);
    const Rules &game() const;
    RuleOptions options() const { return {ko, allowsSuicide}; }
    /// Whether the length of a game is its moves with all passes, and not its stones.
    bool countsPasses() const { return allowsPass && ko == Superko::Situational; }
    bool operator==(const TinyRules &) const = default;
};

/// A stone on a point, or a pass. Black has the first turn, and the players alternate.
using Turn = std::optional<Point>;
using Turns = std::vector<Turn>;

/// The colour that plays after so many turns.
constexpr Colour colourAfter(std::size_t turns)
{
    return turns % 2 == 0 ? Colour::Black : Colour::White;
}

/// "A2" or "pass".
std::string nameOf(const Board &board, Turn turn);
/// Names of points, and "-" for a pass, with spaces between. Throws InputError.
Turns readTurns(const Board &board, std::string_view text);
std::string toText(const Board &board, const Turns &turns);

/// A game of Go from the empty board that is played turn by turn, with all its positions kept.
class TinyGame {
public:
    /// Throws InputError at the first turn that the rules refuse.
    TinyGame(const Board &board, TinyRules rules, const Turns &turns = {});

    const Board &board() const { return position().board(); }
    TinyRules rules() const { return m_rules; }
    const Turns &turns() const { return m_turns; }
    /// The empty board, and then one for each turn.
    const std::vector<Position> &positions() const { return m_positions; }
    const Position &position() const { return m_positions.back(); }
    Colour toMove() const { return colourAfter(m_turns.size()); }
    /// After two passes in a row or, without passes, when no stone can be played.
    bool isOver() const;

    int stones() const;
    /// Different positions so far, the empty board included.
    int positionsUsed() const { return m_positionsUsed.back(); }
    /// What records are measured in: see TinyRules::countsPasses().
    int length() const;

    /// Why the player to move may not do that, if so.
    std::optional<Message> refusal(Turn turn) const;
    /// Throws InputError with the refusal.
    void play(Turn turn);
    /// Takes turns back until so many are left.
    void truncate(std::size_t turns);

private:
    TinyRules m_rules;
    Game m_game;
    Turns m_turns;
    std::vector<Position> m_positions;
    std::vector<int> m_positionsUsed{1}; ///< Up to each of the positions.
};

} // namespace liberty::longgame::tiny
