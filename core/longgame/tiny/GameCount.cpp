#include "core/longgame/tiny/GameCount.h"

#include "core/longgame/tiny/StateMemo.h"
#include "core/longgame/tiny/Walk.h"

#include <bit>

namespace liberty::longgame::tiny {
namespace {

int firstOf(std::uint64_t set)
{
    return std::countr_zero(set);
}

int firstOf(absl::uint128 set)
{
    const std::uint64_t low = absl::Uint128Low64(set);
    return low ? firstOf(low) : 64 + firstOf(absl::Uint128High64(set));
}

/// `Set` has a bit for each state.
template <class Set>
class PathCounter {
public:
    PathCounter(const GameGraph &graph, const Budget &budget)
        : m_graph(graph), m_meter(budget), m_successors(graph.stateCount()), m_known(graph, budget)
    {
        for (GameGraph::State state = 0; state < graph.stateCount(); ++state)
            for (const GameGraph::Arc &arc : graph.arcsFrom(state))
                m_successors[state] |= Set{1} << arc.to;
    }

    GameCount run()
    {
        GameCount result{Walk(m_graph).isWholeGame() ? 1 : 0};
        for (const GameGraph::Opening &opening : m_graph.openings()) {
            m_total = 0;
            result.interruption = attempt([&] { countThrough(*opening.arc, ~Set{1}); });
            const mpz_class games = (mpz_class(absl::Uint128High64(m_total)) << 64) + absl::Uint128Low64(m_total);
            result.games += opening.copies * games;
            if (result.interruption)
                break;
        }
        return result;
    }

private:
    Set withinReach(GameGraph::State state, Set free) const
    {
        Set reached = m_successors[state] & free;
        for (Set open = reached; open != 0;) {
            const Set found = m_successors[firstOf(open)] & free & ~reached;
            reached |= found;
            open = (open & (open - 1)) | found;
        }
        return reached;
    }

    void countThrough(const GameGraph::Arc &arc, Set free)
    {
        m_meter.tick();
        free &= ~(Set{1} << arc.to | Set{1} << arc.alsoUsed);
        free = withinReach(arc.to, free);
        const auto key = m_known.keyFor(arc.to, free);
        if (const std::uint64_t *games = m_known.find(key)) {
            m_total += *games;
            return;
        }
        const absl::uint128 before = m_total;
        if (m_graph.rules().allowsPass || free == 0)
            ++m_total;
        const std::uint64_t nodesBefore = m_meter.nodes();
        for (const GameGraph::Arc &next : m_graph.arcsFrom(arc.to))
            if ((free >> next.to & 1) != 0)
                countThrough(next, free);
        const absl::uint128 games = m_total - before;
        if (m_meter.nodes() - nodesBefore >= worthRemembering && absl::Uint128High64(games) == 0)
            m_known.store(key, absl::Uint128Low64(games));
    }

    static constexpr std::uint64_t worthRemembering = 8; ///< In nodes.

    const GameGraph &m_graph;
    Meter m_meter;
    std::vector<Set> m_successors;
    StateMemo<std::uint64_t, Set> m_known;
    absl::uint128 m_total = 0; ///< It gains less than 2^64 at a node, so it cannot overflow.
};

void countOneByOne(Walk &walk, std::uint64_t &games, Meter &meter)
{
    meter.tick();
    games += walk.isWholeGame();
    for (const GameGraph::Arc &arc : walk.graph().arcsFrom(walk.state()))
        if (walk.isFree(arc.to)) {
            walk.push(arc);
            countOneByOne(walk, games, meter);
            walk.pop();
        }
}

} // namespace

GameCount countGames(const GameGraph &graph, const Budget &budget)
{
    if (graph.stateCount() <= 64)
        return PathCounter<std::uint64_t>(graph, budget).run();
    if (graph.stateCount() <= maxStatesInSet)
        return PathCounter<absl::uint128>(graph, budget).run();
    if (!graph.rules().allowsPass && graph.positionCount() <= maxStatesInSet) {
        Walk walk(graph);
        Meter meter(budget);
        std::uint64_t games = 0;
        const std::optional<Interrupted> interruption = attempt([&] { countOneByOne(walk, games, meter); });
        return {games, interruption};
    }
    return {1, Interrupted(Interruption::TooLarge,
                           translatable("tiny", "Counting the games of this board is out of reach. Their number can "
                                                "be estimated."))};
}

} // namespace liberty::longgame::tiny
