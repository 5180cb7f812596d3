#include "core/longgame/tiny/RandomSearch.h"

#include <algorithm>

namespace liberty::longgame::tiny {
namespace {

/// The arcs from the end of the walk, the most promising last.
std::vector<const GameGraph::Arc *> rankedArcs(const Walk &walk, std::mt19937 &random)
{
    std::vector<const GameGraph::Arc *> arcs;
    for (const GameGraph::Arc &arc : walk.graph().arcsFrom(walk.state()))
        if (walk.isFree(arc.to))
            arcs.push_back(&arc);
    std::ranges::shuffle(arcs, random);
    std::ranges::stable_sort(arcs, std::greater(), [&](const auto *arc) { return walk.freeNeighbours(arc->to); });
    return arcs;
}

} // namespace

void searchAtRandom(const GameGraph &graph, BestGame &best, std::mt19937 &random, Meter &meter)
{
    const int longestArc = graph.rules().countsPasses() ? 2 : 1;
    // Looking for what is within reach takes a pass over the graph, so on a large one it is done now and then.
    const int nodesPerLook = 1 + graph.stateCount() / 256;
    Walk walk(graph);
    std::vector<std::vector<const GameGraph::Arc *>> untried{rankedArcs(walk, random)};
    for (int nodes = 2000 + 4 * graph.stateCount(); nodes > 0;) {
        if (untried.back().empty()) {
            best.offer(walk);
            untried.pop_back();
            if (untried.empty())
                return;
            walk.pop();
            continue;
        }
        meter.tick();
        walk.push(*untried.back().back());
        untried.back().pop_back();
        if (--nodes % nodesPerLook == 0 && walk.length() + longestArc * std::ssize(walk.findReachable()) <= best.length)
            walk.pop();
        else
            untried.push_back(rankedArcs(walk, random));
    }
    best.offer(walk);
}

} // namespace liberty::longgame::tiny
