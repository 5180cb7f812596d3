#include "core/lesson/Situation.h"

#include "core/nogo/Solver.h"
#include "core/nopass/Advisor.h"
#include "core/nopass/Territory.h"
#include "core/placement/Analysis.h"

namespace liberty::lesson {
namespace {

Situation::Advice adviceInNoPassGo(const nopass::State &state, Colour mover, Situation::Patience patience,
                                   const Work &work)
{
    const std::uint64_t nodes = patience == Situation::Patience::Short ? 30'000 : 2'000'000;
    const nopass::Advice advice = advise(state, mover, work, {.searchNodes = nodes});
    if (!advice.position || !advice.position->isProved()) {
        work.budget.check();
        throw Interrupted(Interruption::TooLarge, translatable("lesson", "The engine cannot prove who wins here."));
    }
    return {advice.position->wins, advice.shouldResign ? std::nullopt : advice.best};
}

std::optional<Point> winningPoint(const placement::Survey &survey, Colour mover, const Work &work)
{
    if (survey.ruleset() == placement::Ruleset::NoGo) {
        cgt::Arithmetic arithmetic(work);
        return nogo::Solver(survey.asNoGo(), arithmetic).winningMove(mover);
    }
    const nogo::Report report = analyse(survey, {.moves = true}, work);
    if (report.interruption)
        throw Interrupted(*report.interruption);
    for (const nogo::MoveReport &move : report.moves)
        if (move.move.colour == mover && *move.wins)
            return move.move.point;
    return std::nullopt;
}

} // namespace

std::optional<placement::Ruleset> rulesetOf(Game game)
{
    switch (game) {
    case Game::NoGo: return placement::Ruleset::NoGo;
    case Game::Col: return placement::Ruleset::Col;
    case Game::Snort: return placement::Ruleset::Snort;
    case Game::Cram: return placement::Ruleset::Cram;
    case Game::NoPassGo:
    case Game::Go: break;
    }
    return std::nullopt;
}

Situation::Situation(Game game, const Position &position, Colour toMove)
    : m_game(game), m_position(position), m_toMove(toMove)
{
    if (const std::optional<placement::Ruleset> ruleset = rulesetOf(game))
        requireLegal(position, *ruleset);
    else
        m_withHistory.emplace(position);
}

std::optional<Objection> Situation::objection(Move move) const
{
    const auto objectionOf = [](const auto &refusal) {
        return refusal ? std::optional(Objection{refusal->explanation, refusal->stones}) : std::nullopt;
    };
    if (m_game == Game::Cram)
        return Objection{translatable("lesson", "Lessons show positions of Cram, but do not play its moves."), {}};
    return m_withHistory ? objectionOf(m_withHistory->refusal(move))
                         : objectionOf(placement::Survey(m_position, *rulesetOf(m_game)).refusal(move));
}

Points Situation::legalPoints(Colour colour) const
{
    return m_withHistory ? m_withHistory->legalPoints(colour)
                         : placement::Survey(m_position, *rulesetOf(m_game)).legalPoints(colour);
}

Situation Situation::after(Move move) const
{
    if (const std::optional<Objection> refused = objection(move))
        throw InputError(refused->explanation);
    Situation next = *this;
    if (m_withHistory)
        next.m_withHistory->play(move);
    next.m_position = m_withHistory ? next.m_withHistory->position() : m_position.with(move);
    next.m_toMove = opponent(move.colour);
    next.m_lastMove = move;
    ++next.m_movesPlayed;
    return next;
}

bool Situation::givesUpGroup(Move move) const
{
    if (m_game != Game::NoPassGo || !m_position.board().isGrid() || m_position.count(Cell::Hole) > 0)
        return false;
    const nopass::Territory territory(m_position);
    return territory.isSettled() && territory.fillsVitalEye(move);
}

Situation::Advice Situation::advice(const Work &work, Patience patience) const
{
    if (m_game == Game::Go)
        throw InputError(translatable("lesson", "Lessons do not say who wins ordinary Go."));
    if (m_withHistory)
        return adviceInNoPassGo(*m_withHistory, m_toMove, patience, work);
    const placement::Survey survey(m_position, *rulesetOf(m_game));
    if (const std::optional<Point> point = winningPoint(survey, m_toMove, work))
        return {true, point};
    // The loser holds out by leaving the winner as few moves as possible.
    const Points legal = survey.legalPoints(m_toMove);
    const auto best = std::ranges::min_element(legal, {}, [&](Point point) {
        return placement::Survey(m_position.with({m_toMove, point}), survey.ruleset())
            .legalPoints(opponent(m_toMove))
            .size();
    });
    return {false, legal.empty() ? std::nullopt : std::optional(*best)};
}

} // namespace liberty::lesson
