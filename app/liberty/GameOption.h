#pragma once

#include "core/placement/Ruleset.h"

#include <CLI/CLI.hpp>

namespace liberty::cli {

/// --game nogo|col|snort|cram
inline void addGameOption(CLI::App &command, Ruleset &ruleset)
{
    std::vector<std::string> keywords(placement::allRulesets.size());
    std::ranges::transform(placement::allRulesets, keywords.begin(), [](Ruleset each) { return keywordOf(each); });
    command
        .add_option_function<std::string>(
            "--game", [&ruleset](const std::string &keyword) { ruleset = rulesetOf(keyword).value(); },
            "The rules (default: nogo)")
        ->transform(CLI::IsMember(keywords, CLI::ignore_case));
}

} // namespace liberty::cli
