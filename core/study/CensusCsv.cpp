#include "core/study/CensusCsv.h"

#include "core/cgt/Notation.h"
#include "core/study/Csv.h"

#include <absl/container/flat_hash_map.h>

namespace liberty::study {
namespace {

/// A few values fill most cells of a census, so their text is kept.
class ValueCells {
public:
    explicit ValueCells(const Census &census) : m_census(census) {}

    std::string operator()(std::optional<cgt::Game> game)
    {
        constexpr std::size_t maxKept = 10'000;
        if (!game)
            return {};
        if (m_cells.size() > maxKept)
            m_cells.clear();
        const auto [cell, isNew] = m_cells.try_emplace(*game);
        if (isNew)
            cell->second = csvCell(toText(m_census.valueOf(*game), cgt::Notation::Plain).value_or(""));
        return cell->second;
    }

private:
    const Census &m_census;
    absl::flat_hash_map<cgt::Game, std::string> m_cells;
};

} // namespace

void writeCsv(const Listing &listing, const std::function<void(std::string_view)> &write, const Budget &budget)
{
    std::string line = "board,game,stones,value";
    for (const Cutout cutout : bothCutouts)
        line += fmt::format(",{0}_sum,{0}_difference,{0}_outcome", keywordOf(cutout));
    line += ",verdict";
    for (const Trait trait : allTraits)
        line += fmt::format(",{}", keywordOf(trait));
    write(line + '\n');

    ValueCells cellOf(listing.census);
    std::uint64_t written = 0;
    for (const Entry *entry : listing.entries) {
        budget.check();
        budget.setSteps(written++, listing.entries.size());
        line = fmt::format("{},{},{},{}", toText(entry->board), listing.census.family.rules->keyword(),
                           entry->profile.stones, cellOf(entry->value));
        for (const Cutout cutout : bothCutouts)
            line += fmt::format(",{},{},{}", cellOf(entry->sum[cutout]), cellOf(entry->difference[cutout]),
                                letterOf(entry->profile.favours[cutout]));
        line += fmt::format(",{}", liberty::keywordOf(entry->profile.verdict));
        for (const Trait trait : allTraits)
            line += entry->profile.has(trait) ? ",1" : ",0";
        write(line + '\n');
    }
}

} // namespace liberty::study
