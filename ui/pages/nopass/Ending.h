#pragma once

#include "core/analysis/Answer.h"

namespace liberty::ui {

/// What is known of the position on show, in no-pass Go or a relative. The page owns it, and its panels and overlays
/// read it.
struct Ending {
    /// For `dead`, see nopass::Territory.
    explicit Ending(const Game &shown, std::optional<Points> dead = {})
        : game(shown),
          isCounted(game.rules().isCounted(game.position())),
          count(isCounted ? nopass::Count(game, std::move(dead))
                          : nopass::Count(Game(game.rules(), Position(game.board())))),
          toMove(game.toMove()),
          fault(game.rules().faultIn(game.position())),
          isOver(!fault && game.winner())
    {
    }

    Game game;
    /// Eye filling will decide. Otherwise the count is that of an empty board.
    bool isCounted;
    nopass::Count count;
    Colour toMove;
    /// While a chain has no liberty, the count waits.
    std::optional<Refusal> fault;
    bool isOver;
    /// Who wins, whatever the count says.
    Answer answer;
    bool isCounting = false;
    Points pointedAt; ///< By a line of the ledger.
    /// While a class is guessing, how many values it has been shown: the eyes of two or more points, in the ledger's
    /// order.
    std::optional<int> revealed;

    const Position &position() const { return game.position(); }
    /// Whether search has found the winner where the count is not to be trusted.
    bool isSolved() const { return answer.winsMovingFirst[toMove].has_value() && !count.isExact(); }
    std::optional<Move> provedWin() const { return isSolved() ? answer.winningMove[toMove] : std::nullopt; }
    bool isDrawn() const { return answer.drawsMovingFirst[toMove]; }
    /// Where there is no proof, trial games choose a better move than the count of a board that is not settled.
    bool restsOnTrialGames() const
    {
        const bool isByTheCount = count.total && count.territory.isSettled();
        return answer.advice && !answer.winsMovingFirst[toMove] && !isDrawn() && !isByTheCount;
    }
    bool isTeachingBoard() const { return position().board().pointCount() <= nopass::largestTeachingBoard; }
    /// Its borders are not closed, so that the eyes are only a part of the lead.
    bool isOpenGame() const { return !isCounted || (count.territory.isOpen() && !isTeachingBoard()); }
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
