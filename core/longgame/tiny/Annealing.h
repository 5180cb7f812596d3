#pragma once

#include "core/work/Budget.h"

#include <random>
#include <vector>

namespace liberty::longgame::tiny {

/// Looks for a long path from node 0 of a directed graph. It proves nothing.
///
/// It keeps a path and some loose cycles, and changes them only at the end of the path, which takes a step back or a
/// step along a random arc. That arc leads to an unused node, or into a cycle, which is opened and joins the path, or
/// into the path itself, whose end then comes loose as a cycle. Steps that lose a node or make a cycle grow rarer as
/// the search cools, and then it is heated anew.
class Annealing {
public:
    struct Node {
        std::vector<int> successors;
        int rival; ///< A path may not have both. The node itself, if it has none.
    };

    explicit Annealing(std::vector<Node> nodes);

    /// Goes on for a moment, or until the longest path has `enough` arcs.
    void run(int enough, std::mt19937 &random, Meter &meter);
    /// Its nodes, from 0.
    const std::vector<int> &longestPath() const { return m_longest; }

private:
    static constexpr int none = -1;

    void cool();
    void step(std::mt19937 &random);
    void retreat();
    void joinEndTo(int node);

    std::vector<Node> m_nodes;
    std::vector<int> m_predecessors; ///< None for an unused node.
    std::vector<char> m_isOnPath;
    /// It grows wherever the end stays, and drives it on. Else the end would rest in the first dead end.
    std::vector<double> m_fatigue;
    std::vector<int> m_path{0};
    std::vector<int> m_longest{0};
    std::uint64_t m_heatings = 1;
    double m_coldness = 0; ///< From 0 to 1.
};

} // namespace liberty::longgame::tiny
