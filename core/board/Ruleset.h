#pragma once

#include "core/text/Message.h"

#include <optional>

namespace liberty {

/// The name of each game that is played on a board. The rules themselves are in the folders of the games.
/// Go is ordinary Go under positional superko, where either colour may play next and nobody wins.
enum class Ruleset { NoGo, Col, Snort, Cram, NoPassGo, Go };

/// Whether stones are placed and never removed.
constexpr bool isPlacement(Ruleset ruleset)
{
    return ruleset != Ruleset::NoPassGo && ruleset != Ruleset::Go;
}

/// As in files and on the command line: "nogo".
std::string_view keywordOf(Ruleset ruleset);
std::optional<Ruleset> rulesetOf(std::string_view keyword);
/// "NoGo"
Phrase nameOf(Ruleset ruleset);
/// The rule in a sentence.
Phrase describe(Ruleset ruleset);

} // namespace liberty
