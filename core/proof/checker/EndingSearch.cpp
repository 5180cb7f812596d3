#include "core/proof/checker/EndingSearch.h"

#include "core/proof/checker/Reduction.h"

#include <algorithm>

namespace liberty::proof {

int promiseOf(const Graph &after)
{
    Set besideOne = 0;
    Set besideTwo = 0;
    forEachIn(after.points(), [&](int point) {
        besideTwo |= besideOne & after.layout->neighbours[point];
        besideOne |= after.layout->neighbours[point];
    });
    const auto worth = [&](const Player &player) {
        const Set nearlyLost = player.needy & ~besideTwo & ~player.liberties();
        return 8 * std::popcount(player.legal) - 3 * std::popcount(nearlyLost) - std::popcount(player.needy);
    };
    return worth(after.other) - worth(after.mover) - 8 * after.spare;
}

bool EndingSearch::moverWins(Graph graph)
{
    if (graph.moverLosesByCount())
        return false;
    if (graph.moverWinsByCount())
        return true;
    const std::string form = reduce(graph, std::span(graph.layout->orders).first(1));
    Slot &slot = m_slots[std::hash<std::string>()(form) % m_slots.size()];
    if (slot.form == form && (graph.spare <= slot.mostThatLoses || graph.spare >= slot.leastThatWins))
        return graph.spare >= slot.leastThatWins;

    const bool wins = hasWinningMove(graph);
    if (slot.form != form)
        slot = {form};
    (wins ? slot.leastThatWins : slot.mostThatLoses) = graph.spare;
    return wins;
}

bool EndingSearch::hasWinningMove(const Graph &graph)
{
    m_tick();
    absl::InlinedVector<Graph, 12> children;
    absl::InlinedVector<std::pair<int, std::size_t>, 12> order;
    for (Set moves = graph.mover.legal; moves != 0; moves &= moves - 1) {
        const Graph &child = children.emplace_back(graph.after(std::countr_zero(moves)));
        if (child.moverLosesByCount())
            return true;
        order.emplace_back(-promiseOf(child), order.size());
    }
    std::ranges::sort(order);
    return std::ranges::any_of(order, [&](const auto &move) { return !moverWins(children[move.second]); }) ||
           (graph.spare > 0 && !moverWins(graph.afterSpareMove()));
}

} // namespace liberty::proof
