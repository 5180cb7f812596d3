#include "core/longgame/tiny/FlowBound.h"

#include <absl/container/flat_hash_map.h>

#include <algorithm>
#include <numeric>
#include <utility>

namespace liberty::longgame::tiny {
namespace {

std::vector<std::vector<GameGraph::State>> symmetriesOfTheStart(const GameGraph &graph)
{
    std::vector<std::vector<GameGraph::State>> symmetries = graph.symmetries();
    std::erase_if(symmetries, [](const auto &image) { return image[0] != 0; });
    return symmetries;
}

} // namespace

FlowBound::FlowBound(const GameGraph &graph, Meter &meter)
    : m_graph(graph),
      m_meter(meter),
      m_lease(meter.budget().memory()),
      m_symmetries(symmetriesOfTheStart(graph)),
      m_entries(graph.stateCount()),
      m_exits(graph.stateCount()),
      m_program(listEdges(), meter.budget()),
      m_flows(m_edges.size()),
      m_isReached(graph.stateCount())
{
    for (State state = 0; state < graph.stateCount(); ++state) {
        if (std::ranges::any_of(m_symmetries, [&](const auto &image) { return image[state] < state; }))
            continue;
        LinearProgram::Sum surplus;
        for (const int edge : m_exits[state])
            ++surplus[m_edges[edge].variable];
        addEntries(surplus, state, -1);
        m_program.require(surplus, state == 0 ? 1 : 0);

        LinearProgram::Sum entries;
        addEntries(entries, state, 1);
        if (const State rival = graph.rivalOf(state); rival != state)
            addEntries(entries, rival, 1);
        m_program.require(entries, 1);
    }
    m_lastingConstraints = m_program.constraintCount();
}

std::vector<int> FlowBound::listEdges()
{
    std::vector<int> gains;
    absl::flat_hash_map<std::tuple<State, State, int>, int> variables;
    for (State from = 0; from < m_graph.stateCount(); ++from) {
        m_meter.tick();
        m_lease.draw(m_graph.arcsFrom(from).size() * 3 * sizeof(Edge));
        for (const GameGraph::Arc &arc : m_graph.arcsFrom(from)) {
            if (arc.to == 0)
                continue;
            std::tuple least(from, arc.to, arc.length);
            for (const std::vector<State> &image : m_symmetries)
                least = std::min(least, {image[from], image[arc.to], arc.length});
            const auto [entry, isNew] = variables.try_emplace(least, gains.size());
            if (isNew)
                gains.push_back(0);
            gains[entry->second] += arc.length;
            m_exits[from].push_back(static_cast<int>(m_edges.size()));
            m_entries[arc.to].push_back(static_cast<int>(m_edges.size()));
            m_edges.push_back({from, arc.to, entry->second});
        }
    }
    return gains;
}

void FlowBound::addEntries(LinearProgram::Sum &sum, State state, int coefficient) const
{
    for (const int edge : m_entries[state])
        sum[m_edges[edge].variable] += coefficient;
}

int FlowBound::tighten()
{
    m_program.improve(30'000'000);
    const int bound = m_graph.emptyLength() + m_program.bound();
    m_program.dropIdle(m_lastingConstraints);
    addBrokenCuts();
    return bound;
}

void FlowBound::addBrokenCuts()
{
    constexpr double tolerance = 0.01;
    std::vector<double> entering(m_graph.stateCount());
    for (const Edge &edge : m_edges)
        entering[edge.to] += m_program.values()[edge.variable];
    std::vector<State> states(m_graph.stateCount());
    std::iota(states.begin(), states.end(), 0);
    std::ranges::stable_sort(states, std::greater(), [&](State state) { return entering[state]; });

    // A state that can be fed is in no set that starves a less hungry one, so from then on it serves as a source.
    std::vector<bool> isSource(m_graph.stateCount());
    isSource[0] = true;
    for (const State target : states) {
        if (isSource[target])
            continue;
        if (const std::vector<State> starved = starvedSet(target, entering[target] - tolerance, isSource);
            !starved.empty()) {
            LinearProgram::Sum shortfall;
            addEntries(shortfall, target, 1);
            for (const State state : starved)
                for (const int edge : m_entries[state])
                    if (!std::ranges::binary_search(starved, m_edges[edge].from))
                        --shortfall[m_edges[edge].variable];
            m_program.require(shortfall, 0);
        }
        for (const std::vector<State> &image : m_symmetries)
            isSource[image[target]] = true;
    }
}

/// Sends flow from the sources to the target, within the values of the program, along shortest paths. If that falls
/// short of the demand, it returns in order the states that could still pass flow on to the target. None is a source.
std::vector<FlowBound::State> FlowBound::starvedSet(State target, double demand, const std::vector<bool> &isSource)
{
    constexpr double negligible = 1e-4;
    struct Link {
        State state;
        int next;      ///< The index of the link that is one nearer to the target.
        int edge;      ///< Between the two.
        int direction; ///< -1 if flow is taken back.
        double room;   ///< On the whole way to the target.
    };
    std::vector<Link> links;
    std::vector<int> edgesWithFlow;
    std::vector<State> starved;
    while (demand > 0 && starved.empty()) {
        links = {{target, 0, 0, 0, demand}};
        m_isReached[target] = true;
        std::size_t last = 0;
        for (; last < links.size() && !isSource[links[last].state]; ++last) {
            if (last % 64 == 0)
                m_meter.tick();
            const auto follow = [&](State state, int edge, int direction, double room) {
                if (room > negligible && !std::exchange(m_isReached[state], true))
                    links.push_back({state, static_cast<int>(last), edge, direction, std::min(room, links[last].room)});
            };
            for (const int edge : m_entries[links[last].state])
                follow(m_edges[edge].from, edge, 1, m_program.values()[m_edges[edge].variable] - m_flows[edge]);
            for (const int edge : m_exits[links[last].state])
                follow(m_edges[edge].to, edge, -1, m_flows[edge]);
        }
        for (const Link &link : links)
            m_isReached[link.state] = false;
        if (last == links.size()) {
            std::ranges::transform(links, std::back_inserter(starved), &Link::state);
        } else {
            const double amount = links[last].room;
            demand -= amount;
            for (; last != 0; last = links[last].next)
                m_flows[edgesWithFlow.emplace_back(links[last].edge)] += links[last].direction * amount;
        }
    }
    for (const int edge : edgesWithFlow)
        m_flows[edge] = 0;
    std::ranges::sort(starved);
    return starved;
}

} // namespace liberty::longgame::tiny
