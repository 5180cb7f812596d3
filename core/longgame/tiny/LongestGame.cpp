#include "core/longgame/tiny/LongestGame.h"

#include "core/longgame/tiny/Annealing.h"
#include "core/longgame/tiny/Bounds.h"
#include "core/longgame/tiny/ExhaustiveSearch.h"
#include "core/longgame/tiny/FlowBound.h"
#include "core/longgame/tiny/RandomSearch.h"

#include <bit>

namespace liberty::longgame::tiny {
namespace {

int boundWithoutSearch(const GameGraph &graph)
{
    // Two stones at most lead to a position, and one pass at most is played in it, the last position aside.
    if (graph.rules().countsPasses())
        return 3 * graph.positionCount();
    if (graph.rules().ko == Superko::Situational)
        return graph.stateCount() - 1;
    const int allPositions = graph.positionCount() - 1;
    if (!isCompleteGraph(graph.board()))
        return allPositions;
    return std::min(allPositions, static_cast<int>(completeGraphMaxStones(graph.board().pointCount()).get_si()));
}

std::vector<Annealing::Node> nodesOf(const GameGraph &graph)
{
    std::vector<Annealing::Node> nodes;
    for (GameGraph::State state = 0; state < graph.stateCount(); ++state) {
        nodes.push_back({.rival = graph.rivalOf(state)});
        for (const GameGraph::Arc &arc : graph.arcsFrom(state))
            nodes.back().successors.push_back(arc.to);
    }
    return nodes;
}

Walk walkAlong(const GameGraph &graph, std::span<const GameGraph::State> path)
{
    Walk walk(graph);
    for (const GameGraph::State state : path.subspan(1))
        walk.goTo(state);
    return walk;
}

/// 1, 2, 1, 4, 1, 2, 1, 8, ...: many short tries find games, and ever longer ones finish proofs.
std::uint64_t scaleOf(std::uint64_t round)
{
    return std::uint64_t{1} << std::countr_zero(round);
}

} // namespace

LongestGame findLongestGame(const GameGraph &graph, const Budget &budget, SearchEffort effort,
                            const std::function<void(const LongestGame &)> &publish)
{
    // On a small graph the search remembers its failures, so more work stands a good chance of a proof.
    const std::uint64_t nodeLimit = graph.stateCount() <= maxStatesInSet ? 15'000'000 : 1'000'000;
    std::mt19937 random(effort.seed);
    Meter meter(budget);
    BestGame best;
    best.offer(Walk(graph));
    int upperBound = boundWithoutSearch(graph);
    LongestGame result{best.length, best.turns, upperBound};
    const auto report = [&] {
        if (result.length == best.length && result.upperBound == upperBound)
            return;
        result = {best.length, best.turns, upperBound};
        if (publish)
            publish(result);
    };

    std::optional<Interrupted> interruption = attempt([&] {
        std::optional<ExhaustiveSearch> exhaustive;
        if (graph.stateCount() <= ExhaustiveSearch::maxStates)
            upperBound = std::min(upperBound, exhaustive.emplace(graph, meter).upperBound());
        std::optional<Annealing> annealing;
        if (!graph.rules().countsPasses()) // It knows nothing of the states that passes use up.
            annealing.emplace(nodesOf(graph));
        std::optional<FlowBound> flow;
        std::uint64_t flowNodes = 0; // Its turns can be long, so it waits while it has had half of the work.
        for (std::uint64_t round = 1; best.length < upperBound; ++round) {
            if (effort.isLimited && meter.nodes() > nodeLimit)
                return;
            searchAtRandom(graph, best, random, meter);
            if (annealing) {
                annealing->run(upperBound, random, meter);
                best.offer(walkAlong(graph, annealing->longestPath()));
                report();
            }
            if (const std::uint64_t before = meter.nodes();
                annealing && best.length < upperBound && 2 * flowNodes < before) {
                upperBound = std::min(upperBound, (flow ? *flow : flow.emplace(graph, meter)).tighten());
                flowNodes += meter.nodes() - before;
            }
            // A high target prunes hardest, and the lowest one settles the matter.
            for (const int target : {upperBound, (best.length + upperBound + 1) / 2, best.length + 1})
                if (exhaustive && target > best.length && target <= upperBound &&
                    exhaustive->find(target, 1000 * scaleOf(round), best, random) ==
                        ExhaustiveSearch::Outcome::Impossible)
                    upperBound = target - 1;
            report();
        }
    });
    report();
    result.interruption = std::move(interruption);
    return result;
}

std::uint64_t countGamesOfLength(const GameGraph &graph, int length, const Budget &budget)
{
    if (graph.stateCount() > ExhaustiveSearch::maxStates)
        throw Interrupted(Interruption::TooLarge,
                          translatable("tiny", "Counting the longest games of this board is out of reach."));
    Meter meter(budget);
    return ExhaustiveSearch(graph, meter).count(length);
}

} // namespace liberty::longgame::tiny
