#include "core/longgame/tiny/SymmetricGame.h"

#include "core/longgame/tiny/Annealing.h"
#include "core/longgame/tiny/Walk.h"

#include <algorithm>

namespace liberty::longgame::tiny {
namespace {

/// The game graph without the empty board, in which a position and its copy in the other colours are one node.
/// Node 0 is that of the first stone. An arc back to it leads to one more node instead, so that a path through all the
/// nodes is a cycle.
class FoldedGraph {
public:
    using State = GameGraph::State;

    explicit FoldedGraph(const GameGraph &graph) : m_graph(graph), m_nodeOf(graph.stateCount())
    {
        for (State state = 1; state < graph.stateCount(); ++state)
            if (state < swapped(state)) {
                m_nodeOf[state] = m_nodeOf[swapped(state)] = static_cast<int>(m_states.size());
                m_states.push_back(state);
            }
        m_nodeOf[first()] = m_nodeOf[swapped(first())] = cycleLength();
    }

    int cycleLength() const { return static_cast<int>(m_states.size()); }

    std::vector<Annealing::Node> nodes() const
    {
        std::vector<Annealing::Node> nodes;
        for (int node = 0; node <= cycleLength(); ++node)
            nodes.push_back({.rival = node});
        for (int node = 0; node < cycleLength(); ++node)
            for (const GameGraph::Arc &arc : m_graph.arcsFrom(m_states[node]))
                if (arc.to != 0)
                    nodes[node].successors.push_back(m_nodeOf[arc.to]);
        return nodes;
    }

    /// Twice round a cycle through all nodes. Nothing if the first round ends in the colours in which it began.
    std::optional<Walk> unfold(const std::vector<int> &cycle) const
    {
        std::vector<State> round{first()};
        for (const int node : std::span(cycle).subspan(1))
            round.push_back(std::ranges::find(m_graph.arcsFrom(round.back()), node, [&](const GameGraph::Arc &arc) {
                                return m_nodeOf[arc.to];
                            })->to);
        if (round.back() == first())
            return std::nullopt;
        round.pop_back();
        Walk walk(m_graph);
        for (const State state : round)
            walk.goTo(state);
        for (const State state : round)
            walk.goTo(swapped(state));
        return walk;
    }

private:
    State first() const { return m_states.front(); }
    State swapped(State state) const { return m_graph.stateOf(m_graph.positionOf(state).withColoursSwapped()); }

    const GameGraph &m_graph;
    std::vector<int> m_nodeOf;
    std::vector<State> m_states; ///< One for each node.
};

} // namespace

LongestGame findSymmetricGame(const GameGraph &graph, const Budget &budget, SearchEffort effort)
{
    const Board &board = graph.board();
    if (!board.isGrid() || std::min(board.rows(), board.columns()) > 1 || board.pointCount() < 3 ||
        graph.stateCount() != graph.positionCount())
        throw InputError(translatable("tiny", "A symmetric game is sought on one row of three points or more, with "
                                              "passes and positional superko."));
    const FoldedGraph folded(graph);
    std::mt19937 random(effort.seed);
    Meter meter(budget);
    Annealing search(folded.nodes());
    while (!effort.isLimited || meter.nodes() < 10'000'000) {
        search.run(folded.cycleLength(), random, meter);
        if (std::ssize(search.longestPath()) <= folded.cycleLength())
            continue;
        if (const std::optional<Walk> walk = folded.unfold(search.longestPath()))
            return {walk->length(), walk->turns(), graph.positionCount() - 1};
        search = Annealing(folded.nodes());
    }
    throw Interrupted(Interruption::TooLarge, translatable("tiny", "The search has found no symmetric game."));
}

} // namespace liberty::longgame::tiny
