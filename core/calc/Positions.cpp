#include "core/calc/Positions.h"

#include "core/analysis/Analysis.h"
#include "core/board/Symmetry.h"
#include "core/cgt/Operators.h"
#include "core/cgt/Scanner.h"
#include "core/games/Registry.h"
#include "core/text/Place.h"

#include <absl/strings/numbers.h>
#include <absl/strings/str_split.h>

namespace liberty::calc {

namespace {

/// Takes "suicide" or "return 0:6" into the options. False for any other text.
bool readOption(std::string_view text, RuleOptions &options)
{
    const std::vector<std::string> words =
        absl::StrSplit(cgt::inLowerCase(text), absl::ByAnyChar(" \t:"), absl::SkipEmpty());
    const auto readBowl = [](const std::string &word, int &bowl) {
        return absl::SimpleAtoi(word, &bowl) && bowl >= 0 && bowl <= RuleOptions::fullestBowl;
    };
    if (words.size() == 1 && words[0] == "suicide")
        options.allowsSuicide = true;
    else if (words.size() == 3 && words[0] == "return" && readBowl(words[1], options.bowls.black) &&
             readBowl(words[2], options.bowls.white))
        options.returnsPrisoners = true;
    else
        return false;
    return true;
}

cgt::Game exactCount(const Game &game, const Work &work)
{
    const auto requireExact = [](const nopass::Count &count) {
        if (!count.isExact())
            throw cgt::Undefined(translatable("calc", "This board has no exact count. %1"),
                                 explanationOf(count.doubts.front()));
    };
    requireExact(nopass::Count(game));
    const nopass::Count count = nopass::count(game, {.moves = {}}, work);
    if (count.interruption)
        throw Interrupted(*count.interruption);
    requireExact(count);
    if (!count.total || !count.total->isExact())
        throw cgt::Undefined(translatable("calc", "This board has no one value."));
    return count.total->lower;
}

} // namespace

std::string functionOf(const Rules &rules)
{
    std::string name(rules.keyword());
    std::erase(name, '-');
    return name;
}

std::string spell(const Game &game)
{
    const RuleOptions options = game.optionsFromHere();
    return fmt::format(
        "{}({}{}{})", functionOf(game.rules()), toText(game.position()), options.allowsSuicide ? ", suicide" : "",
        options.returnsPrisoners ? fmt::format(", return {}:{}", options.bowls.black, options.bowls.white) : "");
}

Game readGame(const Rules &rules, std::string_view argument, const BoardReader &readBoard)
{
    RuleOptions options;
    for (std::size_t comma = argument.rfind(',');
         comma != std::string_view::npos && readOption(argument.substr(comma + 1), options);
         comma = argument.rfind(','))
        argument = argument.substr(0, comma);
    if (rules.honoured(options) != options)
        throw InputError(translatable("calc", "%1 has no such option."), rules.name());
    return {rules, readBoard(argument), Colour::Black, options};
}

Game readSpelled(std::string_view text)
{
    cgt::Scanner scanner(text);
    const std::string name = cgt::inLowerCase(scanner.acceptWord());
    const auto rules = std::ranges::find(playableGames(), name, [](const Rules *one) { return functionOf(*one); });
    if (rules != playableGames().end() && scanner.accept({"("}))
        if (const std::string_view argument = scanner.acceptRawArgument(); scanner.accept({")"}) && scanner.atEnd())
            return readGame(**rules, argument);
    throw InputError(translatable("calc", "A position is written as nogo(.X...), with the name of its game."));
}

cgt::Game exactValue(const Game &game, const Work &work)
{
    const Rules &rules = game.rules();
    if (rules.asShort())
        return valueOf(game, work);
    rules.requireLegal(game.position());
    if (!rules.isCounted(game.position()))
        throw cgt::Undefined(
            translatable("calc", "This position of %1 has no value: it is not down to the filling of eyes."),
            rules.name());
    return exactCount(game, work);
}

Game negativeOf(const Game &game)
{
    const ShortRules *rules = game.rules().asShort();
    RuleOptions options = game.optionsFromHere();
    std::swap(options.bowls.black, options.bowls.white);
    const Symmetry turn{.transposes = rules && !rules->isIsotropic()};
    return {game.rules(), turn(game.position().withColoursSwapped()), game.toMove(), options};
}

} // namespace liberty::calc
