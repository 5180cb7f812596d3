#pragma once

#include "core/analysis/Answer.h"
#include "ui/board/Overlay.h"

#include <memory>

namespace liberty::ui {

/// Each asks this whenever it is painted. Null while there is nothing to show.
using AnswerSource = std::function<const Answer *()>;

/// The few that the estimate prefers, the best first. A proof leaves the winning move, or none.
std::vector<Candidate> bestMovesOf(const Answer &answer);

/// Those moves with their chances, and each one's line under the pointer. It has a legend while `mayShow`.
std::unique_ptr<Overlay> makeCandidatesOverlay(AnswerSource answer, std::function<bool()> mayShow);
/// Who will take each point.
std::unique_ptr<Overlay> makeOwnershipOverlay(AnswerSource answer);

} // namespace liberty::ui
