#include "core/study/Profile.h"

namespace liberty::study {
namespace {

struct TraitWords {
    std::string_view keyword;
    Phrase name;
    Phrase definition;
};

constexpr std::array<TraitWords, allTraits.size()> traitWords{{
    {"symmetric", translatable("study", "symmetric"),
     translatable("study", "A reflection or rotation maps the board to itself, colours kept.")},
    {"no_shared_chain", translatable("study", "no shared chain"),
     translatable("study", "No chain has liberties in two regions.")},
    {"no_live_tie", translatable("study", "no live tie"),
     translatable("study", "No shared chain can run out of liberties, so no move reaches into another region.")},
    {"two_colour", translatable("study", "two-colour"),
     translatable("study", "Every chain touches a chain of the other colour.")},
    {"spanning", translatable("study", "spanning"),
     translatable("study", "A shared chain touches two opposite edges.")},
    {"enclosed", translatable("study", "enclosed"), translatable("study", "A region touches no edge.")},
}};

} // namespace

cgt::Game sumOfRegions(const Survey &survey, Cutout cutout, cgt::Arithmetic &arithmetic)
{
    cgt::GameList terms;
    for (int region = 0; region < std::ssize(survey.regions()); ++region)
        terms.push_back(Survey(survey.rules(), cutOut(survey, region, cutout)).value(arithmetic));
    return arithmetic.sum(terms);
}

std::string_view keywordOf(Trait trait)
{
    return traitWords[static_cast<std::size_t>(trait)].keyword;
}

std::string_view keywordOf(Cutout cutout)
{
    return cutout == Cutout::Bare ? "bare" : "walled";
}

Phrase nameOf(Trait trait)
{
    return traitWords[static_cast<std::size_t>(trait)].name;
}

Phrase describe(Trait trait)
{
    return traitWords[static_cast<std::size_t>(trait)].definition;
}

bool Filter::operator()(const Profile &profile) const
{
    for (const Cutout cutout : bothCutouts)
        if (adds[cutout] && *adds[cutout] != profile.adds(cutout))
            return false;
    return (!verdict || *verdict == profile.verdict) && (!trait || trait->isMet == profile.has(trait->trait));
}

} // namespace liberty::study
