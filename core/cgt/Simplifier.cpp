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
GameList &Simplifier::draftOptions()
{
    return side == Side::Left ? m_left : m_right;
}

template <Simplifier::Side side>
bool Simplifier::isNoBetter(Game a, Game b)
{
    return side == Side::Left ? m_comparer.lessOrEqual(a, b) : m_comparer.lessOrEqual(b, a);
}

template <Simplifier::Side side>
void Simplifier::addUnlessDominated(Game option)
{
    GameList &kept = draftOptions<side>();
    if (std::ranges::any_of(kept, [&](Game other) { return isNoBetter<side>(option, other); }))
        return;
    kept.erase(std::ranges::remove_if(kept, [&](Game other) { return isNoBetter<side>(other, option); }).begin(),
               kept.end());
    kept.insert(std::ranges::upper_bound(kept, option), option);
}

template <Simplifier::Side side>
bool Simplifier::isNoBetterThanDraft(Game game)
{
    const Cuts &cuts = m_store.cuts(game);
    if (const auto quick = side == Side::Left ? lessOrEqualByCuts(cuts, m_cuts) : lessOrEqualByCuts(m_cuts, cuts))
        return *quick;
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
    GameList &kept = draftOptions<side>();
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
    m_cuts = m_store.cutsOf(left, right);
    if (m_cuts.left < m_cuts.right)
        return m_store.number(Cut::simplestBetween(m_cuts.left, m_cuts.right));

    m_left.clear();
    m_right.clear();
    for (const Game option : left)
        addUnlessDominated<Side::Left>(option);
    for (const Game option : right)
        addUnlessDominated<Side::Right>(option);
    if (const std::optional<Game> known = m_store.find(m_left, m_right))
        return *known;

    m_againstDraft.clear();
    bypassReversible<Side::Left>();
    bypassReversible<Side::Right>();
    return m_store.intern(m_left, m_right);
}

} // namespace liberty::cgt
