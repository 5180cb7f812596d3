#include "core/games/nopass/Count.h"

#include "core/games/nopass/EyeReport.h"
#include "core/games/nopass/EyeValuer.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace liberty::nopass {
namespace {

/// Eyes that cost no more are valued at once, with no estimate or progress report before.
constexpr Seconds trivialCost{0.004};
/// Where some eye is out of reach there is no total, so the others are worth only this much each.
constexpr Seconds costOfAnAside{0.15};

class Counter {
public:
    Counter(const Game &game, const CountRequest &request, const Work &work, Count &count,
            std::optional<double> trialLead)
        : m_game(game),
          m_request(request),
          m_count(count),
          m_territory(count.territory),
          m_trialLead(trialLead),
          m_patience(m_territory.isSettled() ? std::nullopt : request.patience),
          m_arithmetic({work.store, m_patience ? work.budget.within(*m_patience) : work.budget}),
          m_thermography(m_arithmetic),
          m_valuer(m_arithmetic, count.variant)
    {
    }

    void run(const std::function<void(const Count &)> &publish)
    {
        const auto costOf = [&](std::size_t eye) { return costOfValuing(m_territory.eyes()[eye]); };
        std::vector<std::size_t> order(m_count.eyes.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, costOf);
        Seconds reach = m_patience ? 3 * *m_patience : std::max(farthestReach, m_request.patience.value_or(Seconds()));
        if (m_request.patience && !order.empty() && costOf(order.back()) > reach)
            reach = costOfAnAside;

        const auto costly = std::ranges::upper_bound(order, trivialCost, {}, costOf);
        const std::optional<Interrupted> cut = attempt([&] {
            for (const std::size_t eye : std::span(order.begin(), costly))
                valueEyeAt(eye);
        });
        estimateTheRest();
        if (cut)
            throw Interrupted(*cut);
        for (const std::size_t eye : std::span(costly, order.end())) {
            if (costOf(eye) > reach) {
                leaveOut(eye);
                continue;
            }
            addUpGroups();
            publish(m_count);
            valueEyeAt(eye);
            findLead();
        }
        addUpGroups();
        if (m_count.groups.empty() || !std::ranges::all_of(m_count.groups, &std::optional<Interval>::has_value))
            return;
        m_count.total = intervalOf(m_arithmetic, sumOf(terms()));
        publish(m_count);
        for (const Colour mover : bothColours)
            if (m_request.moves[mover])
                m_count.moves[mover] = judgeMoves(mover);
    }

private:
    /// A safe move as a change of one term of the total.
    struct Candidate {
        SafeMove move;
        std::size_t term;
        Bounds replacement;
    };

    void estimateTheRest()
    {
        for (std::size_t eye = 0; eye < m_count.eyes.size(); ++eye)
            if (!m_count.eyes[eye].estimate)
                m_count.eyes[eye].estimate =
                    estimateEye(m_territory.eyes()[eye], m_count.variant, m_arithmetic.budget());
        findLead();
    }

    void findLead()
    {
        if (m_count.groups.empty())
            return;
        double lead = 0;
        for (const Group &group : m_territory.groups())
            lead += (group.colour == Colour::Black ? 1 : -1) * m_count.estimateOf(group).value;
        m_count.openGround = m_territory.isOpen() ? m_trialLead.value_or(lead) - lead : 0;
        m_count.lead = lead + m_count.openGround + m_count.prisoners.black - m_count.prisoners.white;
    }

    void leaveOut(std::size_t index)
    {
        const Eye &eye = m_territory.eyes()[index];
        m_count.eyes[index].whyMissing = tooLargeToValue(eye);
        if (eye.points.size() <= m_request.maxEyePoints)
            m_count.interruption = Interrupted(Interruption::TooLarge, tooLargeToValue(eye));
    }

    void valueEyeAt(std::size_t index)
    {
        const Eye &eye = m_territory.eyes()[index];
        Count::EyeEntry &entry = m_count.eyes[index];
        const std::string name = m_game.board().nameOf(eye.points.front());
        if (eye.points.size() > m_request.maxEyePoints)
            return leaveOut(index);
        const std::optional<Interrupted> interrupted = attempt([&] {
            const Bounds bounds = m_valuer.value(eye);
            const auto points = static_cast<double>(eye.points.size());
            EyeEstimate estimate = entry.estimate.value_or(EyeEstimate{0, points});
            estimate.narrowTo(m_thermography.of(bounds.lower), m_thermography.of(bounds.upper));
            entry = {.value = intervalOf(m_arithmetic, bounds), .estimate = estimate};
        });
        if (!interrupted)
            return;
        entry.whyMissing = interrupted->message();
        if (interrupted->cause() == Interruption::OutOfTime || interrupted->cause() == Interruption::OutOfMemory)
            entry.whyMissing = Message(translatable("nopass", "The eye at %1, of %2 points, has no value yet. %3"),
                                       name, eye.points.size(), interrupted->message());
        m_count.interruption = Interrupted(interrupted->cause(), *entry.whyMissing);
        if (interrupted->cause() != Interruption::TooLarge)
            throw Interrupted(*m_count.interruption);
    }

    void addUpGroups()
    {
        for (std::size_t index = 0; index < m_count.groups.size(); ++index) {
            const std::vector<std::size_t> &eyes = m_territory.groups()[index].eyes;
            const auto isValued = [&](std::size_t eye) { return m_count.eyes[eye].value.has_value(); };
            if (m_count.groups[index] || !std::ranges::all_of(eyes, isValued))
                continue;
            std::vector<Bounds> parts{Bounds::exactly(m_arithmetic.number(-groupTax))};
            for (const std::size_t eye : eyes)
                parts.push_back(*m_count.eyes[eye].value);
            m_count.groups[index] = intervalOf(m_arithmetic, sumOf(parts));
        }
    }

    Bounds forColour(Colour colour, Bounds bounds) const
    {
        return colour == Colour::Black ? bounds : negative(m_arithmetic.store(), bounds);
    }

    Bounds neutralValue(std::size_t points) const
    {
        return Bounds::exactly(m_arithmetic.store().named({.nimber = static_cast<int>(points % 2)}));
    }

    /// From Black's side: each eye, then the neutral points, then all the taxes and prisoners.
    std::vector<Bounds> terms()
    {
        std::vector<Bounds> list;
        list.reserve(m_count.eyes.size() + 2);
        for (std::size_t eye = 0; eye < m_count.eyes.size(); ++eye)
            list.push_back(forColour(m_territory.eyes()[eye].owner, *m_count.eyes[eye].value));
        list.push_back(neutralValue(m_territory.neutralPoints().size()));
        int whole = m_count.prisoners.black - m_count.prisoners.white;
        for (const Group &group : m_territory.groups())
            whole += group.colour == Colour::Black ? -groupTax : groupTax;
        list.push_back(Bounds::exactly(m_arithmetic.number(whole)));
        return list;
    }

    /// Each term is first moved to a mean of 0, so that like shapes cancel and the partial sums stay small.
    cgt::Game sumOf(const std::vector<Bounds> &terms, cgt::Game Bounds::*bound)
    {
        cgt::Dyadic means;
        std::vector<cgt::Game> centred;
        for (const Bounds &term : terms) {
            const cgt::Dyadic mean = m_thermography.of(term.*bound).mean;
            means = means + mean;
            const cgt::Game game = m_arithmetic.sum(term.*bound, m_arithmetic.number(-mean));
            if (const auto opposite = std::ranges::find(centred, m_arithmetic.negative(game));
                opposite != centred.end())
                centred.erase(opposite);
            else
                centred.push_back(game);
        }
        std::ranges::sort(centred, {}, [&](cgt::Game game) {
            return std::pair(m_thermography.of(game).temperature, m_arithmetic.store().fingerprint(game));
        });
        cgt::Game total = cgt::Game::Zero;
        for (const cgt::Game game : centred)
            total = m_arithmetic.sum(total, game);
        return m_arithmetic.sum(total, m_arithmetic.number(means));
    }

    Bounds sumOf(const std::vector<Bounds> &terms)
    {
        const cgt::Game lower = sumOf(terms, &Bounds::lower);
        if (std::ranges::all_of(terms, &Bounds::isExact))
            return Bounds::exactly(lower);
        return {lower, sumOf(terms, &Bounds::upper), std::ranges::any_of(terms, &Bounds::isRough)};
    }

    std::vector<Candidate> candidatesOf(Colour mover)
    {
        const std::vector<Bounds> before = terms();
        const Bounds total = forColour(mover, *m_count.total);
        std::vector<Candidate> candidates;
        const auto offer = [&](Point point, std::size_t term, Bounds after) {
            if (m_territory.fillsVitalEye({mover, point}))
                return;
            if (!m_game.isLegal({mover, point}))
                return;
            const Bounds gain = incentiveOf(m_arithmetic, before[term], after, mover == Colour::Black);
            const bool wins = m_arithmetic.lessOrEqual(m_arithmetic.negative(gain.lower), total.lower);
            candidates.push_back({{point, intervalOf(m_arithmetic, gain), wins}, term, after});
        };
        for (std::size_t index = 0; index < m_count.eyes.size(); ++index) {
            const Eye &eye = m_territory.eyes()[index];
            for (const EyeOption &option : m_valuer.options(eye, mover))
                offer(option.point, index, forColour(eye.owner, option.after));
        }
        for (const Point point : m_territory.neutralPoints())
            offer(point, m_count.eyes.size(), neutralValue(m_territory.neutralPoints().size() - 1));
        std::ranges::sort(candidates, {}, [](const Candidate &candidate) { return candidate.move.point; });
        return candidates;
    }

    /// Moves compare as their incentives do, so whole sums are needed only to choose among incomparable ones.
    std::vector<SafeMove> judgeMoves(Colour mover)
    {
        std::vector<Candidate> candidates = candidatesOf(mover);
        const bool canWin = std::ranges::any_of(candidates, [](const Candidate &each) { return each.move.wins; });
        const auto gainOf = [](const Candidate *candidate) { return candidate->move.incentive.lower; };
        std::vector<const Candidate *> leaders; // One for each incentive that no other exceeds.
        for (const Candidate &candidate : candidates) {
            const auto isAbove = [&](const Candidate *leader) {
                return m_arithmetic.lessOrEqual(gainOf(&candidate), gainOf(leader));
            };
            if (candidate.move.wins != canWin || std::ranges::any_of(leaders, isAbove))
                continue;
            std::erase_if(leaders, [&](const Candidate *leader) {
                return m_arithmetic.lessOrEqual(gainOf(leader), gainOf(&candidate));
            });
            leaders.push_back(&candidate);
        }
        std::vector<cgt::Dyadic> stops(leaders.size());
        for (std::size_t index = 0; leaders.size() > 1 && index < leaders.size(); ++index) {
            std::vector<Bounds> after = terms();
            after[leaders[index]->term] = leaders[index]->replacement;
            stops[index] = m_arithmetic.store().rightStop(forColour(mover, sumOf(after)).lower);
        }
        std::vector<SafeMove> moves;
        for (Candidate &candidate : candidates) {
            const auto leader = std::ranges::find(leaders, gainOf(&candidate), gainOf);
            candidate.move.isBest =
                leader != leaders.end() && stops[leader - leaders.begin()] == std::ranges::max(stops);
            moves.push_back(candidate.move);
        }
        return moves;
    }

    const Game &m_game;
    const CountRequest &m_request;
    Count &m_count;
    const Territory &m_territory;
    std::optional<double> m_trialLead;
    std::optional<Seconds> m_patience;
    cgt::Arithmetic m_arithmetic;
    cgt::Thermography m_thermography;
    EyeValuer m_valuer;
};

} // namespace

bool isRectangle(const Position &position)
{
    return position.board().isGrid() && position.count(Cell::Hole) == 0;
}

Count::Count(const Game &game, std::optional<Points> dead)
    : territory(game.position().withRedAsHoles(), std::move(dead)),
      doubts(territory.doubts()),
      eyes(territory.eyes().size()),
      groups(territory.groups().size()),
      variant(variantOf(game.options())),
      prisoners{game.prisonersOf(Colour::Black), game.prisonersOf(Colour::White)}
{
    // Safe play keeps every wall, and takes no stone off without adding to one.
    const auto mayComeBack = [&](const Position &earlier) {
        const auto isAsNow = [&](Point point) { return earlier[point] == game.position()[point]; };
        return std::ranges::all_of(territory.groups(),
                                   [&](const Group &group) { return std::ranges::all_of(group.stones, isAsNow); }) &&
               std::ranges::any_of(game.board().points(),
                                   [&](Point point) { return isStone(earlier[point]) && !isAsNow(point); });
    };
    if (variant != Variant::Standard || game.options().ko != Superko::Positional)
        doubts.push_back(Doubt::Variant);
    if (doubts.empty() && !isRectangle(game.position()))
        doubts.push_back(Doubt::Holes);
    if (doubts.empty() && game.hasBeen(mayComeBack))
        doubts.push_back(Doubt::History);
}

EyeEstimate Count::estimateOf(const Group &group) const
{
    EyeEstimate sum{-groupTax};
    for (const std::size_t eye : group.eyes) {
        sum.value += eyes[eye].estimate->value;
        sum.margin = std::hypot(sum.margin, eyes[eye].estimate->margin);
    }
    return sum;
}

double Count::margin() const
{
    double sum = 0;
    for (const Group &group : territory.groups())
        sum = std::hypot(sum, estimateOf(group).margin);
    return sum;
}

void Count::copyValues(cgt::Copier &copier)
{
    const auto copy = [&](Interval &interval) {
        const cgt::Value lower = copier(interval.lowerValue());
        interval.upper = copier(interval.upperValue()).game;
        interval.lower = lower.game;
        interval.store = lower.store;
    };
    for (EyeEntry &eye : eyes)
        if (eye.value)
            copy(*eye.value);
    for (std::optional<Interval> &group : groups)
        if (group)
            copy(*group);
    if (total)
        copy(*total);
    for (const Colour mover : bothColours)
        if (moves[mover])
            for (SafeMove &move : *moves[mover])
                copy(move.incentive);
}

const SafeMove *Count::bestMove(Colour mover) const
{
    if (!moves[mover])
        return nullptr;
    const auto best = std::ranges::find_if(*moves[mover], &SafeMove::isBest);
    return best == moves[mover]->end() ? nullptr : &*best;
}

Count count(const Game &game, const CountRequest &request, const Work &work,
            const std::function<void(const Count &)> &publish)
{
    Count result(game);
    const auto run = [&] {
        Life life = judgeLife(game.position(), game.toMove(), request.marks, work.budget);
        result = Count(game, std::move(life.dead));
        result.doubtful = std::move(life.doubtful);
        Counter(game, request, work, result, life.lead).run(publish ? publish : [](const Count &) {});
    };
    if (const std::optional<Interrupted> interrupted = attempt(run))
        result.interruption = interrupted;
    return result;
}

} // namespace liberty::nopass
