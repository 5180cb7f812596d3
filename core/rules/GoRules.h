#pragma once

#include "core/rules/Rules.h"

namespace liberty {

/// The chains that have no liberty, if there are any.
std::optional<Refusal> missingLiberty(const Position &position);

/// Captures, suicide and superko, as the game's options have them.
class CapturingRules : public Rules {
public:
    using Rules::Rules;

    Changes effectOf(const Position &position, const Move &move) const override;

protected:
    std::optional<Refusal> flawIn(const Position &position) const override { return missingLiberty(position); }
    std::optional<Refusal> objection(const Game &game, const Move &move) const override;
    /// For a move that is otherwise legal, and makes those changes.
    virtual std::optional<Refusal> repetition(const Game &game, const Move &move, const Changes &changes) const;
};

/// Ordinary Go. It stands for all rules that are not ours.
const Rules &goRules();

} // namespace liberty
