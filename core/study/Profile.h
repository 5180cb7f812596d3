#pragma once

#include "core/cgt/Game.h"
#include "core/rules/Regions.h"
#include "core/study/Grid.h"

namespace liberty::study {

inline constexpr std::array<Cutout, 2> bothCutouts{Cutout::Bare, Cutout::Walled};
inline constexpr std::array<Verdict, 4> allVerdicts{Verdict::Independent, Verdict::Slack, Verdict::Cancels,
                                                    Verdict::Matters};
/// With the outcome of a difference that adds first.
inline constexpr std::array<cgt::Outcome, 4> allOutcomes{cgt::Outcome::Previous, cgt::Outcome::Left,
                                                         cgt::Outcome::Right, cgt::Outcome::Next};

/// One value for bare regions, and one for walled ones.
template <class Value>
struct ByCutout {
    Value bare{};
    Value walled{};
    constexpr Value &operator[](Cutout cutout) { return cutout == Cutout::Bare ? bare : walled; }
    constexpr const Value &operator[](Cutout cutout) const { return cutout == Cutout::Bare ? bare : walled; }
    auto operator<=>(const ByCutout &) const = default;
};

/// What can be seen on a split board without valuing it. Each is a candidate criterion for the regions to add.
enum class Trait { Symmetric, NoSharedChain, NoLiveTie, TwoColour, Spanning, Enclosed };
inline constexpr std::array<Trait, 6> allTraits{Trait::Symmetric, Trait::NoSharedChain, Trait::NoLiveTie,
                                                Trait::TwoColour, Trait::Spanning,      Trait::Enclosed};

/// The values of the regions, each cut out in that way, added up. Throws Interrupted.
cgt::Game sumOfRegions(const Survey &survey, Cutout cutout, cgt::Arithmetic &arithmetic);

/// As in JSON and CSV: "no_shared_chain".
std::string_view keywordOf(Trait trait);
/// "bare" or "walled"
std::string_view keywordOf(Cutout cutout);
Phrase nameOf(Trait trait);
/// Its definition in a sentence.
Phrase describe(Trait trait);

/// All that the totals of a census tell boards apart by.
struct Profile {
    std::uint8_t stones = 0; ///< In Cram, dominoes.
    std::uint8_t traits = 0;
    bool hasBothColours = false;
    Verdict verdict = Verdict::Independent;
    /// The outcome of the whole less the sum of the regions.
    ByCutout<cgt::Outcome> favours;

    bool has(Trait trait) const { return (traits >> static_cast<int>(trait) & 1) != 0; }
    void set(Trait trait, bool isSet) { traits |= (isSet ? 1 : 0) << static_cast<int>(trait); }
    bool adds(Cutout cutout) const { return favours[cutout] == cgt::Outcome::Previous; }
    auto operator<=>(const Profile &) const = default;
};

/// One split board of a census. Its games live in the census's store.
struct Entry {
    Arrangement board;
    Profile profile;
    cgt::Game value{};
    ByCutout<cgt::Game> sum;
    /// Missing if it was not asked for, or if the two forms are too large to subtract quickly.
    ByCutout<std::optional<cgt::Game>> difference;
};

/// The boards that meet all the conditions that are set.
struct Filter {
    struct Condition {
        Trait trait = Trait::Symmetric;
        bool isMet = true;
    };
    std::optional<Verdict> verdict;
    std::optional<Condition> trait;
    ByCutout<std::optional<bool>> adds;

    bool operator()(const Profile &profile) const;
};

} // namespace liberty::study
