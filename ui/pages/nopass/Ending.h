#pragma once

#include "core/analysis/Answer.h"

namespace liberty::ui {

/// What is known of the no-pass position on show. The page owns it, and its panels and overlays read it.
struct Ending {
    explicit Ending(const Game &game)
        : count(game),
          toMove(game.toMove()),
          fault(game.rules().faultIn(game.position())),
          isOver(!fault && game.winner())
    {
    }

    nopass::Count count;
    Colour toMove;
    /// While a chain has no liberty, the count waits.
    std::optional<Refusal> fault;
    bool isOver;
    /// Who wins by the standard rules, whatever the count says.
    Answer answer;
    bool isCounting = false;
    Points pointedAt; ///< By a line of the ledger.
    /// While a class is guessing, how many values it has been shown: the eyes of two or more points, in the ledger's
    /// order.
    std::optional<int> revealed;

    const Position &position() const { return count.territory.position(); }
    /// Whether search has found the winner where the count is not to be trusted.
    bool isSolved() const { return answer.winsMovingFirst[toMove].has_value() && !count.isExact(); }
    std::optional<Point> provedWin() const
    {
        return isSolved() && answer.winningMove[toMove] ? answer.winningMove[toMove]->point : std::nullopt;
    }
    /// Where there is no proof, trial games choose a better move than the count of a board that is not settled.
    bool restsOnTrialGames() const
    {
        return answer.advice && !answer.winsMovingFirst[toMove] && !(count.total && count.territory.isSettled());
    }
    bool isTeachingBoard() const { return position().board().pointCount() <= nopass::largestTeachingBoard; }
    /// Its borders are not closed, so that the eyes are only a part of the lead.
    bool isOpenGame() const { return count.territory.isOpen() && !isTeachingBoard(); }
    /// Among the values of closed eyes, chances would read as more values.
    bool showsChances() const { return isOpenGame() && restsOnTrialGames() && !revealed; }

    /// In the order in which they are revealed.
    std::vector<std::size_t> eyesToGuess() const
    {
        std::vector<std::size_t> eyes;
        for (const nopass::Group &group : count.territory.groups())
            std::ranges::copy_if(group.eyes, std::back_inserter(eyes),
                                 [&](std::size_t eye) { return count.territory.eyes()[eye].points.size() > 1; });
        return eyes;
    }
    bool isHidden(std::size_t eye) const
    {
        if (!revealed)
            return false;
        const std::vector<std::size_t> eyes = eyesToGuess();
        const auto found = std::ranges::find(eyes, eye);
        return found != eyes.end() && found - eyes.begin() >= *revealed;
    }
};

} // namespace liberty::ui
