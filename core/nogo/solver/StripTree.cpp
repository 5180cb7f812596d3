#include "core/nogo/solver/StripTree.h"

#include <bit>
#include <cmath>

namespace liberty::nogo::solver {
namespace {

/// What the best move in a number costs, if there is one.
std::optional<double> costOfMoveIn(double number)
{
    double grain = 1;
    while (std::floor(number / grain) != number / grain)
        grain /= 2;
    return grain < 1 || number > 0 ? std::optional(grain) : std::nullopt;
}

} // namespace

void StripTree::start(const Root &root)
{
    if (m_levels.empty())
        m_levels.push_back(std::make_unique<Level>());
    Level &level = *m_levels.front();
    level.terms.clear();
    for (const Strip &strip : root.strips)
        level.terms.push_back(m_terms.unvalued(strip));
    level.number = 0;
    level.size = static_cast<int>(root.points.size());
    m_rootPoints = root.points;
}

void StripTree::listChanges(Level &level)
{
    level.changes.clear();
    bool hasGame = false;
    for (int index = 0, place = 0; index < std::ssize(level.terms); ++index) {
        const Term &term = level.terms[index];
        for (int point = 0; point < term.strip.length; ++point, ++place)
            if (const auto pieces = term.strip.after(point))
                level.changes.push_back({index, place, {m_terms.of(pieces->front()), m_terms.of(pieces->back())}});
        if (term.game != cgt::Game::Zero) {
            hasGame = true;
            for (const Summand &option : m_terms.leftOptions(term.game))
                level.changes.push_back({index, -1, {option, {}}});
        }
    }
    // Nobody need move in a number while a game that is no number remains.
    if (!hasGame)
        if (const std::optional<double> cost = costOfMoveIn(level.number))
            level.changes.push_back({-1, -1, {Summand{{}, -*cost}, {}}});
}

void StripTree::apply(const Level &level, const Change &change, Level &next)
{
    next.terms.clear();
    next.number = -level.number;
    for (int index = 0; index < std::ssize(level.terms); ++index)
        if (index != change.term)
            next.terms.push_back(-level.terms[index]);
    for (const auto &[term, number] : change.pieces) {
        next.number -= number;
        if (term.isNothing())
            continue;
        const auto negative = std::ranges::find_if(next.terms, [&](const Term &held) {
            return CANCEL && held.key == term.key && held.game == term.game &&
                   (held.strip == term.strip || held.strip == term.strip.reversed());
        });
        if (negative == next.terms.end())
            next.terms.push_back(-term);
        else
            next.terms.erase(negative);
    }
}

bool StripTree::expand(int depth, Children &children)
{
    if (std::ssize(m_levels) == depth + 1)
        m_levels.push_back(std::make_unique<Level>());
    Level &level = *m_levels[depth];
    Level &next = *m_levels[depth + 1];
    listChanges(level);
    children.clear(level.changes.size());
    for (std::size_t index = 0; index < level.changes.size(); ++index) {
        apply(level, level.changes[index], next);
        const double spare = std::floor(next.number);
        Child child{stirred(Key{std::bit_cast<std::uint64_t>(next.number - spare), 2}), 0,
                    static_cast<std::int16_t>(spare), static_cast<std::uint16_t>(index)};
        int unvalued = 0;
        float hottest = 0;
        float mean = 0;
        for (const Term &term : next.terms) {
            child.key = child.key + term.key;
            unvalued += term.strip.length;
            hottest = std::max(hottest, term.temperature);
            mean += term.guessedMean;
        }
        // Moving first in a sum of games gains at least their mean, here 0, and at most the highest temperature.
        if (next.terms.empty() ? next.number <= 0 : SB && next.number + hottest + unvalued < 0) {
            children.keepOnly(child);
            return true;
        }
        child.score = -4 * (static_cast<float>(next.number) + mean + TW * hottest) - SW * static_cast<float>(unvalued);
        children.addIf(next.number <= unvalued || (!SB && !next.terms.empty()), child);
    }
    return false;
}

void StripTree::descend(int depth, const Child &child)
{
    const Level &level = *m_levels[depth];
    Level &next = *m_levels[depth + 1];
    apply(level, level.changes[child.index], next);
    next.size = 0;
    for (const Term &term : next.terms)
        next.size += term.strip.length;
}

std::optional<Point> StripTree::pointOfFirstMove(const Child &child) const
{
    return m_rootPoints[m_levels.front()->changes[child.index].point];
}

} // namespace liberty::nogo::solver
