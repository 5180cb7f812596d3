#include "core/nogo/Search.h"

#if defined(__x86_64__)
#define LIBERTY_BIT_INSTRUCTIONS gnu::target("popcnt,bmi,bmi2")
#else
#define LIBERTY_BIT_INSTRUCTIONS
#endif

namespace liberty::nogo {
namespace {

using cgt::Game;

bool hasBitInstructions()
{
#if defined(__x86_64__)
    return __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

/// Adds a set in one of its roles. Addition makes the order of the chains irrelevant.
void addToKey(SearchKey &key, PointSet set, std::uint64_t role)
{
    __extension__ using Wide = unsigned __int128;
    std::uint64_t bits = (set ^ role) * 0xff51afd7ed558ccd;
    bits ^= bits >> 32;
    const Wide product = Wide{bits} * (std::rotl(bits, 23) ^ 0xc4ceb9fe1a85ec53);
    key.low += static_cast<std::uint64_t>(product) ^ static_cast<std::uint64_t>(product >> 64);
    key.high += (bits ^ static_cast<std::uint64_t>(product)) * 0x9fb21c651e98df25 ^ bits >> 29;
}

template <class Mapping>
SearchKey hashOf(const GraphState &state, Game rest, const Mapping &image)
{
    SearchKey key;
    addToKey(key, image(state.mover.legal), 0x6a09e667f3bcc908);
    addToKey(key, image(state.other.legal), 0xbb67ae8584caa73b);
    addToKey(key, image(state.mover.grounded), 0x3c6ef372fe94f82b);
    addToKey(key, image(state.other.grounded), 0xa54ff53a5f1d36f1);
    for (const PointSet liberties : state.mover.chains())
        addToKey(key, image(liberties), 0x510e527fade682d1);
    for (const PointSet liberties : state.other.chains())
        addToKey(key, image(liberties), 0x9b05688c2b3e6c1f);
    if (rest != Game::Zero)
        addToKey(key, idOf(rest), 0x1f83d9abfb41bd6b);
    return key;
}

/// The legal points that have only one liberty to offer, and would be lost with it.
PointSet fragilePoints(const Side &side, PointSet roomy)
{
    PointSet safe = roomy | side.grounded;
    for (const PointSet liberties : side.chains())
        safe |= liberties;
    return side.legal & ~safe;
}

} // namespace

Search::Search(const LibertyGraph &graph, cgt::GameStore &store, const Budget &budget)
    : m_graph(graph),
      m_store(store),
      m_meter(budget),
      m_table(budget),
      m_symmetricFromSize(sizeOf(graph.start(Colour::Black).playable()) - 6)
{
}

Search::Level &Search::levelAt(int depth)
{
    while (std::ssize(m_levels) <= depth)
        m_levels.push_back(std::make_unique_for_overwrite<Level>());
    return *m_levels[depth];
}

SearchKey Search::keyOf(const GraphState &state, Game rest) const
{
    SearchKey key = hashOf(state, rest, std::identity());
    if (sizeOf(state.playable()) < m_symmetricFromSize)
        return key;
    for (const LibertyGraph::Permutation &images : m_graph.symmetries())
        key = std::min(key, hashOf(state, rest, [&](PointSet set) {
                           PointSet image = 0;
                           for (const int bit : Bits(set))
                               image |= only(images[bit]);
                           return image;
                       }));
    return key;
}

/// How good a position looks to the player who has just moved.
int Search::scoreOf(const GraphState &child) const
{
    const PointSet roomy = m_graph.aroundTwice(child.playable());
    const int mobility = sizeOf(child.other.legal) - sizeOf(child.mover.legal);
    const int threats = sizeOf(fragilePoints(child.mover, roomy)) - sizeOf(fragilePoints(child.other, roomy));
    return 8 * mobility + 3 * threats - sizeOf(child.mover.legal & child.other.legal);
}

[[gnu::flatten]] void Search::expandPortable(const GraphState &state, Game childRest, Level &level) const
{
    level.childCount = 0;
    for (const int bit : Bits(state.mover.legal)) {
        GraphState &next = level.states[bit];
        m_graph.play(state, bit, next);
        if (next.mover.legal == 0 && childRest == Game::Zero) { // The move ends the game, so no other matters.
            level.children.front() = {{}, 0, bit};
            level.childCount = 1;
            return;
        }
        const Child child{keyOf(next, childRest), scoreOf(next), bit};
        m_table.prefetch(child.key);
        int place = level.childCount++;
        for (; place > 0 && level.children[place - 1].score < child.score; --place)
            level.children[place] = level.children[place - 1];
        level.children[place] = child;
    }
}

[[gnu::flatten, LIBERTY_BIT_INSTRUCTIONS]] void Search::expandWithBitInstructions(const GraphState &state,
                                                                                  Game childRest, Level &level) const
{
    expandPortable(state, childRest, level);
}

void Search::expand(const GraphState &state, Game childRest, Level &level) const
{
    if (hasBitInstructions())
        expandWithBitInstructions(state, childRest, level);
    else
        expandPortable(state, childRest, level);
}

std::vector<int> Search::orderedMoves(const GraphState &state) const
{
    std::vector<int> bits;
    std::array<int, maxGraphPoints> scores{};
    GraphState next;
    for (const int bit : Bits(state.mover.legal)) {
        m_graph.play(state, bit, next);
        scores[bit] = scoreOf(next);
        bits.push_back(bit);
    }
    std::ranges::stable_sort(bits, std::greater(), [&](int bit) { return scores[bit]; });
    return bits;
}

bool Search::moverWins(const GraphState &state, Game rest)
{
    return lookUpOrSearch(state, rest, keyOf(state, rest), 0);
}

/// Neither player can make more moves on the graph than they have legal points there.
std::optional<bool> Search::decideByCounts(const GraphState &state, Game rest) const
{
    if (rest == Game::Zero) {
        if (state.mover.legal == 0 || state.other.legal == 0)
            return state.mover.legal != 0;
        return std::nullopt;
    }
    const cgt::Cut reach = m_store.cuts(rest).left;
    if (reach > cgt::Cut::below(sizeOf(state.other.legal)))
        return true;
    if (reach < cgt::Cut::above(-sizeOf(state.mover.legal)))
        return false;
    return std::nullopt;
}

bool Search::lookUpOrSearch(const GraphState &state, Game rest, SearchKey key, int depth)
{
    if (const std::optional<bool> known = m_table.find(key))
        return *known;
    const std::uint64_t nodesBefore = nodes();
    const bool wins = search(state, rest, depth);
    m_table.insert(key, wins, nodes() - nodesBefore);
    return wins;
}

bool Search::search(const GraphState &state, Game rest, int depth)
{
    m_meter.tick();
    if (const std::optional<bool> decided = decideByCounts(state, rest))
        return *decided;
    if (rest == Game::Zero)
        return winsOnGraph(state, rest, depth);
    if (m_store.leftStop(rest) > m_store.rightStop(rest))
        return winsInRest(state, rest, depth) || winsOnGraph(state, rest, depth);
    return winsOnGraph(state, rest, depth) || winsInRest(state, rest, depth);
}

bool Search::winsOnGraph(const GraphState &state, Game rest, int depth)
{
    const Game childRest = m_store.negative(rest);
    Level &level = levelAt(depth);
    expand(state, childRest, level);
    const auto children = std::span(level.children).first(level.childCount);
    return std::ranges::any_of(children,
                               [&](const Child &child) {
                                   return decideByCounts(level.states[child.bit], childRest) == false ||
                                          m_table.find(child.key) == false;
                               }) ||
           std::ranges::any_of(children, [&](const Child &child) {
               return !lookUpOrSearch(level.states[child.bit], childRest, child.key, depth + 1);
           });
}

bool Search::winsInRest(const GraphState &state, Game rest, int depth)
{
    GraphState &passed = levelAt(depth).states.front();
    passed.assignPassed(state);
    const auto winsBy = [&](Game option) {
        const Game childRest = m_store.negative(option);
        return !lookUpOrSearch(passed, childRest, keyOf(passed, childRest), depth + 1);
    };
    if (!m_store.isNumber(rest))
        return std::ranges::any_of(m_store.left(rest), winsBy);
    const std::optional<cgt::Dyadic> option = m_store.leftStop(rest).leftOption();
    return option && winsBy(m_store.number(*option));
}

} // namespace liberty::nogo
