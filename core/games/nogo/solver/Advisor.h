#pragma once

#include "core/rules/SearchGraph.h"
#include "core/rules/Survey.h"
#include "core/work/Budget.h"

#include <map>

namespace liberty::nogo::solver {

/// Asks the opponent's tree search which moves to try near the root, where a wrong one costs a whole subtree.
/// For one thread. It gives a position the same advice each time, so all threads agree.
class Advisor {
public:
    /// For each legal point, what to add to its score: 0 for the favourite, and less for the others.
    using Advice = std::map<Point, float>;

    explicit Advisor(Budget budget) : m_budget(std::move(budget)) {}

    /// The mover must have a legal move. It thinks longer, the more points both may take. May throw Interrupted.
    const Advice &adviceOn(const Position &position, Colour mover, int contestedPoints);

private:
    std::vector<SearchGraph::Branch> think(const Position &position, Colour mover, int playouts) const;

    Budget m_budget;
    /// A search that has paused comes back by the same positions.
    std::map<std::pair<Colour, std::string>, Advice> m_given;
};

} // namespace liberty::nogo::solver
