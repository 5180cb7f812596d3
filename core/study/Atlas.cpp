#include "core/study/Atlas.h"

#include "core/cgt/Notation.h"
#include "core/cgt/Summary.h"
#include "core/games/Registry.h"
#include "core/rules/Game.h"
#include "core/rules/Solver.h"
#include "core/rules/Survey.h"

#include <sstream>

namespace liberty::study {
namespace {

constexpr std::size_t maxAtlasValueText = 400;
constexpr std::string_view atlasHeader = "rows\tcolumns\toutcome\tsource\tvalue\tleft_stop\ttemperature\tform_nodes";
constexpr std::string_view unknownCell = "?";

std::pair<int, int> sidesOf(const AtlasEntry &entry)
{
    return {entry.rows, entry.columns};
}

AtlasEntry computeEntry(int rows, int columns, const AtlasReach &reach, const Work &work)
{
    cgt::Arithmetic arithmetic(work);
    const Game game(defaultGame(), Position(Board(rows, columns)));
    AtlasEntry entry{rows, columns, game.rules().solver(game, work, {})->winningMove(Colour::Black, {}).has_value()};
    if (entry.firstPlayerWins && rows * columns > reach.value)
        return entry;
    const cgt::Game value =
        entry.firstPlayerWins ? Survey(defaultGame(), game.position()).value(arithmetic) : cgt::Game::Zero;
    const cgt::Summary summary = cgt::summarise(arithmetic, value);
    entry.value = toText(summary.value, cgt::Notation::Plain, maxAtlasValueText).value_or("");
    entry.leftStop = summary.leftStop.toString();
    entry.temperature = summary.thermograph.temperature.toString();
    entry.formSize = cgt::formSize(arithmetic.store(), value);
    return entry;
}

} // namespace

AtlasResult computeAtlas(const AtlasReach &reach, const Work &work)
{
    std::vector<std::pair<int, int>> sizes;
    for (int points = 1; points <= maxGraphPoints; ++points)
        for (int rows = 1; rows * rows <= points; ++rows)
            if (points % rows == 0 && points <= std::max(reach.value, rows == 1 ? reach.stripOutcome : reach.outcome))
                sizes.emplace_back(rows, points / rows);
    for (const auto &[rows, columns] : reach.also)
        if (const std::pair<int, int> size = std::minmax(rows, columns); std::ranges::find(sizes, size) == sizes.end())
            sizes.push_back(size);

    AtlasResult result;
    result.interruption = attempt([&] {
        for (const auto &[rows, columns] : sizes) {
            work.budget.setSteps(result.atlas.size(), sizes.size());
            result.atlas.push_back(computeEntry(rows, columns, reach, work));
        }
    });
    for (const AtlasEntry &quoted : publishedOutcomes())
        if (std::ranges::find(result.atlas, sidesOf(quoted), sidesOf) == result.atlas.end())
            result.atlas.push_back(quoted);
    std::ranges::sort(result.atlas, {}, sidesOf);
    return result;
}

Atlas publishedOutcomes()
{
    // For each number of rows, from the square board on.
    const std::array<std::string, 5> letters{"PNNP" + std::string(35, 'N'), "NPPNNNNPPNNN", "NPNNNNN", "PNN", "N"};
    Atlas quoted;
    for (int rows = 1; rows <= std::ssize(letters); ++rows)
        for (int columns = rows; const char letter : letters[rows - 1])
            quoted.push_back({.rows = rows, .columns = columns++, .firstPlayerWins = letter == 'N', .isQuoted = true});
    return quoted;
}

std::string toTable(const Atlas &atlas)
{
    const auto cell = [](std::string_view text) { return text.empty() ? unknownCell : text; };
    std::string table =
        fmt::format("# Empty NoGo boards, written by `liberty atlas`. Quoted outcomes were published by "
                    "Martin Müller's group at the University of Alberta.\n{}\n",
                    atlasHeader);
    for (const AtlasEntry &entry : atlas)
        table += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", entry.rows, entry.columns,
                             entry.firstPlayerWins ? 'N' : 'P', entry.isQuoted ? "quoted" : "computed",
                             cell(entry.value), cell(entry.leftStop), cell(entry.temperature),
                             cell(entry.formSize > 0 ? std::to_string(entry.formSize) : ""));
    return table;
}

Atlas readAtlas(std::string_view table)
{
    Atlas atlas;
    std::istringstream lines{std::string(table)};
    for (std::string line; std::getline(lines, line);) {
        if (line.starts_with('#') || line == atlasHeader)
            continue;
        AtlasEntry entry;
        std::string outcome;
        std::string source;
        std::string formSize;
        if (!(std::istringstream(line) >> entry.rows >> entry.columns >> outcome >> source >> entry.value >>
              entry.leftStop >> entry.temperature >> formSize))
            throw InputError(translatable("study", "Entry %1 of the atlas is damaged."), atlas.size() + 1);
        entry.firstPlayerWins = outcome == "N";
        entry.isQuoted = source != "computed";
        entry.formSize = std::strtoull(formSize.c_str(), nullptr, 10);
        for (std::string *text : {&entry.value, &entry.leftStop, &entry.temperature})
            if (*text == unknownCell)
                text->clear();
        atlas.push_back(std::move(entry));
    }
    return atlas;
}

std::vector<AtlasCost> readAtlasCosts(std::string_view table)
{
    std::vector<AtlasCost> costs;
    std::istringstream lines{std::string(table)};
    for (std::string line; std::getline(lines, line);)
        if (AtlasCost cost; std::istringstream(line) >> cost.rows >> cost.columns >> cost.move >> cost.millionNodes)
            costs.push_back(std::move(cost));
    return costs;
}

} // namespace liberty::study
