#include "core/rules/Survey.h"

#include "core/rules/Game.h"

#include <algorithm>
#include <set>

#include <cmath>

namespace liberty {
namespace {

std::vector<Points> groupsOfStones(const Position &position)
{
    Position inverse(position.board(), Cell::Hole);
    for (const Point point : position.board().points())
        if (isStone(position[point]))
            inverse.set(point, Cell::Empty);
    return emptyRegions(inverse);
}

} // namespace

void requireInReach(int partSize)
{
    if (partSize > maxGraphPoints)
        throw Interrupted(
            Interruption::TooLarge,
            {translatable("nogo", "One part has %1 playable points, and no exact search is tried past %2."), partSize,
             maxGraphPoints});
}

int ShortRules::searchSize(const Game &game) const
{
    const Survey survey(*this, game.position());
    std::size_t count = 0;
    for (const Points &part : survey.parts())
        count += part.size() > smallPartSize ? part.size() : 0;
    return static_cast<int>(count);
}

/// Games are decided shortly before the solver reaches them. Earlier, more thought finds little, and so weighs less.
int ShortRules::movesLeft(const Game &game) const
{
    constexpr int decisiveSize = 42;
    constexpr int solvedSize = 20;
    constexpr double pointsATurn = 2.5;
    const auto weightAt = [](double size) { return std::clamp(std::pow(decisiveSize / size, 4), 0.12, 1.0); };
    const int size = std::max(searchSize(game), solvedSize);
    double weights = 1;
    for (int turn = 0; turn <= (size - solvedSize) / pointsATurn; ++turn)
        weights += weightAt(size - turn * pointsATurn);
    return static_cast<int>(std::ceil(weights / weightAt(size)));
}

Survey::Survey(const ShortRules &rules, Position position)
    : m_rules(&rules),
      m_position(std::move(position)),
      m_chains(m_position),
      m_legal(board().pointCount()),
      m_regions(rules.entry() == Rules::Entry::Step ? groupsOfStones(m_position) : emptyRegions(m_position)),
      m_regionAt(board().pointCount(), -1)
{
    for (int region = 0; region < std::ssize(m_regions); ++region)
        for (const Point point : m_regions[region]) {
            m_regionAt[point] = region;
            for (const Colour colour : bothColours)
                m_legal[point][colour] = rules.canStartAt(m_position, m_chains, {colour, point});
        }
    if (rules.entry() == Rules::Entry::Stone)
        findSharedChains();
    m_parts = rules.partsOf(*this);
}

bool Survey::isImmortal(const Chain &chain) const
{
    return std::ranges::any_of(chain.liberties, [&](Point liberty) { return isDead(liberty); });
}

Points Survey::legalPoints(Colour colour) const
{
    Points points;
    std::ranges::copy_if(board().points(), std::back_inserter(points), [&](Point p) { return isLegal({colour, p}); });
    return points;
}

Points Survey::deadSquares() const
{
    Points points;
    std::ranges::copy_if(board().points(), std::back_inserter(points), [&](Point p) { return isDead(p); });
    return points;
}

int Survey::largestPartSize() const
{
    return m_parts.empty() ? 0 : static_cast<int>(std::ranges::max_element(m_parts, {}, &Points::size)->size());
}

cgt::Game Survey::value(cgt::Arithmetic &arithmetic) const
{
    requireInReach(largestPartSize());
    cgt::GameList terms;
    for (const Points &part : m_parts)
        terms.push_back(m_rules->valueOfPart(*this, part, {}, arithmetic));
    return arithmetic.sum(terms);
}

void Survey::findSharedChains()
{
    for (int index = 0; index < m_chains.size(); ++index) {
        std::set<int> touched;
        for (const Point liberty : m_chains[index].liberties)
            touched.insert(m_regionAt[liberty]);
        if (touched.size() < 2)
            continue;
        const bool isSlack = m_rules->countsLiberties() && isImmortal(m_chains[index]);
        m_sharedChains.push_back(
            {index, {touched.begin(), touched.end()}, isSlack ? SharedChain::Tie::Slack : SharedChain::Tie::Live});
    }
}

} // namespace liberty
