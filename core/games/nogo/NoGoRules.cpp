#include "core/games/nogo/NoGoRules.h"

#include "core/games/nogo/Valuer.h"
#include "core/games/nogo/network/LearnedEvaluator.h"
#include "core/games/nogo/solver/Checkpoint.h"
#include "core/rules/Captures.h"
#include "core/rules/Game.h"
#include "core/rules/GoRules.h"
#include "core/rules/Solver.h"

#include <absl/cleanup/cleanup.h>

namespace liberty {
namespace {

Moves movesAt(Colour colour, const Points &points)
{
    Moves moves;
    for (const Point point : points)
        moves.push_back({colour, point});
    return moves;
}

class NoGoSolver : public Solver {
public:
    NoGoSolver(const Game &game, const Work &work, SolverOptions options)
        : Solver(work.budget), m_survey(noGoRules(), game.position()), m_arithmetic(work), m_options(std::move(options))
    {
    }

    std::optional<Move> winningMove(Colour first, const Moves &order) override
    {
        if (!m_options.asksOnce)
            return Solver::winningMove(first, order);
        nogo::solver::Proof proof(m_survey, first, m_arithmetic.work(), {.seed = m_options.seed});
        if (const auto &checkpoints = m_options.checkpoints)
            proof.keep(ledgerIn(*checkpoints, nogo::solver::Ledger::nameOf(m_survey.position(), first)),
                       {checkpoints->interval,
                        [&](const nogo::solver::Ledger &ledger) { checkpoints->save(toCheckpoint(ledger)); }});
        const absl::Cleanup noting = [&] { m_losingMoves = movesAt(first, proof.losingMoves()); };
        const std::optional<Point> point = proof.winningMove();
        return point ? std::optional(Move{first, point}) : std::nullopt;
    }

    bool wins(const Move &move) override { return search().wins(move.stone()); }

private:
    static nogo::solver::Ledger ledgerIn(const SolverOptions::Checkpoints &checkpoints, const std::string &question)
    try {
        return checkpoints.saved ? nogo::solver::readCheckpoint(*checkpoints.saved, question)
                                 : nogo::solver::Ledger{question};
    } catch (const InputError &error) {
        throw InputError(translatable("command", "Cannot go on from %1. %2"), checkpoints.name, error.message());
    }

    Moves orderedMoves(Colour first) override { return movesAt(first, search().orderedMoves({{}, first})); }

    nogo::Solver &search()
    {
        if (!m_search)
            m_search.emplace(m_survey, m_arithmetic, nogo::solver::Tuning{.seed = m_options.seed});
        return *m_search;
    }

    Survey m_survey;
    cgt::Arithmetic m_arithmetic;
    SolverOptions m_options;
    std::optional<nogo::Solver> m_search;
};

class NoGo : public ShortRules {
public:
    NoGo()
        : ShortRules({"nogo", "NoGo", translatable("rules", "NoGo"),
                      translatable("rules", "No move may leave a chain of either colour without a liberty.")})
    {
    }

    bool countsLiberties() const override { return true; }
    bool solvesBeforeValuing() const override { return true; }

    bool canStartAt(const Position &position, const Chains &chains, Stone stone) const override
    {
        bool breathes = false;
        for (const Point neighbour : position.board().neighbours(stone.point)) {
            const Chain *chain = chains.at(neighbour);
            if (!chain)
                breathes |= position[neighbour] == Cell::Empty;
            else if (chain->colour == stone.colour)
                breathes |= chain->liberties.size() > 1;
            else if (chain->liberties.size() == 1)
                return false;
        }
        return breathes;
    }

    /// Playable points are tied if they touch, or are liberties of one mortal chain.
    std::vector<Points> partsOf(const Survey &survey) const override
    {
        std::vector<Points> parts;
        ByPoint<bool> seen(survey.board().pointCount());
        std::vector<bool> followed(survey.chains().size());
        const auto add = [&](Point point, Points &part) {
            if (survey.isPlayable(point) && !seen[point]) {
                seen[point] = true;
                part.push_back(point);
            }
        };
        for (const Point start : survey.board().points()) {
            Points part;
            add(start, part);
            for (std::size_t next = 0; next < part.size(); ++next)
                for (const Point neighbour : survey.board().neighbours(part[next])) {
                    add(neighbour, part);
                    const int chain = survey.chains().indexAt(neighbour);
                    if (chain < 0 || followed[chain])
                        continue;
                    followed[chain] = true;
                    if (!survey.isImmortal(survey.chains()[chain]))
                        for (const Point liberty : survey.chains()[chain].liberties)
                            add(liberty, part);
                }
            std::ranges::sort(part);
            if (!part.empty())
                parts.push_back(std::move(part));
        }
        return parts;
    }

    cgt::Game valueOfPart(const Survey &survey, const Points &part, const std::optional<Move> &move,
                          cgt::Arithmetic &arithmetic) const override
    {
        nogo::Valuer valuer(arithmetic);
        return move ? valuer.valueAfter(nogo::LibertyGraph(survey, part), move->stone())
                    : valuer.valueOfPart(survey, part);
    }

    std::unique_ptr<Solver> solver(const Game &game, const Work &work, const SolverOptions &options) const override
    {
        return std::make_unique<NoGoSolver>(game, work, options);
    }

    std::unique_ptr<Evaluator> evaluator(const Game &game, std::uint64_t seed) const override
    {
        return nogo::network::makeEvaluator(Survey(*this, game.position()), seed);
    }

protected:
    std::optional<Refusal> flawIn(const Position &position) const override { return missingLiberty(position); }

    std::optional<Refusal> objection(const Game &game, const Move &move) const override
    {
        const Changes changes = withCaptures(game.position(), move.stone());
        const Points stones = removedStones(changes);
        const Refusal::Cause cause = isSuicide(changes) ? Refusal::Cause::Suicide : Refusal::Cause::Capture;
        if (!stones.empty())
            return Refusal{cause,
                           {translatable("nogo", "%1 may not play at %2: it is the last liberty of %3's chain at %4."),
                            playerName(move.colour), game.nameOf(move),
                            playerName(colourOf(game.position()[stones.front()])), game.board().nameOf(stones.front())},
                           stones};
        if (isSuicide(changes))
            return Refusal{cause,
                           {translatable("nogo", "%1 may not play at %2: the stone would have no liberty."),
                            playerName(move.colour), game.nameOf(move)}};
        return std::nullopt;
    }
};

} // namespace

const ShortRules &noGoRules()
{
    static const NoGo rules;
    return rules;
}

} // namespace liberty
