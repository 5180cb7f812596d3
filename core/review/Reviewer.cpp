#include "core/review/Reviewer.h"

#include "core/play/Deliberation.h"
#include "core/rules/Evaluator.h"

namespace liberty::review {
namespace {

/// A move that leads to a proved win is a proof by itself.
bool playedMoveWins(const Game &game, const Line &line, std::size_t index, const Assessments &known)
{
    const Turn &turn = line[index];
    if (index + 1 == line.size() || !turn.played || line[index + 1].mover == turn.mover || !game.isLegal(*turn.played))
        return false;
    const Assessment *next = known.find(line[index + 1].key);
    return next && next->forecast.isProved() && next->forecast.favourite() == turn.mover;
}

/// The lead of the one that leads by more, for that player.
double greaterLead(Colour colour, double one, double other)
{
    return colour == Colour::Black ? std::max(one, other) : std::min(one, other);
}

/// With the spare moves of the winner, as a trial game plays them.
Assessment ofFinishedGame(const Game &game, Colour winner)
{
    const std::unique_ptr<Evaluator> evaluator = game.rules().evaluator(game, 0);
    Evaluator::Played played = evaluator->nonePlayed();
    return {Proved{winner},
            greaterLead(winner, evaluator->finish(game.toMove(), played), winner == Colour::Black ? 0.5 : -0.5)};
}

/// The best move may lead by more than the one that was played.
Assessment ofWinningMove(const Game &game, const Move &move, double leadAfter, Effort effort, const Work &work)
{
    effort.playouts = 200;
    effort.solverReach = Effort::noSolver;
    const Advice advice = deliberate(game, effort, *game.rules().solver(game, work, {}), work.budget.aside());
    return {Proved{move.colour}, greaterLead(move.colour, advice.lead, leadAfter), move};
}

} // namespace

std::vector<Pass> sharpeningPasses(const Line &line)
{
    const Seconds first = std::min(Seconds(0.04), Seconds(5) / static_cast<double>(line.size()));
    return {{first, Seconds(0.2)}, {Seconds(0.25), Seconds(3)}, {Seconds(1.5), Seconds(20)}};
}

void assess(const record::GameFile &file, const Line &line, const Pass &pass, Assessments &known, const Work &work,
            const std::function<void(TurnKey, const Assessment &)> &publish)
{
    constexpr int mostFailures = 2;
    const Rules &rules = *file.rules;
    record::Follower follower = followerOf(file, rules);
    Effort effort{.time = pass.time, .kept = std::make_shared<KeptSearch>()};
    int failures = 0;
    for (std::size_t index = line.size(); index-- > 0;) {
        work.budget.setSteps(line.size() - 1 - index, line.size());
        const Turn &turn = line[index];
        follower.goTo(file.record, turn.node, work.budget);
        Game game = follower.game();
        game.setToMove(turn.mover);
        const Assessment *earlier = known.find(turn.key);
        if (earlier && earlier->forecast.isExact())
            failures = 0;
        if ((earlier && earlier->forecast.isExact()) || rules.faultIn(game.position()))
            continue;

        Assessment assessment;
        if (const std::optional<Colour> winner = game.winner()) {
            assessment = ofFinishedGame(game, *winner);
        } else if (playedMoveWins(game, line, index, known)) {
            assessment = ofWinningMove(game, *turn.played, known.find(line[index + 1].key)->lead, effort, work);
        } else {
            const bool triesProof = failures < mostFailures && rules.searchSize(game) <= Effort::reachOfAnalysis;
            if (!triesProof && earlier && earlier->thought >= pass.time)
                continue;
            effort.solverReach = triesProof ? Effort::reachOfAnalysis : Effort::noSolver;
            const Work solving{work.store, work.budget.aside().within(pass.proofTime)};
            assessment =
                Assessment::of(deliberate(game, effort, *rules.solver(game, solving, {}), work.budget.aside()));
            failures = assessment.forecast.isExact() ? 0 : failures + (triesProof ? 1 : 0);
            assessment.thought = pass.time;
        }
        work.budget.check();
        known.add(turn.key, assessment);
        if (publish)
            publish(turn.key, assessment);
    }
}

} // namespace liberty::review
