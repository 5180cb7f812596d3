#include "core/study/Appraiser.h"

#include "core/cgt/Summary.h"

namespace liberty::study {
namespace {

using cgt::Game;

/// A difference takes up to one step for each pair of subgames. Past this many it would cost more than the census.
std::uint64_t maxSubgamePairs(const Grid &grid)
{
    return grid.board().pointCount() <= 12 ? 4000 : 250;
}

PointSet setOf(const Points &points)
{
    PointSet set = 0;
    for (const Point point : points)
        set |= nogo::only(point.index);
    return set;
}

Arrangement coloured(const Lot &lot, std::uint64_t colouring)
{
    Arrangement board{.rows = static_cast<std::uint8_t>(lot.grid->board().rows()),
                      .columns = static_cast<std::uint8_t>(lot.grid->board().columns())};
    for (const int bit : nogo::Bits(lot.stones)) {
        (colouring & 1 ? board.white : board.black) |= nogo::only(bit);
        colouring >>= 1;
    }
    return board;
}

/// What can be told without any value, but for symmetry.
Profile profileOf(const Grid &grid, const Arrangement &board, const placement::Survey &survey)
{
    const bool isCram = survey.ruleset() == Ruleset::Cram;
    Profile profile{.stones = static_cast<std::uint8_t>(nogo::sizeOf(board.stones()) / (isCram ? 2 : 1)),
                    .hasBothColours = board.black != 0 && board.white != 0};
    const auto spans = [&](const nogo::SharedChain &shared) {
        return grid.touchesOppositeEdges(setOf(survey.chains()[shared.chain].stones));
    };
    const auto touchesOtherColour = [&](const Chain &chain) {
        return (grid.around(setOf(chain.stones)) & (chain.colour == Colour::Black ? board.white : board.black)) != 0;
    };
    profile.set(Trait::NoSharedChain, !survey.hasSharedChain());
    profile.set(Trait::NoLiveTie, survey.ruleset() != Ruleset::NoGo || survey.verdictFromTies());
    profile.set(Trait::TwoColour, std::ranges::all_of(survey.chains(), touchesOtherColour));
    profile.set(Trait::Spanning, survey.hasSharedChain() && std::ranges::any_of(survey.asNoGo().sharedChains(), spans));
    profile.set(Trait::Enclosed, grid.hasEnclosedRegion(board.stones()));
    return profile;
}

} // namespace

Appraiser::Appraiser(Ruleset ruleset, bool findsDifferences, const Work &work)
    : m_ruleset(ruleset), m_findsDifferences(findsDifferences), m_arithmetic(work), m_lease(work.budget.memory())
{
}

void Appraiser::appraise(const Lot &lot, std::uint64_t colouring, std::vector<Entry> &entries)
{
    const Grid &grid = *lot.grid;
    const Arrangement board = coloured(lot, colouring);
    absl::InlinedVector<Arrangement, 8> images;
    for (int symmetry = 0; symmetry < grid.symmetryCount(); ++symmetry) {
        const Arrangement image{grid.image(symmetry, board.black), grid.image(symmetry, board.white), board.rows,
                                board.columns};
        if (image.stones() == lot.stones && std::min(image.black, image.white) < board.white)
            return;
        if (std::ranges::find(images, image) == images.end())
            images.push_back(image);
    }
    Position position = board.on(grid.board());
    if (placement::faultIn(position, m_ruleset))
        return;

    Entry entry = entryFor(grid, board, placement::Survey(std::move(position), m_ruleset));
    entry.profile.set(Trait::Symmetric, std::ssize(images) < grid.symmetryCount());
    const bool exchangeIsNew =
        m_ruleset != Ruleset::Cram && std::ranges::find(images, withColoursExchanged(entry).board) == images.end();
    for (const Arrangement &image : images) {
        entry.board = image;
        entries.push_back(entry);
        if (exchangeIsNew)
            entries.push_back(withColoursExchanged(entry));
    }
}

Entry Appraiser::entryFor(const Grid &grid, const Arrangement &board, const placement::Survey &survey)
{
    Entry entry{board, profileOf(grid, board, survey), m_valuer.value(survey)};
    if (m_bareSumOf != std::pair(&grid, board.stones())) {
        m_bareSum = sumOfRegions(survey, Cutout::Bare);
        m_bareSumOf = {&grid, board.stones()};
    }
    entry.sum = {m_bareSum, sumOfRegions(survey, Cutout::Walled)};
    for (const Cutout cutout : bothCutouts) {
        entry.profile.favours[cutout] = m_arithmetic.compare(entry.value, entry.sum[cutout]);
        if (m_findsDifferences)
            entry.difference[cutout] = quickDifference(entry.value, entry.sum[cutout], maxSubgamePairs(grid));
    }
    entry.profile.verdict =
        survey.verdictFromTies().value_or(entry.profile.adds(Cutout::Walled) ? Verdict::Cancels : Verdict::Matters);
    return entry;
}

Entry Appraiser::withColoursExchanged(Entry entry) const
{
    std::swap(entry.board.black, entry.board.white);
    entry.value = m_arithmetic.negative(entry.value);
    for (const Cutout cutout : bothCutouts) {
        entry.sum[cutout] = m_arithmetic.negative(entry.sum[cutout]);
        if (std::optional<Game> &difference = entry.difference[cutout])
            difference = m_arithmetic.negative(*difference);
        cgt::Outcome &favours = entry.profile.favours[cutout];
        if (favours == cgt::Outcome::Left || favours == cgt::Outcome::Right)
            favours = favours == cgt::Outcome::Left ? cgt::Outcome::Right : cgt::Outcome::Left;
    }
    return entry;
}

Game Appraiser::sumOfRegions(const placement::Survey &survey, Cutout cutout)
{
    cgt::GameList terms;
    for (int region = 0; region < std::ssize(survey.regions()); ++region)
        terms.push_back(m_valuer.value(placement::Survey(cutOut(survey.asNoGo(), region, cutout), m_ruleset)));
    return m_arithmetic.sum(terms);
}

std::optional<Game> Appraiser::quickDifference(Game whole, Game sum, std::uint64_t maxPairs)
{
    if (whole != sum && formSizeOf(whole) * formSizeOf(sum) > maxPairs)
        return std::nullopt;
    return m_arithmetic.difference(whole, sum);
}

std::uint64_t Appraiser::formSizeOf(Game game)
{
    m_lease.makeRoom(m_formSizes);
    std::uint64_t &size = m_formSizes[game];
    if (size == 0)
        size = cgt::formSize(m_arithmetic.store(), game);
    return size;
}

} // namespace liberty::study
