#include "core/play/Player.h"

namespace liberty {

Effort effortFor(Level level)
{
    switch (level) {
    case Level::Beginner: return {.playouts = 300, .solverReach = Effort::noSolver, .movesSeen = 3};
    case Level::Casual: return {.playouts = 300, .solverReach = 0, .movesSeen = 8};
    case Level::Club: return {.playouts = 300, .solverReach = 16, .movesSeen = 20};
    case Level::Strong: return {};
    case Level::Expert: break;
    }
    return {.time = Seconds(5), .solverReach = 34};
}

Advice EnginePlayer::choose(const Turn &turn, const Work &work) const
{
    const Game &game = turn.game;
    Effort effort = m_effort;
    effort.seed += game.moveNumber();
    effort.savesTime = true;
    const std::optional<Seconds> allowance = turn.clock.allowance(game.rules().movesLeft(game));
    effort.time = std::min(effort.time, allowance.value_or(effort.time));
    effort.solverReach = effort.likelyReach();
    Work solving{work.store, work.budget.within(effort.time)};
    if (turn.isWinProved && m_effort.solverReach != Effort::noSolver) {
        effort.playouts = std::min<std::uint64_t>(effort.playouts, 500);
        effort.solverReach = std::numeric_limits<int>::max();
        solving.budget = allowance ? work.budget.within(std::max(*allowance, turn.clock.left() / 4)) : work.budget;
    }
    return deliberate(game, effort, *game.rules().solver(game, solving, m_solving), work.budget);
}

void EnginePlayer::ponder(const Game &game, const Work &work) const
{
    constexpr Seconds longest{20};
    Effort effort = m_effort;
    effort.time = longest;
    effort.solverReach = Effort::noSolver;
    deliberate(game, effort, *game.rules().solver(game, work, m_solving), work.budget);
}

} // namespace liberty
