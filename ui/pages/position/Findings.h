#pragma once

#include "core/analysis/Answer.h"
#include "core/rules/ShortRules.h"
#include "core/rules/Survey.h"

namespace liberty::ui {

/// All that is known of the position on the board. The page replaces it whole when the position changes,
/// so the overlays and panels that read it can never show the answer for another.
struct Findings {
    /// Its rules must be those of a short game.
    explicit Findings(Game shown);

    Game game;
    Survey survey;
    /// Why the position is illegal. While it is, the analysis waits.
    std::optional<Refusal> fault;
    Answer answer;

    Colour toMove() const { return game.toMove(); }
    bool countsLiberties() const { return survey.rules().countsLiberties(); }
    bool isWorking() const { return !fault && !answer.interruption && answer.stage != Answer::Stage::Finished; }
    /// Where all parts are small, the exact answer comes sooner than a guess would.
    bool needsEstimate() const { return survey.largestPartSize() > smallPartSize; }
};

} // namespace liberty::ui
