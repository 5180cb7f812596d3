#include "core/study/Listing.h"

namespace liberty::study {
namespace {

/// The fingerprint keeps equal games together.
using SortRank = std::tuple<int, float, float, std::uint32_t>;

SortRank rankOf(const Entry &entry, SortKey key, const cgt::GameStore &store)
{
    const auto ofGame = [&](std::optional<cgt::Game> game, int lead = 0) {
        if (!game)
            return SortRank(lead, std::numeric_limits<float>::infinity(), 0, 0);
        return SortRank(lead, static_cast<float>(store.leftStop(*game).toDouble()),
                        static_cast<float>(store.rightStop(*game).toDouble()), store.fingerprint(*game));
    };
    const auto ofDifference = [&](Cutout cutout) {
        const auto *const favour = std::ranges::find(allOutcomes, entry.profile.favours[cutout]);
        return ofGame(entry.difference[cutout], static_cast<int>(favour - allOutcomes.begin()));
    };
    switch (key) {
    case SortKey::Value: return ofGame(entry.value);
    case SortKey::BareSum: return ofGame(entry.sum.bare);
    case SortKey::BareDifference: return ofDifference(Cutout::Bare);
    case SortKey::WalledSum: return ofGame(entry.sum.walled);
    case SortKey::WalledDifference: return ofDifference(Cutout::Walled);
    case SortKey::Verdict: return ofGame({}, static_cast<int>(entry.profile.verdict));
    case SortKey::Traits: return ofGame({}, entry.profile.traits);
    case SortKey::Board: break;
    }
    return {};
}

} // namespace

Listing list(const Census &census, const Filter &filter, Order order, const Budget &budget)
{
    std::vector<std::pair<SortRank, const Entry *>> ranked;
    ranked.reserve(census.blocks.empty() ? 0 : census.totals.where(filter).boards());
    for (const auto &block : census.blocks)
        for (const Entry &entry : block->entries)
            if (filter(entry.profile))
                ranked.emplace_back(rankOf(entry, order.key, *census.store), &entry);

    Meter meter(budget);
    std::ranges::sort(ranked, [&](const auto &a, const auto &b) {
        meter.tick();
        return a.first != b.first ? a.first < b.first : a.second->board < b.second->board;
    });
    if (order.isDescending)
        std::ranges::reverse(ranked);
    Listing listing{census, std::vector<const Entry *>(ranked.size())};
    std::ranges::transform(ranked, listing.entries.begin(), [](const auto &pair) { return pair.second; });
    return listing;
}

} // namespace liberty::study
