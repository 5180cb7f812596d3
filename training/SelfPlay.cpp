#include "training/SelfPlay.h"

#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/Solver.h"
#include "core/games/nogo/network/LearnedEvaluator.h"
#include "core/rules/Game.h"
#include "core/rules/SearchGraph.h"

#include <cmath>

namespace liberty::training {
namespace {

using Random = std::mt19937_64;
using Branch = SearchGraph::Branch;

int between(int lowest, int highest, Random &random)
{
    return std::uniform_int_distribution(lowest, highest)(random);
}

bool happens(double chance, Random &random)
{
    return std::bernoulli_distribution(chance)(random);
}

/// Mostly 9x9, and now and then a small, narrow or large board, or one with holes.
Position emptyBoard(int maxPoints, Random &random)
{
    const Board board = happens(0.62, random)   ? Board(9, 9)
                        : happens(0.15, random) ? Board(between(1, 3, random), between(5, 24, random))
                        : happens(0.9, random)  ? Board(between(4, 9, random), between(4, 10, random))
                                                : Board(between(11, 13, random), between(11, 13, random));
    if (board.pointCount() > maxPoints)
        return emptyBoard(maxPoints, random);
    Position position(board);
    if (happens(0.12, random))
        for (int holes = between(1, 1 + board.pointCount() / 7, random); holes > 0; --holes)
            position.set(Point{between(0, board.pointCount() - 1, random)}, Cell::Hole);
    return position;
}

/// A few random stones, and sometimes many: people bring positions that good play would never reach.
Game opening(int maxPoints, Random &random)
{
    Game game(noGoRules(), emptyBoard(maxPoints, random));
    const int points = game.board().pointCount();
    const bool isLopsided = happens(0.06, random);
    for (int stones = between(0, happens(0.2, random) ? points / 2 : points / 12, random); stones > 0; --stones) {
        const Colour colour = isLopsided && happens(0.3, random) ? Colour::Black : game.toMove();
        if (const Move move{colour, Point{between(0, points - 1, random)}}; game.isLegal(move))
            game.play(move);
    }
    return game;
}

/// The policy, improved by what the search has found. Its old logits fade a little, so that it stays open to news.
float improvedLogit(const Branch &branch)
{
    return 0.8F * std::log(branch.share) + 25 * SearchGraph::worthOf(branch.chance, branch.lead);
}

/// Gumbel search with sequential halving (Danihelka and others, 2022), or a mere draw from the policy.
/// Returns the move to play.
int chooseMove(SearchGraph &graph, Evaluator &evaluator, bool searches, Random &random)
{
    struct Round {
        std::size_t moves;
        int visits;
    };
    std::vector<float> noise(evaluator.moveCount());
    std::ranges::generate(noise, [&] { return std::extreme_value_distribution<float>()(random); });
    std::vector<Branch> best = graph.branches();
    const auto keepBest = [&](std::size_t count, const auto &logitOf) {
        std::ranges::sort(best, std::greater(),
                          [&](const Branch &branch) { return logitOf(branch) + noise[branch.move]; });
        best.resize(std::min(count, best.size()));
    };
    const int depth = best.size() > 12 && best.size() < 34 ? 2 : 1; // Here games are decided.
    if (!searches) {
        keepBest(1, [](const Branch &branch) { return 1.8F * std::log(branch.share); });
        return best.front().move;
    }
    keepBest(12, [](const Branch &branch) { return 0.8F * std::log(branch.share); });
    for (const Round round : {Round{6, 1}, Round{3, 2}, Round{2, 3}, Round{1, 3}}) {
        for (const Branch &branch : best)
            for (int visit = 0; visit < depth * round.visits; ++visit)
                graph.grow(evaluator, 1, branch.move);
        const std::vector<Branch> all = graph.branches();
        for (Branch &branch : best)
            branch = *std::ranges::find(all, branch.move, &Branch::move);
        keepBest(round.moves, improvedLogit);
        for (float &each : noise) // Less of it than the paper has: the games are better, and still differ.
            each *= 0.8F;
    }
    return best.front().move;
}

Sample sampleOf(const Game &game, const std::vector<Branch> &branches)
{
    Sample sample{game.position(), game.toMove(), ByPoint<float>(game.board().pointCount())};
    const float highest = improvedLogit(std::ranges::max(branches, {}, improvedLogit));
    float total = 0;
    float tried = 0;
    for (const Branch &branch : branches) {
        const float weight = std::exp(std::max(improvedLogit(branch) - highest, -30.0F));
        sample.policy[Point{branch.move}] = weight;
        total += weight;
        if (branch.visits > 0) {
            tried += weight;
            sample.chance += weight * branch.chance;
            sample.lead += weight * branch.lead;
        }
    }
    for (const Branch &branch : branches)
        sample.policy[Point{branch.move}] /= total;
    sample.chance /= tried;
    sample.lead /= tried;
    return sample;
}

/// Gives the samples that are in the solver's quick reach their exact results, and returns the first of them.
std::size_t solveEnding(std::vector<Sample> &samples, const Moves &moves, const Work &work)
{
    constexpr int quickSize = 19;
    std::size_t first = samples.size();
    while (first > 0 && noGoRules().searchSize(Game(noGoRules(), samples[first - 1].position)) <= quickSize)
        --first;
    if (first == samples.size())
        return first;
    const Survey survey(noGoRules(), samples[first].position);
    cgt::Arithmetic arithmetic(work);
    nogo::Solver solver(survey, arithmetic);
    nogo::solver::Line line{{}, samples[first].mover};
    for (std::size_t index = first; index < samples.size(); ++index) {
        samples[index].chance = *solver.moverWins(line, nogo::solver::PositionSearch::Deadline::max()) ? 1 : 0;
        line = line.after(*moves[index].point);
    }
    return first;
}

/// The winner's spare moves, each the one that leaves the most others.
int useSpareMoves(Game &game, Colour winner)
{
    int count = 0;
    for (Moves moves; !(moves = game.legalMoves(winner)).empty(); ++count)
        game.play(std::ranges::max(moves, {}, [&](const Move &move) {
            return Survey(noGoRules(), game.position().with(move.stone())).legalPoints(winner).size();
        }));
    return count;
}

} // namespace

std::vector<Sample> playGame(const Parameters &parameters, int maxPoints, Random &random, const Work &work)
{
    Game game = opening(maxPoints, random);
    SearchGraph graph(work.budget.memory());
    std::vector<Sample> samples;
    Moves moves;
    for (Survey survey(noGoRules(), game.position()); !survey.legalPoints(game.toMove()).empty();
         survey = Survey(noGoRules(), game.position())) {
        const std::unique_ptr<Evaluator> evaluator = nogo::network::makeEvaluator(survey, random(), parameters);
        graph.setRoot(*evaluator, game.toMove());
        // The opening costs the most and teaches the least, and what the network lacks most is more games.
        const bool searches = graph.branches().size() < 45 || happens(0.2, random);
        moves.push_back({game.toMove(), Point{chooseMove(graph, *evaluator, searches, random)}});
        samples.push_back(searches ? sampleOf(game, graph.branches()) : Sample{game.position(), game.toMove()});
        game.play(moves.back());
    }
    const std::size_t firstSolved = solveEnding(samples, moves, work);

    // Each target is a mean of what the searches found from there on, the nearest weighing most: TD(lambda).
    constexpr float lambda = 0.72F;
    const auto isUnsearched = [](const Sample &sample) { return sample.policy == ByPoint<float>(); };
    float chance = 1;
    float lead = 0.5F + static_cast<float>(useSpareMoves(game, opponent(game.toMove())));
    const auto end = std::make_shared<const Position>(game.position());
    for (std::size_t index = samples.size(); index-- > 0;) {
        Sample &sample = samples[index];
        const float weight = isUnsearched(sample) ? 1 : lambda;
        sample.chance = index >= firstSolved ? sample.chance : std::lerp(sample.chance, chance, weight);
        sample.lead = std::lerp(sample.lead, lead, weight);
        sample.end = end;
        chance = 1 - sample.chance;
        lead = -sample.lead;
    }
    std::erase_if(samples, isUnsearched);
    return samples;
}

} // namespace liberty::training
