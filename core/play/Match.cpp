#include "core/play/Match.h"

#include <absl/cleanup/cleanup.h>

namespace liberty {

std::optional<Result> Result::of(const Game &game)
{
    if (const std::optional<Colour> victor = game.victor())
        return Result{victor, Cause::Goal, game.rules().describeVictory(*victor)};
    if (const std::optional<Colour> winner = game.winner())
        return Result{winner};
    return game.isGoingRound() ? std::optional(Result{{}, Cause::Repetition}) : std::nullopt;
}

std::string Result::code() const
{
    constexpr std::array<std::string_view, 5> endings{"", "", "R", "T", "F"};
    if (!winner)
        return "0";
    return fmt::format("{}+{}", winner == Colour::Black ? 'B' : 'W', endings[static_cast<std::size_t>(cause)]);
}

Message Result::explanation() const
{
    const Phrase loser = playerName(opponent(winner.value_or(Colour::Black)));
    switch (cause) {
    case Cause::Repetition: return translatable("match", "The same turn has come three times, and the game is drawn.");
    case Cause::Goal: return *detail;
    case Cause::NoMove: return {translatable("match", "%1 has no legal move left."), loser};
    case Cause::Resignation: return {translatable("match", "%1 resigns."), loser};
    case Cause::Time: return {translatable("match", "%1 has run out of time."), loser};
    case Cause::Forfeit: break;
    }
    return {translatable("match", "%1 forfeits. %2"), loser, *detail};
}

Advice Match::consult(const Player &player, const Work &work) const
{
    const Turn turn{m_game, isWinProved(), m_clocks[m_game.toMove()]};
    player.prepare(turn, work.budget);
    return player.choose(turn, work);
}

void Match::note(const Advice &advice)
{
    // With bowls a position does not tell who wins, and a game that is over has nothing to keep.
    if (!advice.forecast.isProved() || m_game.options().returnsPrisoners || m_game.victor())
        return;
    const Colour loser = opponent(advice.forecast.favourite());
    m_lost[loser].push_back(loser == m_game.toMove() ? m_game.position() : m_game.after(*advice.move).position());
}

Advice Match::advance(const Work &work)
{
    const Colour mover = m_game.toMove();
    const Turn turn{m_game, isWinProved(), m_clocks[mover]};
    m_players[mover]->prepare(turn, work.budget);
    const Seconds start = work.budget.elapsed();
    const absl::Cleanup charging = [&] {
        const Seconds spent = work.budget.elapsed() - start;
        m_clocks[mover].chargeMove(spent);
        TimeUsed &used = m_timeUsed[mover];
        used = {used.total + spent, std::max(used.longest, spent), used.moves + 1};
    };
    Advice advice = m_players[mover]->choose(turn, work);
    note(advice);
    if (advice.move)
        m_game.play(*advice.move);
    return advice;
}

Result Match::playOut(const Work &work)
{
    while (!Result::of(m_game)) {
        work.budget.check();
        const Colour mover = m_game.toMove();
        std::optional<Result> result;
        try {
            if (!advance(work).move)
                result = {opponent(mover), Result::Cause::Resignation};
        } catch (const Forfeit &forfeit) {
            result = {opponent(mover), Result::Cause::Forfeit, forfeit.message()};
        }
        if (m_clocks[mover].hasRunOut())
            return {opponent(mover), Result::Cause::Time};
        if (result)
            return *result;
    }
    return *Result::of(m_game);
}

bool Match::isWinProved() const
{
    const Colour other = opponent(m_game.toMove());
    const auto isOneMoveOn = [&](const Position &before, Colour mover, const Position &after) {
        if (before.board() != after.board() || std::abs(before.count(Cell::Empty) - after.count(Cell::Empty)) > 2)
            return false;
        const Game game(m_game.rules(), before, mover, {.allowsSuicide = m_game.options().allowsSuicide});
        return std::ranges::any_of(game.legalMoves(mover),
                                   [&](const Move &move) { return game.after(move).position() == after; });
    };
    return std::ranges::any_of(m_lost[other], [&](const Position &lost) {
        return isOneMoveOn(lost, other, m_game.position()) || isOneMoveOn(m_game.position(), m_game.toMove(), lost);
    });
}

} // namespace liberty
