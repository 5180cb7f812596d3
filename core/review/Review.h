#pragma once

#include "core/play/Advice.h"
#include "core/record/Follower.h"

#include <nlohmann/json_fwd.hpp>

#include <map>

namespace liberty::review {

/// What is known of one turn.
struct Assessment {
    Forecast forecast;
    double lead = 0; ///< Black's, always an estimate.
    std::optional<Move> best;
    Seconds thought{};

    static Assessment of(const Advice &advice);
    /// A proof beats any estimate, and a longer thought a shorter one.
    bool isBetterThan(const Assessment &other) const;
};

/// A hash of the rules, the positions so far and the player to move. It is stored in files, so it never changes.
enum class TurnKey : std::uint64_t {};

/// All that is known of the turns of a document. What an edit has changed has another key, so nothing goes stale.
class Assessments {
public:
    const Assessment *find(TurnKey key) const;
    /// It replaces only a worse one.
    void add(TurnKey key, const Assessment &assessment);

private:
    std::map<TurnKey, Assessment> m_known;
};

/// A node of a line of play.
struct Turn {
    record::NodeId node{};
    TurnKey key{};
    int moveNumber = 0; ///< Of the moves before it.
    Colour mover = Colour::Black;
    std::optional<Move> played; ///< What the line goes on with, unless it ends or has an edit here.
};
using Line = std::vector<Turn>;

/// A longer line is reviewed only so far.
constexpr int longestLine = 2000;

/// The nodes lead down from the root.
Line lineOf(const record::GameFile &file, std::span<const record::NodeId> nodes);

/// A move between two assessed turns.
struct JudgedMove {
    std::size_t index = 0; ///< Of the turn at which it was played.
    int number = 0;
    Move move;
    Assessment before;
    Assessment after;
    /// It threw a win away, or its loss stands out in this game.
    bool isMistake = false;

    /// In the mover's chances, from 0 to 1.
    double loss() const;
    /// In spare moves.
    double leadLost() const;
    /// It turned a proved win into a proved loss.
    bool throwsWinAway() const;
};

/// What the assessments say of a line.
struct Review {
    Review() = default;
    Review(Line turns, const Assessments &known);

    Line line;
    std::vector<std::optional<Assessment>> assessments; ///< One for each turn.
    std::vector<JudgedMove> moves;

    std::vector<JudgedMove> mistakes() const;
    /// The first turn of the stretch at the end in which one player is proved to win.
    std::optional<std::size_t> decidedFrom() const;
    /// The move that led to that turn, if its player had a proved win before it.
    std::optional<JudgedMove> losingMove() const;
    /// The fields of docs/command-line.md.
    nlohmann::json json(const Rules &rules, const Board &board) const;
};

} // namespace liberty::review
