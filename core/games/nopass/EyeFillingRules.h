#pragma once

#include "core/rules/GoRules.h"
#include "core/work/Budget.h"

namespace liberty {

/// A game with Go's captures and no pass. Where its count is exact, that names the winner, and a player with no safe
/// move resigns.
class EyeFillingRules : public CapturingRules {
public:
    using CapturingRules::CapturingRules;

    bool fillsEyes() const final { return true; }
    bool givesUp(const Game &game, const Move &move) const final;
    int searchSize(const Game &game) const override;
    std::unique_ptr<Solver> solver(const Game &game, const Work &work, const SolverOptions &options) const final;

protected:
    /// For everywhere else.
    virtual std::unique_ptr<Solver> search(const Game &game, const Budget &budget,
                                           const SolverOptions &options) const = 0;
};

} // namespace liberty
