#include "core/cgt/Simplifier.h"

namespace liberty::cgt {

Simplifier::Simplifier(GameStore &store, Comparer &comparer, Meter &meter)
    : m_store(store), m_comparer(comparer), m_meter(meter)
{
}

template <Simplifier::Side side>
Options Simplifier::optionsOf(Game game) const
{
    return side == Side::Left ? m_store.left(game) : m_store.right(game);
}

template <Simplifier::Side side>
std::vector<Game> &Simplifier::draftOptions()
{
    return side == Side::Left ? m_left : m_right;
}

template <Simplifier::Side side>
bool Simplifier::isNoBetter(Game a, Game b)
{
    return side == Side::Left ? m_comparer.lessOrEqual(a, b) : m_comparer.lessOrEqual(b, a);
}

/// The first pass looks at sketches alone, so that no search is spent on an option that another plainly beats.
template <Simplifier::Side side>
void Simplifier::takeUnlessPlainlyDominated(Options options)
{
    const auto isPlainlyNoBetter = [&](Game a, Game b) {
        return a == b || (side == Side::Left ? m_comparer.glance(a, b) : m_comparer.glance(b, a)).isProved;
    };
    std::vector<Game> &kept = draftOptions<side>();
    kept.clear();
    for (const Game option : options) {
        if (std::ranges::any_of(kept, [&](Game other) { return isPlainlyNoBetter(option, other); }))
            continue;
        std::erase_if(kept, [&](Game other) { return isPlainlyNoBetter(other, option); });
        kept.push_back(option);
        __builtin_prefetch(m_store.sketch(option).plus.options);
    }
}

template <Simplifier::Side side>
void Simplifier::dropDominated()
{
    std::vector<Game> &kept = draftOptions<side>();
    if (kept.size() < 2)
        return;
    const GameList options(kept.begin(), kept.end());
    kept.clear();
    for (const Game option : options)
        addUnlessDominated<side>(option);
}

template <Simplifier::Side side>
void Simplifier::addUnlessDominated(Game option)
{
    std::vector<Game> &kept = draftOptions<side>();
    if (std::ranges::any_of(kept, [&](Game other) { return isNoBetter<side>(option, other); }))
        return;
    std::erase_if(kept, [&](Game other) { return isNoBetter<side>(other, option); });
    kept.insert(std::ranges::upper_bound(kept, option), option);
}

template <Simplifier::Side side>
bool Simplifier::isNoBetterThanDraft(Game game)
{
    const Sketched sketch = m_store.sketch(game);
    const Sketched draft(m_sketches[0], m_sketches[1]);
    const Glance seen = side == Side::Left ? Glance(sketch, draft, m_hasProbes) : Glance(draft, sketch, m_hasProbes);
    if (seen.isProved || seen.isRefuted)
        return seen.isProved;
    if (!sketch.hasExactCuts() || !draft.hasExactCuts()) [[unlikely]] {
        const Cuts cuts = m_store.cuts(game);
        if (const auto byCuts = side == Side::Left ? lessOrEqualByCuts(cuts, m_cuts) : lessOrEqualByCuts(m_cuts, cuts))
            return *byCuts;
    }
    const std::uint32_t key = 2 * idOf(game) + (side == Side::Left ? 0 : 1);
    if (const auto found = m_againstDraft.find(key); found != m_againstDraft.end())
        return found->second;

    m_meter.tick();
    const bool holds =
        std::ranges::none_of(draftOptions<across(side)>(), [&](Game reply) { return isNoBetter<side>(reply, game); }) &&
        std::ranges::none_of(optionsOf<side>(game), [&](Game own) { return isNoBetterThanDraft<across(side)>(own); });
    m_againstDraft.emplace(key, holds);
    return holds;
}

template <Simplifier::Side side>
std::optional<Game> Simplifier::reversalOf(Game option)
{
    // A number has no options here, rightly: one that could be reversed would have been dominated.
    for (const Game reply : optionsOf<across(side)>(option))
        if (isNoBetterThanDraft<side>(reply))
            return reply;
    return std::nullopt;
}

template <Simplifier::Side side>
void Simplifier::bypassReversible()
{
    std::vector<Game> &kept = draftOptions<side>();
    for (std::size_t i = 0; i < kept.size();) {
        const std::optional<Game> reply = reversalOf<side>(kept[i]);
        if (!reply) {
            ++i;
            continue;
        }
        kept.erase(kept.begin() + i);
        for (const Game replacement : optionsOf<side>(*reply))
            addUnlessDominated<side>(replacement);
        if (m_store.isNumber(*reply)) {
            const Dyadic number = m_store.leftStop(*reply);
            if (const auto replacement = side == Side::Left ? number.leftOption() : number.rightOption())
                addUnlessDominated<side>(m_store.number(*replacement));
        }
        i = 0;
    }
}

Game Simplifier::canonical(Options left, Options right)
{
    m_meter.tick();
    takeUnlessPlainlyDominated<Side::Left>(left);
    takeUnlessPlainlyDominated<Side::Right>(right);
    m_cuts = m_store.cutsOf(m_left, m_right);
    if (m_cuts.left < m_cuts.right)
        return m_store.number(Cut::simplestBetween(m_cuts.left, m_cuts.right));

    dropDominated<Side::Left>();
    dropDominated<Side::Right>();
    if (const std::optional<Game> known = m_store.find(m_left, m_right))
        return *known;

    m_hasProbes = m_store.hasProbes();
    m_sketches = m_store.sketchOf(m_cuts, m_left, m_right);
    m_againstDraft.clear();
    bypassReversible<Side::Left>();
    bypassReversible<Side::Right>();
    return m_store.intern(m_left, m_right);
}

} // namespace liberty::cgt
