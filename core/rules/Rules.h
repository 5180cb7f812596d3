#pragma once

#include "core/board/Position.h"
#include "core/rules/Move.h"

namespace liberty {

class Evaluator;
class Game;
class ShortRules;
class Solver;
struct SolverOptions;
struct Work;

/// All that the rest of the product knows about a game. There is one object for each, which never changes.
class Rules {
public:
    /// How a move is entered.
    enum class Entry {
        Stone,  ///< One point.
        Domino, ///< Two adjacent points, in either order.
        Step,   ///< A stone, and then the adjacent point that it moves to.
    };
    struct Identity {
        std::string_view keyword; ///< On the command line, in lessons and in the calculator: "nogo".
        std::string_view sgfName; ///< The value of RU: the keyword with capitals. Ordinary Go has none.
        Phrase name;
        Phrase rule; ///< In a sentence.
        Entry entry = Entry::Stone;
        RuleOptions choices; ///< Those that are true here can be chosen.
    };

    explicit Rules(const Identity &identity) : m_identity(identity) {}
    Rules(const Rules &) = delete;
    Rules &operator=(const Rules &) = delete;
    virtual ~Rules() = default;

    std::string_view keyword() const { return m_identity.keyword; }
    std::string_view sgfName() const { return m_identity.sgfName; }
    Phrase name() const { return m_identity.name; }
    Phrase rule() const { return m_identity.rule; }
    Entry entry() const { return m_identity.entry; }
    const RuleOptions &choices() const { return m_identity.choices; }
    /// The options without those that this game does not have.
    RuleOptions honoured(RuleOptions options) const;
    /// "No-pass Go with suicide"
    Message nameWith(const RuleOptions &options) const;

    /// The move that is entered by these points, in this order.
    Move moveAt(Colour colour, Point first, std::optional<Point> second = {}) const;
    /// "C2", "A1-B1", "red:C2", "return", "swap" or "pass".
    std::string nameOf(const Move &move, const Board &board) const;
    /// The reverse, in either letter case. Nothing if the board has no such point.
    std::optional<Move> moveNamed(Colour colour, std::string_view name, const Board &board) const;
    /// Every move of the right shape, legal or not, in the reading order of their first points.
    Moves candidates(const Board &board, Colour colour, const RuleOptions &options = {}) const;

    std::optional<Refusal> faultIn(const Position &position) const;
    /// Throws InputError with the fault.
    void requireLegal(const Position &position) const;
    /// Either colour may be asked about, whoever is to move.
    std::optional<Refusal> refusal(const Game &game, const Move &move) const;
    /// The same without words, which some games can tell faster.
    virtual bool isLegal(const Game &game, const Move &move) const { return !refusal(game, move); }
    /// What a move does, legal or not. By default it puts stones on its points.
    virtual Changes effectOf(const Position &position, const Move &move) const;

    /// Who has reached the game's own goal by that move, which `back` would undo. With no move, who has it already.
    virtual std::optional<Colour> victorIn(const Position &, const std::optional<Move> &,
                                           const Changes & /*back*/) const
    {
        return std::nullopt;
    }
    /// How that player has won, in a sentence.
    virtual Message describeVictory(Colour victor) const;
    /// Those that make a victory plain to see.
    virtual Points winningStones(const Position &) const { return {}; }

    /// If so, nobody wins here. In all other games a player who cannot move loses.
    virtual bool allowsPass() const { return false; }
    virtual bool hasRedStones() const { return false; }
    /// Whether play can go on for ever, which is a draw.
    virtual bool canCycle() const { return false; }
    /// Whether the game can end in the filling of eyes.
    virtual bool fillsEyes() const { return false; }
    /// Whether it will from here, so that the no-pass count applies.
    virtual bool isCounted(const Position &) const { return fillsEyes(); }
    /// Whether a legal move counts as resigning.
    virtual bool givesUp(const Game &, const Move &) const { return false; }
    /// Null unless every game ends, and a position has a value whatever came before it.
    virtual const ShortRules *asShort() const { return nullptr; }

    /// Throws InputError if it is none.
    const ShortRules &requireShort() const;
    /// How many points a solver would have to search. It tells whether one is worth trying.
    virtual int searchSize(const Game &game) const;
    /// About how many more moves of the player to move will need thought. It divides a clock.
    virtual int movesLeft(const Game &game) const;
    /// Quick to make: the work starts with the first question. Throws InputError if nobody wins this game.
    virtual std::unique_ptr<Solver> solver(const Game &game, const Work &work, const SolverOptions &options) const;
    /// By default, one that plays random legal moves.
    virtual std::unique_ptr<Evaluator> evaluator(const Game &game, std::uint64_t seed) const;

protected:
    /// For a position with no stones but this game's.
    virtual std::optional<Refusal> flawIn(const Position &) const { return std::nullopt; }
    /// For a move of the right shape, whose points are on the board and, but for a step's, empty.
    virtual std::optional<Refusal> objection(const Game &game, const Move &move) const = 0;

private:
    std::optional<Refusal> refusalWithoutStone(const Game &game, const Move &move) const;

    Identity m_identity;
};

/// A list of games. The product's own is allGames().
struct Registry : std::vector<const Rules *> {
    using vector::vector;

    /// Null if there is none. Letter case does not matter.
    const Rules *withKeyword(std::string_view keyword) const;
    const Rules *withSgfName(std::string_view name) const;
    std::vector<std::string> keywords() const;
};

} // namespace liberty
