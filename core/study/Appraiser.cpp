#include "core/study/Appraiser.h"

#include "core/cgt/Summary.h"

namespace liberty::study {
namespace {

/// A difference takes up to one step for each pair of subgames. Past this many it would cost more than the census.
std::uint64_t maxSubgamePairs(const Grid &grid)
{
    return grid.board().pointCount() <= 12 ? 4000 : 250;
}

PointSet setOf(const Points &points)
{
    PointSet set = 0;
    for (const Point point : points)
        set |= only(point.index);
    return set;
}

/// What can be told without any value, but for symmetry.
Profile profileOf(const Grid &grid, const Arrangement &board, const Survey &survey)
{
    const Rules::Entry entry = survey.rules().entry();
    Profile profile{
        .stones = static_cast<std::uint8_t>(liberty::sizeOf(board.stones()) / (entry == Rules::Entry::Domino ? 2 : 1)),
        .hasBothColours = board.black != 0 && board.white != 0};
    const auto spans = [&](const SharedChain &shared) {
        return grid.touchesOppositeEdges(setOf(survey.chains()[shared.chain].stones));
    };
    const auto touchesOtherColour = [&](const Chain &chain) {
        return (grid.around(setOf(chain.stones)) & (chain.colour == Colour::Black ? board.white : board.black)) != 0;
    };
    profile.set(Trait::NoSharedChain, survey.sharedChains().empty());
    profile.set(Trait::NoLiveTie, !survey.rules().countsLiberties() || verdictFromTies(survey));
    profile.set(Trait::TwoColour, std::ranges::all_of(survey.chains(), touchesOtherColour));
    profile.set(Trait::Spanning, std::ranges::any_of(survey.sharedChains(), spans));
    profile.set(Trait::Enclosed,
                grid.hasEnclosedRegion(entry == Rules::Entry::Step ? grid.all() & ~board.stones() : board.stones()));
    return profile;
}

} // namespace

Appraiser::Appraiser(const Family &family, bool findsDifferences, const Work &work)
    : m_family(family), m_findsDifferences(findsDifferences), m_arithmetic(work), m_lease(work.budget.memory())
{
}

void Appraiser::appraise(const Colourings &colourings, std::uint64_t colouring, std::vector<Entry> &entries)
{
    const Grid &grid = *colourings.grid;
    const Images images = imagesOf(colourings, colouring);
    if (images.empty())
        return;
    const Arrangement &board = images.front();
    Position position = board.on(grid.board());
    if (m_family.rules->faultIn(position))
        return;

    Entry entry = entryFor(grid, board, Survey(*m_family.rules, std::move(position)));
    entry.profile.set(Trait::Symmetric, std::ssize(images) < grid.symmetryCount());
    const bool exchangeIsNew =
        !m_family.isOfDominoes() && std::ranges::find(images, board.withColoursExchanged()) == images.end();
    for (const Arrangement &image : images) {
        entry.board = image;
        entries.push_back(entry);
        if (exchangeIsNew)
            entries.push_back(withColoursExchanged(entry));
    }
}

Entry Appraiser::entryFor(const Grid &grid, const Arrangement &board, const Survey &survey)
{
    Entry entry{board, profileOf(grid, board, survey), survey.value(m_arithmetic)};
    if (m_bareSumOf != std::pair(&grid, board.stones()) || m_family.rules->entry() == Rules::Entry::Step) {
        m_bareSum = sumOfRegions(survey, Cutout::Bare, m_arithmetic);
        m_bareSumOf = {&grid, board.stones()};
    }
    entry.sum = {m_bareSum, sumOfRegions(survey, Cutout::Walled, m_arithmetic)};
    for (const Cutout cutout : bothCutouts) {
        entry.profile.favours[cutout] = m_arithmetic.compare(entry.value, entry.sum[cutout]);
        if (m_findsDifferences)
            entry.difference[cutout] = quickDifference(entry.value, entry.sum[cutout], maxSubgamePairs(grid));
    }
    entry.profile.verdict =
        verdictFromTies(survey).value_or(entry.profile.adds(Cutout::Walled) ? Verdict::Cancels : Verdict::Matters);
    return entry;
}

Entry Appraiser::withColoursExchanged(Entry entry) const
{
    entry.board = entry.board.withColoursExchanged();
    entry.value = m_arithmetic.negative(entry.value);
    for (const Cutout cutout : bothCutouts) {
        entry.sum[cutout] = m_arithmetic.negative(entry.sum[cutout]);
        if (std::optional<cgt::Game> &difference = entry.difference[cutout])
            difference = m_arithmetic.negative(*difference);
        cgt::Outcome &favours = entry.profile.favours[cutout];
        if (favours == cgt::Outcome::Left || favours == cgt::Outcome::Right)
            favours = favours == cgt::Outcome::Left ? cgt::Outcome::Right : cgt::Outcome::Left;
    }
    return entry;
}

std::optional<cgt::Game> Appraiser::quickDifference(cgt::Game whole, cgt::Game sum, std::uint64_t maxPairs)
{
    if (whole != sum && formSizeOf(whole) * formSizeOf(sum) > maxPairs)
        return std::nullopt;
    return m_arithmetic.difference(whole, sum);
}

std::uint64_t Appraiser::formSizeOf(cgt::Game game)
{
    m_lease.makeRoom(m_formSizes);
    std::uint64_t &size = m_formSizes[game];
    if (size == 0)
        size = cgt::formSize(m_arithmetic.store(), game);
    return size;
}

} // namespace liberty::study
