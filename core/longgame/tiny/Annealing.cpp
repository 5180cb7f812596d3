#include "core/longgame/tiny/Annealing.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace liberty::longgame::tiny {
namespace {

constexpr int stepsPerTick = 64;

} // namespace

Annealing::Annealing(std::vector<Node> nodes)
    : m_nodes(std::move(nodes)),
      m_predecessors(m_nodes.size(), none),
      m_isOnPath(m_nodes.size()),
      m_fatigue(m_nodes.size())
{
}

void Annealing::run(int enough, std::mt19937 &random, Meter &meter)
{
    for (auto ticks = std::min<std::size_t>(10 * m_nodes.size(), 16'000); ticks > 0 && std::ssize(m_longest) <= enough;
         --ticks) {
        meter.tick();
        cool();
        for (int steps = 0; steps < stepsPerTick; ++steps)
            step(random);
    }
}

void Annealing::cool()
{
    // The coolings take 1, 2, 1, 4, 1, 2, 1, 8, ... times as long as the first: nobody knows how slow is best.
    const std::uint64_t steps = 200 * m_nodes.size() << std::countr_zero(m_heatings);
    m_coldness += stepsPerTick / static_cast<double>(steps);
    if (m_coldness > 1) {
        m_coldness = 0;
        ++m_heatings;
    }
}

void Annealing::step(std::mt19937 &random)
{
    // A step that costs c is taken with the chance e^-c.
    const double nodeCost = 1.5 + 7.5 * m_coldness;
    const double cycleCost = 7 + 4 * m_coldness;
    const int end = m_path.back();
    m_fatigue[end] += 0.05;
    const auto isTaken = [&](double cost, int newEnd) {
        cost += m_fatigue[newEnd] - m_fatigue[end];
        return cost <= 0 || static_cast<double>(random()) < std::exp(-cost) * std::mt19937::max();
    };

    const std::vector<int> &successors = m_nodes[end].successors;
    const std::size_t choice = std::uint64_t{random()} * (successors.size() + 1) >> 32;
    const int node = choice < successors.size() ? successors[choice] : end;
    if (node == 0)
        return;
    if (node == end) {
        if (isTaken(nodeCost, m_predecessors[end]))
            retreat();
    } else if (m_predecessors[node] == none) {
        if (m_predecessors[m_nodes[node].rival] == none && isTaken(-nodeCost, node))
            joinEndTo(node);
    } else if (isTaken(m_isOnPath[node] ? cycleCost : -cycleCost, m_predecessors[node])) {
        joinEndTo(node);
    }
}

void Annealing::retreat()
{
    m_predecessors[m_path.back()] = none;
    m_isOnPath[m_path.back()] = false;
    m_path.pop_back();
}

void Annealing::joinEndTo(int node)
{
    const int newEnd = std::exchange(m_predecessors[node], m_path.back());
    if (m_isOnPath[node]) {
        for (; m_path.back() != newEnd; m_path.pop_back())
            m_isOnPath[m_path.back()] = false;
        return;
    }
    const auto before = std::ssize(m_path);
    for (int at = newEnd == none ? node : newEnd; !m_isOnPath[node]; at = m_predecessors[at]) {
        m_path.push_back(at);
        m_isOnPath[at] = true;
    }
    std::reverse(m_path.begin() + before, m_path.end());
    if (m_path.size() > m_longest.size())
        m_longest = m_path;
}

} // namespace liberty::longgame::tiny
