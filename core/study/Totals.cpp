#include "core/study/Totals.h"

namespace liberty::study {

Count &Count::operator+=(const Count &other)
{
    boards += other.boards;
    if (other.smallest && (!smallest || *other.smallest < *smallest))
        smallest = other.smallest;
    return *this;
}

Count Totals::count(const std::function<bool(const Profile &)> &holds) const
{
    Count total;
    for (const auto &[profile, counted] : m_counts)
        if (holds(profile))
            total += counted;
    return total;
}

Totals Totals::where(const std::function<bool(const Profile &)> &holds) const
{
    return groupedBy(holds)[true];
}

std::uint64_t Totals::boards() const
{
    return count([](const Profile &) { return true; }).boards;
}

std::uint64_t Totals::with(Trait trait) const
{
    return count([&](const Profile &profile) { return profile.has(trait); }).boards;
}

std::uint64_t Totals::with(Verdict verdict) const
{
    return count(Filter{.verdict = verdict}).boards;
}

std::uint64_t Totals::favouring(Cutout cutout, cgt::Outcome outcome) const
{
    return count([&](const Profile &profile) { return profile.favours[cutout] == outcome; }).boards;
}

Count Totals::failing(Cutout cutout) const
{
    return count([&](const Profile &profile) { return !profile.adds(cutout); });
}

Criterion Totals::criterion(Trait trait, Cutout cutout) const
{
    const auto corner = [&](bool meets, bool adds) {
        return count(
            [&](const Profile &profile) { return profile.has(trait) == meets && profile.adds(cutout) == adds; });
    };
    return {corner(true, true).boards, corner(true, false), corner(false, true)};
}

std::vector<WallGroup> wallGroups(const Totals &totals, int rows)
{
    const auto keyOf = [&](const Profile &profile) {
        return std::pair(profile.stones / rows, !profile.hasBothColours);
    };
    std::vector<WallGroup> groups;
    for (auto &[key, group] : totals.groupedBy(keyOf))
        groups.push_back({key.first, !key.second, std::move(group)});
    return groups;
}

} // namespace liberty::study
