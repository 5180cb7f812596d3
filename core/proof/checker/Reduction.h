#pragma once

#include "core/proof/checker/Graph.h"

#include <span>

namespace liberty::proof {

/// Lemma 2: takes the spare moves off the graph, and the parts that cancel, and returns the form of what is left.
/// A form lists the whole graph, so two graphs with one form are the same game but for their spare moves.
/// Each part is listed in whichever of the orders gives the least text.
std::string reduce(Graph &graph, std::span<const Layout::Order> orders);

inline std::string reduce(Graph &graph)
{
    return reduce(graph, graph.layout->orders);
}

} // namespace liberty::proof
