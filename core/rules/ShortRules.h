#pragma once

#include "core/board/Chains.h"
#include "core/cgt/Arithmetic.h"
#include "core/rules/Rules.h"

namespace liberty {

class Survey;

/// Parts up to this size are valued in a few milliseconds.
constexpr int smallPartSize = 10;
/// Rough sizes of the largest part that get an answer within a minute. They guide the user, and limit nothing.
constexpr int usualValueReach = 16;
constexpr int usualOutcomeReach = 25;

/// Throws Interrupted if a part of this size does not fit a set of points.
void requireInReach(int partSize);

/// A game in which no position comes twice. Its board falls into independent parts, whose values add.
class ShortRules : public Rules {
public:
    using Rules::Rules;

    const ShortRules *asShort() const final { return this; }
    /// The points in parts that are not small.
    int searchSize(const Game &game) const final;
    int movesLeft(const Game &game) const final;

    /// Whether chains need liberties. Only then do moves act from afar, and only then can a tie be slack.
    virtual bool countsLiberties() const { return false; }
    /// Whether the winner comes so much cheaper than the value that it is worth finding first.
    virtual bool solvesBeforeValuing() const { return false; }
    /// Whether a position has the same value with its rows and columns exchanged.
    virtual bool isIsotropic() const { return true; }

    /// Whether some legal move of that colour can be entered from that point.
    virtual bool canStartAt(const Position &position, const Chains &chains, Stone start) const = 0;
    /// See Survey::parts(). All else in the survey is ready.
    virtual std::vector<Points> partsOf(const Survey &survey) const = 0;
    /// The value of a part, with Black as Left, or of what a legal move in it leaves. Values are kept in the store for
    /// later jobs. Throws Interrupted.
    virtual cgt::Game valueOfPart(const Survey &survey, const Points &part, const std::optional<Move> &move,
                                  cgt::Arithmetic &arithmetic) const = 0;
};

} // namespace liberty
