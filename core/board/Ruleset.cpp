#include "core/board/Ruleset.h"

#include <algorithm>
#include <array>

namespace liberty {
namespace {

struct RulesetWords {
    std::string_view keyword;
    Phrase name;
    Phrase rule;
};

constexpr std::array<RulesetWords, 6> rulesetWords{{
    {"nogo", translatable("rules", "NoGo"),
     translatable("rules", "No move may leave a chain of either colour without a liberty.")},
    {"col", translatable("rules", "Col"), translatable("rules", "A stone may not touch its own colour.")},
    {"snort", translatable("rules", "Snort"), translatable("rules", "A stone may not touch the other colour.")},
    {"cram", translatable("rules", "Cram"), translatable("rules", "Either player covers two adjacent empty points.")},
    {"no-pass", translatable("rules", "No-pass Go"),
     translatable("rules", "Go without passing: whoever cannot move loses.")},
    {"go", translatable("rules", "Go"), translatable("rules", "A chain without a liberty is captured.")},
}};

const RulesetWords &wordsFor(Ruleset ruleset)
{
    return rulesetWords[static_cast<std::size_t>(ruleset)];
}

} // namespace

std::string_view keywordOf(Ruleset ruleset)
{
    return wordsFor(ruleset).keyword;
}

std::optional<Ruleset> rulesetOf(std::string_view keyword)
{
    const auto *found = std::ranges::find(rulesetWords, keyword, &RulesetWords::keyword);
    if (found == rulesetWords.end())
        return std::nullopt;
    return static_cast<Ruleset>(found - rulesetWords.begin());
}

Phrase nameOf(Ruleset ruleset)
{
    return wordsFor(ruleset).name;
}

Phrase describe(Ruleset ruleset)
{
    return wordsFor(ruleset).rule;
}

} // namespace liberty
