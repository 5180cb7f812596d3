#include "core/cgt/Probes.h"

#include "core/cgt/GameStore.h"

#include <absl/container/flat_hash_map.h>

#include <bit>

namespace liberty::cgt {

Probes::Probes(const GameStore &store, Options games) : m_store(store)
{
    absl::flat_hash_map<Game, int> uses;
    for (const Game game : games)
        for (const Options side : {store.left(game), store.right(game)})
            for (const Game option : side) {
                ++uses[option];
                if (negativeOf(option) != option)
                    ++uses[negativeOf(option)];
            }
    std::vector<Game> byUse(games.begin(), games.end());
    std::ranges::stable_sort(byUse, std::greater(), [&](Game game) { return uses[game]; });
    for (const Game game : byUse)
        if (std::cmp_less(store.height(game), maxCount) && !add(game))
            break;
}

std::size_t Probes::indexOf(Game game) const
{
    return std::ranges::find_if(m_games, [&](Game probe) { return probe == game || probe == negativeOf(game); }) -
           m_games.begin();
}

bool Probes::add(Game game)
{
    if (indexOf(game) < m_games.size())
        return true;
    const auto addAll = [&](Options side) {
        return std::ranges::all_of(side, [&](Game option) { return add(option); });
    };
    if (!addAll(m_store.left(game)) || !addAll(m_store.right(game)) || m_games.size() == maxCount)
        return false;
    const std::uint64_t bit = std::uint64_t{1} << m_games.size();
    m_games.push_back(game);
    m_all |= bit;
    for (const int sign : {0, 1})
        for (const Game option : m_store.left(sign == 0 ? game : negativeOf(game))) {
            const std::size_t index = indexOf(option);
            m_parents[index][m_games[index] == option ? 1 : 0][sign] |= bit;
            m_withParents |= std::uint64_t{1} << index;
        }
    return true;
}

void Probes::markNumber(SketchPair &pair, const Cuts &cuts) const
{
    pair[0].probesBelow = pair[1].probesBelow = {};
    for (std::size_t index = 0; index < m_games.size(); ++index)
        for (const int sign : {0, 1}) {
            const Cuts probe = m_store.cuts(sign == 0 ? m_games[index] : negativeOf(m_games[index]));
            pair[0].probesBelow[sign] |= std::uint64_t{lessOrEqualByCuts(probe, cuts).value()} << index;
            pair[1].probesBelow[1 - sign] |= std::uint64_t{lessOrEqualByCuts(cuts, probe).value()} << index;
        }
}

void Probes::mark(SketchPair &pair, const Cuts &cuts, Options left, Options right) const
{
    if (left.empty())
        return markNumber(pair, cuts);

    // P <= G unless some G^R <= P, ...
    std::array<ProbeSet, 2> below{{{m_all, m_all}, {m_all, m_all}}};
    for (const int sign : {0, 1}) {
        for (const Game option : right)
            below[0][sign] &= ~m_store.sketch(option).minus.probesBelow[1 - sign];
        for (const Game option : left)
            below[1][sign] &= ~m_store.sketch(option).plus.probesBelow[1 - sign];
    }
    // ... or G <= some P^L. A probe comes after its options, so the lowest that is still standing is certain.
    for (std::uint64_t rest = m_withParents; (rest &= below[0][0] | below[0][1] | below[1][0] | below[1][1]) != 0;
         rest &= rest - 1) {
        const int index = std::countr_zero(rest);
        for (const int side : {0, 1})
            for (const int sign : {0, 1}) {
                const std::uint64_t ifBelow = -(below[side][sign] >> index & 1);
                below[1 - side][0] &= ~(m_parents[index][sign][0] & ifBelow);
                below[1 - side][1] &= ~(m_parents[index][sign][1] & ifBelow);
            }
    }
    pair[0].probesBelow = below[0];
    pair[1].probesBelow = below[1];
}

} // namespace liberty::cgt
