#pragma once

#include "core/longgame/tiny/GameGraph.h"

#include <absl/container/flat_hash_map.h>
#include <absl/numeric/int128.h>

namespace liberty::longgame::tiny {

/// One bit for each state of a small graph.
using StateSet = absl::uint128;
constexpr int maxStatesInSet = 128;

/// How a game can go on depends only on its state and on the free states within reach, up to symmetry. So results are
/// remembered by those two, with whole keys. Once it has half of the memory, it takes no more.
template <class Value, class Set = StateSet>
class StateMemo {
public:
    struct Key {
        GameGraph::State state;
        Set withinReach;
    };

    /// The graph has no more states than Set has bits.
    StateMemo(const GameGraph &graph, const Budget &budget)
        : m_lease(budget.memory()), m_tables(graph.stateCount()), m_orbits(graph.stateCount())
    {
        for (const std::vector<GameGraph::State> &image : graph.symmetries()) {
            SetMap &map = m_maps.emplace_back();
            for (GameGraph::State state = 0; state < graph.stateCount(); ++state) {
                for (unsigned byte = 0; byte < 256; ++byte)
                    if (byte >> state % 8 & 1)
                        map[state / 8][byte] |= Set{1} << image[state];
                Orbit &orbit = m_orbits[state];
                if (image[state] < orbit.first)
                    orbit = {image[state], {}};
                if (image[state] == orbit.first)
                    orbit.maps.push_back(m_maps.size() - 1);
            }
        }
    }

    /// The same for all copies by symmetry.
    Key keyFor(GameGraph::State state, Set withinReach) const
    {
        Set least = ~Set{0};
        for (const std::size_t index : m_orbits[state].maps) {
            Set image = 0;
            Set rest = withinReach;
            for (const auto &images : m_maps[index]) {
                image |= images[static_cast<std::uint8_t>(rest)];
                rest >>= 8;
            }
            least = std::min(least, image);
        }
        return {m_orbits[state].first, least};
    }

    const Value *find(Key key) const
    {
        const auto entry = m_tables[key.state].find(key.withinReach);
        return entry == m_tables[key.state].end() ? nullptr : &entry->second;
    }

    void store(Key key, Value value)
    {
        m_isFull = m_isFull || m_lease.bytes() > m_lease.account().cap() / 2 ||
                   attempt([&] { m_lease.makeRoom(m_tables[key.state]); }).has_value();
        if (!m_isFull)
            m_tables[key.state].insert_or_assign(key.withinReach, value);
    }

private:
    /// What one symmetry makes of each byte of a set.
    using SetMap = std::array<std::array<Set, 256>, sizeof(Set)>;
    struct Orbit {
        GameGraph::State first = maxStatesInSet; ///< The lowest state that a state can be carried to.
        std::vector<std::size_t> maps;           ///< The symmetries that do so.
    };

    MemoryLease m_lease;
    std::vector<absl::flat_hash_map<Set, Value>> m_tables;
    std::vector<SetMap> m_maps;
    std::vector<Orbit> m_orbits;
    bool m_isFull = false;
};

} // namespace liberty::longgame::tiny
