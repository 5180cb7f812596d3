#pragma once

#include "core/rules/Rules.h"

#include <functional>

#include <absl/container/flat_hash_map.h>

namespace liberty {

/// Rules, a position, the player to move and the history that the rules need. Every question is asked of one.
/// A step costs what it changes, not the size of the board, and can be taken back.
class Game {
public:
    /// Nothing is checked: see Rules::faultIn().
    Game(const Rules &rules, Position start, Colour toMove = Colour::Black, RuleOptions options = {});

    const Rules &rules() const { return *m_rules; }
    const RuleOptions &options() const { return m_options; }
    /// The moves so far stay as they were judged and counted.
    void setOptions(const RuleOptions &options) { m_options = options; }
    const Position &position() const { return m_position; }
    const Board &board() const { return m_position.board(); }
    Colour toMove() const { return m_now.toMove; }
    /// The history stays.
    void setToMove(Colour colour) { m_now.toMove = colour; }
    /// Nothing at the start, and after an edit.
    const std::optional<Move> &lastMove() const { return m_now.lastMove; }
    /// The moves and passes so far.
    int moveNumber() const { return m_now.moveNumber; }
    std::string nameOf(const Move &move) const { return m_rules->nameOf(move, board()); }
    /// "Black plays C2."
    Message describe(const Move &move) const;

    std::optional<Refusal> refusal(const Move &move) const { return m_rules->refusal(*this, move); }
    bool isLegal(const Move &move) const { return m_rules->isLegal(*this, move); }
    /// Without the pass.
    Moves legalMoves(Colour colour) const;
    /// Who has reached the game's own goal. Then no move is legal.
    std::optional<Colour> victor() const { return m_now.victor; }
    /// The victor, or the opponent of a player who is to move and cannot.
    std::optional<Colour> winner() const;
    /// In a game that can cycle: whether this turn has come for the third time.
    bool isGoingRound() const;
    /// In the player's bowl. Always 0 without prisoner return.
    int prisonersOf(Colour colour) const { return m_options.bowls[colour] + m_now.prisoners[colour]; }
    /// Those that a game needs which starts here.
    RuleOptions optionsFromHere() const;

    /// Throws InputError with the refusal.
    void play(const Move &move);
    Game after(const Move &move) const;
    /// A step as a record has it, legal or not: a move, or else an edit.
    void follow(const std::optional<Move> &move, const Changes &changes, Colour toMove);
    /// From here on, earlier positions may come again. An edit does this by itself.
    void startHistory() { m_now.historyStart = static_cast<int>(m_past.size()); }
    bool canUndo() const { return !m_past.empty(); }
    void undo();

    /// The number of the move after which the position that `changes` lead to first stood, if superko forbids it.
    std::optional<int> repeatedMove(const Changes &changes, Colour nextToMove) const;
    /// Whether an earlier position that counts for superko passes the test. They are tried from the latest back.
    bool hasBeen(const std::function<bool(const Position &)> &test) const;
    /// The positions that count for superko, the present one last.
    std::vector<Position> history() const;
    /// Of one step, roughly.
    static constexpr std::size_t bytesPerStep = 208;

private:
    struct Moment {
        Colour toMove = Colour::Black;
        std::optional<Move> lastMove;
        int moveNumber = 0;
        int historyStart = 0;
        std::optional<Colour> victor;
        ByColour<int> prisoners; ///< Taken, less handed back.
        std::uint64_t hash = 0;
    };
    struct Past {
        Moment moment;
        Changes back; ///< From the next position to this one.
    };

    std::uint64_t hashAfter(const Changes &changes) const;
    void countPrisoners(const Move &move, const Changes &back);

    const Rules *m_rules;
    RuleOptions m_options;
    Position m_position;
    Moment m_now;
    std::vector<Past> m_past;
    /// How often each hash stands in the past. A match is confirmed on whole positions.
    absl::flat_hash_map<std::uint64_t, int> m_pastHashes;
};

} // namespace liberty
