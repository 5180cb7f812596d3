#include "core/games/nogo/solver/StripTree.h"

#include "core/board/PointSet.h"

#include <cmath>
#include <utility>

namespace liberty::nogo::solver {
namespace {

/// A wider window guesses means no better.
constexpr int widestWindow = 8;

/// What the best move in a number costs, if there is one.
std::optional<double> costOfMoveIn(double number)
{
    double grain = 1;
    while (std::floor(number / grain) != number / grain)
        grain /= 2;
    return grain < 1 || number > 0 ? std::optional(grain) : std::nullopt;
}

/// Bounds the right stop of a sum of games with a mean of 0: what Left keeps if Right moves first.
class RightStop {
public:
    void add(const ZeroMeanGame &game)
    {
        m_hottest = std::max(m_hottest, game.temperature);
        m_widest = std::max(m_widest, game.leftStop - game.rightStop);
        m_leftStops += game.leftStop;
        m_rightStops += game.rightStop;
    }

    double least() const { return std::max(-m_hottest, m_rightStops); }
    double most() const { return std::min(0.0, m_leftStops - m_widest); }

private:
    double m_hottest = 0;
    double m_widest = 0;
    double m_leftStops = 0;
    double m_rightStops = 0;
};

} // namespace

StripTree::StripTree(const Work &work, int valuedLength, std::uint64_t seed)
    : m_hash(seed),
      m_valuedLength(valuedLength),
      m_shortStrips(work, m_hash),
      m_means(m_shortStrips, std::min(valuedLength, widestWindow))
{
    m_levels.push_back(std::make_unique<Level>());
}

StripTree::HeldTerm StripTree::hold(const Strip &strip)
{
    const float mean =
        strip.length > m_valuedLength ? m_means.guess(strip) : static_cast<float>(m_shortStrips.of(strip).mean);
    return {{strip, nullptr, m_hash.of(strip.swapped())}, m_hash.of(strip), mean};
}

/// The first strips stay strips however short, so that each of their points is a move.
void StripTree::start(const Root &root)
{
    Level &level = *m_levels.front();
    level.terms.clear();
    for (const Strip &strip : root.strips)
        level.terms.push_back(hold(strip));
    level.number = 0;
    level.size = static_cast<int>(root.points.size());
    m_rootPoints = root.points;
}

void StripTree::listChanges(Level &level)
{
    level.changes.clear();
    bool hasGame = false;
    for (int index = 0, place = 0; index < std::ssize(level.terms); ++index) {
        const HeldTerm &term = level.terms[index];
        for (int point = 0; point < term.strip.length; ++point, ++place)
            if (const auto pieces = term.strip.after(point))
                level.changes.push_back(moveIn(index, place, std::abs(2 * point + 1 - term.strip.length), *pieces));
        if (!term.game)
            continue;
        hasGame = true;
        for (const MeanPlusGame &option : m_shortStrips.leftOptions(*term.game))
            level.changes.push_back(
                {index,
                 -1,
                 option.mean,
                 {Term{{}, option.rest, option.rest ? option.rest->keyOfNegative : Fingerprint{}}}});
    }
    // Nobody need move in a number while a game that is no number remains.
    if (!hasGame)
        if (const std::optional<double> cost = costOfMoveIn(level.number))
            level.changes.push_back({-1, -1, -*cost});
}

StripTree::Change StripTree::moveIn(int term, int place, int lopsidedness, const std::array<Strip, 2> &pieces)
{
    Change change{.term = term, .point = place, .gain = 0, .lopsidedness = lopsidedness};
    for (std::size_t index = 0; index < pieces.size(); ++index)
        if (const Strip &piece = pieces[index]; piece.length > m_valuedLength) {
            change.pieces[index] = {piece, nullptr, m_hash.of(piece.swapped())};
        } else if (piece.length > 1) {
            const MeanPlusGame value = m_shortStrips.of(piece);
            change.gain += value.mean;
            if (value.rest)
                change.pieces[index] = {{}, value.rest, value.rest->keyOfNegative};
        }
    return change;
}

/// The keys only point to a negative. The terms themselves confirm it.
void StripTree::cancel(const Level &level, Change &change)
{
    const auto areOpposite = [](const Term &one, const Term &two) {
        return one.game ? one.game->negative == two.game
                        : !two.game && one.strip.swapped().normal() == two.strip.normal();
    };
    change.gone = change.term < 0 ? 0 : only(change.term);
    for (Term &piece : change.pieces)
        for (int index = 0; index < std::ssize(level.terms) && !piece.isNothing(); ++index)
            if (const HeldTerm &held = level.terms[index];
                held.key == piece.keyOfNegative && (change.gone & only(index)) == 0 && areOpposite(held, piece)) {
                change.gone |= only(index);
                piece = {};
            }
}

std::uint64_t StripTree::standingTerms(const Level &level, const Change &change)
{
    return (only(static_cast<int>(level.terms.size())) - 1) & ~change.gone;
}

template <class Visit>
void StripTree::forEachTermAfter(const Level &level, const Change &change, const Visit &visit)
{
    for (const int index : Bits(standingTerms(level, change)))
        visit(level.terms[index]);
    for (const Term &piece : change.pieces)
        if (!piece.isNothing())
            visit(piece);
}

bool StripTree::expand(int depth, Children &children)
{
    Level &level = *m_levels[depth];
    listChanges(level);
    children.clear(level.changes.size());
    // Most moves leave the same terms standing as the move before.
    std::optional<std::uint64_t> gone;
    Fingerprint standing;
    for (std::size_t index = 0; index < level.changes.size(); ++index) {
        Change &change = level.changes[index];
        cancel(level, change);
        const double number = level.number + change.gain;
        const double spare = std::floor(-number);
        Child child{{}, 0, static_cast<std::int16_t>(spare), static_cast<std::uint16_t>(index)};
        int unvalued = 0;
        bool isNumber = true;
        RightStop stop;
        forEachTermAfter(level, change, [&](const Term &term) {
            unvalued += term.strip.length;
            isNumber = false;
            if (term.game)
                stop.add(*term.game);
        });
        // A strip is worth at most a move for each point.
        if (isNumber ? number >= 0 : number + stop.least() - unvalued > 0) {
            children.keepOnly(child);
            return true;
        }
        if (number + stop.most() + unvalued < 0)
            continue;
        if (std::exchange(gone, change.gone) != change.gone) {
            standing = {};
            for (const int term : Bits(standingTerms(level, change)))
                standing = standing * level.terms[term].keyOfNegative;
        }
        Fingerprint terms = standing;
        for (const Term &piece : change.pieces)
            if (!piece.isNothing())
                terms = terms * piece.keyOfNegative;
        child.key = m_hash.keyOf(terms, -number - spare);
        child.score = static_cast<float>(number + (stop.least() + stop.most()) / 4);
        children.add(child);
    }
    return false;
}

/// A move is the better the surer its lead, but a large lead matters less than a short proof.
void StripTree::rate(int depth, Children &children)
{
    constexpr float worthOfTurn = 0.5F;
    constexpr float costOfPoint = 0.08F;
    constexpr float gainTowardsEnd = 0.0125F;
    const Level &level = *m_levels[depth];
    for (Child &child : children.all()) {
        const Change &change = level.changes[child.index];
        float lead = child.score;
        int unvalued = 0;
        forEachTermAfter(level, change, [&]<class Kind>(const Kind &term) {
            unvalued += term.strip.length;
            if constexpr (std::is_same_v<Kind, HeldTerm>)
                lead += term.guessedMean;
            else if (term.strip.length > 0)
                lead += m_means.guess(term.strip);
        });
        if (unvalued > 0)
            lead -= worthOfTurn;
        child.score = 4 * ((lead > 0 ? lead / (1 + lead) : lead) - costOfPoint * static_cast<float>(unvalued) +
                           gainTowardsEnd * static_cast<float>(change.lopsidedness));
    }
}

void StripTree::descend(int depth, const Child &child)
{
    if (std::ssize(m_levels) == depth + 1)
        m_levels.push_back(std::make_unique<Level>());
    const Level &level = *m_levels[depth];
    const Change &change = level.changes[child.index];
    Level &next = *m_levels[depth + 1];
    next.number = -(level.number + change.gain);
    next.size = 0;
    next.terms.clear();
    forEachTermAfter(level, change, [&](const Term &term) {
        next.size += term.strip.length;
        next.terms.push_back(term.game ? HeldTerm{{{}, term.game->negative, term.game->key}, term.keyOfNegative, 0}
                                       : hold(term.strip.swapped()));
    });
}

std::optional<Point> StripTree::pointOfFirstMove(const Child &child) const
{
    return m_rootPoints[m_levels.front()->changes[child.index].point];
}

} // namespace liberty::nogo::solver
