#pragma once

#include "core/cgt/Copier.h"
#include "core/cgt/Summary.h"
#include "core/games/nopass/Count.h"
#include "core/play/Deliberation.h"
#include "core/rules/Regions.h"

#include <nlohmann/json_fwd.hpp>

namespace liberty {

/// What to find out. Those that a game does not have are passed over.
struct Topics {
    bool estimate = false;   ///< Who is ahead, and the best moves: a guess at once, which a proof may replace.
    bool winner = false;     ///< Whether the player to move wins, and by which move.
    bool outcome = false;    ///< The same for both players.
    bool survey = false;     ///< In a short game: its chains, legal points, regions and parts, for the JSON.
    bool value = false;      ///< In a short game. It brings the outcome, and the values of the parts.
    bool moves = false;      ///< With the value: the same after each move.
    bool gist = false;       ///< With the value, if its form is large: what can be said of it in short.
    bool regionSums = false; ///< With the value: the whole beside its regions.
    bool ledger = false;     ///< In a game of eye filling: the count.
    bool ownership = false;  ///< A guess at who will take each point.
};

struct Question {
    Game game; ///< Its position must be legal.
    Topics topics;
    Effort effort; ///< For the estimate.
    SolverOptions solving;
    nopass::CountRequest counting;
};

struct MoveReport {
    Move move;
    std::optional<bool> wins;
    std::optional<cgt::Value> value; ///< Of the whole board after the move.
};

/// The whole beside its regions, each cut out in one way.
struct RegionSum {
    std::vector<std::optional<cgt::Value>> regions;
    std::optional<cgt::Value> sum;
    std::optional<cgt::Outcome> differenceOutcome; ///< Previous means that the regions add.
    std::optional<cgt::Value> difference;          ///< The whole less the sum.
};

/// What is known of a game so far. `advice`, `count` and `ownership` say themselves how far they can be trusted. All
/// the rest is proved, and what is missing has not been computed.
struct Answer {
    /// What is being worked on.
    enum class Stage { Estimate, Ledger, SmallParts, Outcome, WinningMoves, Value, Regions, MoveValues, Finished };

    std::shared_ptr<const Question> question;
    Stage stage = Stage::Estimate;
    /// Why the work ended in that stage.
    std::optional<Interrupted> interruption;

    std::optional<Advice> advice;
    std::optional<nopass::Count> count;
    std::optional<ByPoint<float>> ownership; ///< From 1 for Black to -1 for White. Always an estimate.

    ByColour<std::optional<bool>> winsMovingFirst;
    ByColour<bool> drawsMovingFirst;           ///< Then that player neither wins nor loses.
    ByColour<std::optional<Move>> winningMove; ///< If the solver found one.
    Moves losingMoves;                         ///< Of the player to move: those that the solver met on its way.

    std::vector<std::optional<cgt::Value>> parts; ///< In the order of the survey's parts.
    std::optional<cgt::Summary> summary;
    std::uint64_t formSize = 0;
    std::optional<cgt::Gist> gist;
    std::vector<MoveReport> moves; ///< Black's and then White's, in reading order.
    RegionSum bare;
    RegionSum walled;
    std::optional<Verdict> verdict; ///< Never for fewer than two regions.

    std::optional<cgt::Outcome> outcome() const;
    /// For the player to move: the proof if there is one, and else the estimate.
    std::optional<Forecast> forecast() const;
    /// Black's spare moves less White's: the mover's stop if the value is known, and else the estimate.
    std::optional<double> lead() const;
    /// The fields of docs/command-line.md for the topics that were asked.
    nlohmann::json json() const;
    /// Moves the values to `copier`'s store.
    void copyValues(cgt::Copier &copier);
};

/// The fields of Answer::json(), all null: for a question that could not be put.
nlohmann::json unansweredJson(const Topics &topics);

} // namespace liberty
