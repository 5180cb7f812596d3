#pragma once

#include "core/proof/checker/Graph.h"

#include <functional>
#include <limits>

namespace liberty::proof {

/// How good the move that led to this graph looks. It only orders moves.
int promiseOf(const Graph &after);

/// Finds who wins a small graph by trying the moves. It serves one thread.
class EndingSearch {
public:
    /// With the form that it holds, roughly.
    static constexpr std::size_t bytesPerSlot = 112;

    /// It remembers up to `slots` results. `tick` is called for each position that it searches, and may throw.
    EndingSearch(std::size_t slots, std::function<void()> tick) : m_slots(slots), m_tick(std::move(tick)) {}

    bool moverWins(Graph graph);

private:
    /// More spare moves never hurt, so two bounds hold all that is known of a form.
    struct Slot {
        std::string form;
        int mostThatLoses = std::numeric_limits<int>::min();
        int leastThatWins = std::numeric_limits<int>::max();
    };

    bool hasWinningMove(const Graph &graph);

    std::vector<Slot> m_slots;
    std::function<void()> m_tick;
};

} // namespace liberty::proof
