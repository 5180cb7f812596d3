#pragma once

#include "core/study/Profile.h"

#include <functional>
#include <map>

namespace liberty::study {

/// Some boards of a census: how many, and the smallest of them.
struct Count {
    std::uint64_t boards = 0;
    std::optional<Arrangement> smallest;

    Count &operator+=(const Count &other);
};

/// How well a trait predicts that the regions add.
struct Criterion {
    std::uint64_t meetsAndAdds = 0;
    Count meetsButFails; ///< Counterexamples to "it is enough".
    Count addsWithout;   ///< Counterexamples to "it is needed".

    std::uint64_t meets() const { return meetsAndAdds + meetsButFails.boards; }
    std::uint64_t adds() const { return meetsAndAdds + addsWithout.boards; }
};

/// The boards of a census, counted by profile. There are few profiles, so every question here is answered at once,
/// however many boards there are.
class Totals {
public:
    void add(const Entry &entry) { m_counts[entry.profile] += {1, entry.board}; }

    Totals where(const std::function<bool(const Profile &)> &holds) const;
    /// One Totals for each key that occurs.
    template <class KeyOf>
    auto groupedBy(const KeyOf &keyOf) const
    {
        std::map<std::invoke_result_t<KeyOf, const Profile &>, Totals> groups;
        for (const auto &counted : m_counts)
            groups[std::invoke(keyOf, counted.first)].m_counts.insert(counted);
        return groups;
    }

    std::uint64_t boards() const;
    std::uint64_t with(Trait trait) const;
    std::uint64_t with(Verdict verdict) const;
    std::uint64_t favouring(Cutout cutout, cgt::Outcome outcome) const;
    std::uint64_t adding(Cutout cutout) const { return favouring(cutout, cgt::Outcome::Previous); }
    Count failing(Cutout cutout) const;
    Criterion criterion(Trait trait, Cutout cutout) const;

private:
    Count count(const std::function<bool(const Profile &)> &holds) const;

    std::map<Profile, Count> m_counts;
};

/// The walls of one thickness that have one colour, or both.
struct WallGroup {
    int thickness = 0;
    bool hasBothColours = false;
    Totals totals;
};

/// For a census of walls on so many rows. The thinnest come first, and of those the ones with both colours.
std::vector<WallGroup> wallGroups(const Totals &totals, int rows);

} // namespace liberty::study
