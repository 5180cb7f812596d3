#include "core/games/nopass/playout/Playout.h"

#include "core/games/nopass/Eye.h"

#include <numeric>

namespace liberty::nopass {
namespace {

constexpr Spot nowhere = FastBoard::nowhere;
/// After a capture of up to so many stones, the play in their place can decide a group's life.
constexpr std::size_t largestDeadShape = 6;

std::uint64_t below(std::uint64_t bound, Playout::Random &random)
{
    constexpr int bits = 26; // Which leaves room for any sum of weights.
    return (random() >> (64 - bits)) * bound >> bits;
}

} // namespace

void Playout::Weights::set(Spot spot, Policy::Weight weight)
{
    const Policy::Weight change = weight - std::exchange(spots[spot], weight);
    blocks[static_cast<unsigned>(spot) / blockSize] += change;
    total += change;
}

Spot Playout::Weights::find(Policy::Weight below) const
{
    int block = 0;
    for (; below >= blocks[block]; ++block)
        below -= blocks[block];
    Spot spot = block * blockSize;
    for (; below >= spots[spot]; ++spot)
        below -= spots[spot];
    return spot;
}

Playout::Playout(FastBoard board, const Policy &policy)
    : m_board(std::move(board)), m_policy(&policy), m_classes(&PatternClasses::instance())
{
    for (const Colour colour : bothColours)
        m_weights[colour] = {std::vector<Policy::Weight>(m_board.spotCount()),
                             std::vector<Policy::Weight>(m_board.spotCount() / blockSize + 1)};
    for (Spot spot = 0; spot < m_board.spotCount(); ++spot)
        weigh(spot);
}

PatternClasses::Class Playout::classAt(Spot spot, Colour mover) const
{
    return m_board[spot] == Cell::Empty ? (*m_classes)[m_board.patternAt(spot)][mover] : PatternClasses::unplayable;
}

void Playout::weigh(Spot spot)
{
    for (const Colour mover : bothColours)
        m_weights[mover].set(spot, (*m_policy)[Policy::anywhere(classAt(spot, mover))]);
}

void Playout::play(Colour mover, Spot spot)
{
    m_last = spot;
    if (spot == nowhere)
        return m_board.pass();
    m_hashes[m_moveCount++ % m_hashes.size()] = m_board.hash();
    m_board.play(mover, spot);
    if (m_board[spot] == Cell::Empty)
        m_last = nowhere;
    m_prisoners[m_last == nowhere ? opponent(mover) : mover] += static_cast<int>(m_board.captured().size());
    for (const Spot changed : m_board.changed())
        weigh(changed);
}

void Playout::addReply(Spot spot, Policy::Feature feature)
{
    if (const Policy::Weight weight = (*m_policy)[feature]; weight > 0)
        m_replies.push_back({spot, feature, weight});
}

void Playout::findReplies(Colour mover)
{
    m_replies.clear();
    if (m_last == nowhere || m_board[m_last] == stoneOf(mover))
        return;
    for (const int step : m_board.steps())
        if (m_board[m_last + step] == Cell::Empty)
            addReply(m_last + step, Policy::nearLastMove(classAt(m_last + step, mover)));
    if (m_board.captured().size() <= largestDeadShape)
        for (const Spot spot : m_board.captured())
            if (std::ranges::find(m_board.steps(), spot - m_last) == m_board.steps().end())
                addReply(spot, Policy::nearLastMove(classAt(spot, mover)));
    if (const Spot liberty = m_board.atariOf(m_last); liberty != nowhere)
        addReply(liberty, Policy::tactic(Policy::Tactic::CaptureLast, m_board.sizeOf(m_last)));
    for (const int step : m_board.sides())
        if (m_board[m_last + step] == stoneOf(mover) && m_board.atariOf(m_last + step) != nowhere)
            findRescues(mover, m_last + step);
}

void Playout::findRescues(Colour mover, Spot stone)
{
    const int size = m_board.sizeOf(stone);
    Spot offered = nowhere;
    for (int left = size; left > 0; --left, stone = m_board.nextOf(stone))
        for (const int step : m_board.sides())
            if (m_board[stone + step] == stoneOf(opponent(mover)))
                if (const Spot liberty = m_board.atariOf(stone + step); liberty != nowhere && liberty != offered)
                    addReply(offered = liberty, Policy::tactic(Policy::Tactic::CaptureAttacker, size));

    const Spot exit = m_board.atariOf(stone);
    if (classAt(exit, mover) == PatternClasses::unplayable || m_board.selfAtariSize(mover, exit) > 0)
        return;
    int room = 0;
    bool connects = false;
    for (const int step : m_board.sides()) {
        room += m_board[exit + step] == Cell::Empty ? 1 : 0;
        connects |= m_board[exit + step] == stoneOf(mover) && m_board.atariOf(exit + step) == nowhere;
    }
    using enum Policy::Tactic;
    addReply(exit, Policy::tactic(connects ? Connect : room < 3 ? ExtendToTwo : ExtendToThree, size));
}

std::vector<Playout::Choice> Playout::choices(Colour mover)
{
    findReplies(mover);
    return choicesWithReplies(mover);
}

std::vector<Playout::Choice> Playout::choicesWithReplies(Colour mover) const
{
    std::vector<Choice> all;
    all.reserve(m_replies.size() + m_board.spotCount());
    all = m_replies;
    for (Spot spot = 0; spot < m_board.spotCount(); ++spot)
        if (const Policy::Weight weight = m_weights[mover].spots[spot]; weight > 0)
            all.push_back({spot, Policy::anywhere(classAt(spot, mover)), weight});
    return all;
}

float Playout::chanceToAccept(Colour mover, Spot spot) const
{
    const int size = m_board.selfAtariSize(mover, spot);
    if (size == 0)
        return 1;
    const auto odds = static_cast<float>((*m_policy)[Policy::selfAtari(size)]);
    return odds / (odds + Policy::unit);
}

bool Playout::accepts(Colour mover, Spot spot, Random &random, Watcher *watcher) const
{
    if (m_board.patternAt(spot) >= atariBit(0) && std::ranges::count(m_hashes, m_board.hashAfter(mover, spot)) > 0)
        return false;
    const int size = m_board.selfAtariSize(mover, spot);
    if (size == 0)
        return true;
    const std::uint64_t odds = (*m_policy)[Policy::selfAtari(size)];
    const bool isTaken = below(odds + Policy::unit, random) < odds;
    if (watcher)
        watcher->tossed(Policy::selfAtari(size), isTaken);
    return isTaken;
}

Spot Playout::draw(Colour mover, Random &random, Watcher *watcher)
{
    findReplies(mover);
    Weights &weights = m_weights[mover];
    Spot spot = nowhere;
    while (spot == nowhere && (weights.total > 0 || !m_replies.empty())) {
        std::uint64_t total = weights.total;
        for (const Choice &reply : m_replies)
            total += reply.weight;
        std::uint64_t rest = below(total, random);
        auto reply = m_replies.begin();
        for (; reply != m_replies.end() && rest >= reply->weight; ++reply)
            rest -= reply->weight;
        const bool isReply = reply != m_replies.end();
        spot = isReply ? reply->spot : weights.find(static_cast<Policy::Weight>(rest));
        if (watcher)
            watcher->drew(choicesWithReplies(mover), isReply ? reply->feature : Policy::anywhere(classAt(spot, mover)));
        if (accepts(mover, spot, random, watcher))
            break;
        weights.set(spot, 0);
        std::erase_if(m_replies, [&](const Choice &each) { return each.spot == spot; });
        m_refused.push_back(std::exchange(spot, nowhere));
    }
    for (const Spot refused : m_refused)
        weigh(refused);
    m_refused.clear();
    return spot;
}

int Playout::finish(Colour mover, Random &random, Watcher *watcher)
{
    const int longestGame = 4 * m_board.spotCount(); // Only a long cycle lasts so long.
    int moves = 0;
    m_turns.clear();
    for (int passes = 0; passes < 2 && std::ssize(m_turns) < longestGame; mover = opponent(mover)) {
        const Spot spot = draw(mover, random, watcher);
        play(mover, spot);
        passes = spot != nowhere ? 0 : passes + 1;
        if (spot != nowhere) {
            moves += mover == Colour::Black ? 1 : -1;
            m_turns.push_back({mover, spot});
        }
    }
    return moves + spareEyes();
}

Cell Playout::ownerOf(Spot spot) const
{
    if (m_board[spot] != Cell::Empty)
        return m_board[spot];
    for (const Colour owner : bothColours)
        if (isEnclosed(m_board.patternAt(spot), owner))
            return stoneOf(owner);
    return Cell::Empty;
}

/// Chains that share an eye are one group.
int Playout::spareEyes()
{
    m_leaders.resize(m_board.spotCount());
    std::iota(m_leaders.begin(), m_leaders.end(), 0);
    m_eyeCounts.assign(m_board.spotCount(), 0);
    const auto leaderOf = [&](Spot stone) {
        Spot leader = m_board.headOf(stone);
        while (m_leaders[leader] != leader)
            leader = m_leaders[leader];
        return leader;
    };
    for (Spot eye = 0; eye < m_board.spotCount(); ++eye) {
        if (m_board[eye] != Cell::Empty || ownerOf(eye) == Cell::Empty)
            continue;
        Spot group = nowhere;
        for (const int step : m_board.sides()) {
            if (m_board[eye + step] == Cell::Hole)
                continue;
            Spot other = leaderOf(eye + step);
            if (group == nowhere || m_board.isImmortal(other))
                std::swap(group, other);
            if (other != nowhere && other != group) {
                m_leaders[other] = group;
                m_eyeCounts[group] += std::exchange(m_eyeCounts[other], 0);
            }
        }
        ++m_eyeCounts[group];
    }
    int spare = 0;
    for (Spot group = nowhere + 1; group < m_board.spotCount(); ++group)
        if (m_eyeCounts[group] > 0)
            spare += std::max(0, m_eyeCounts[group] - (m_board.isImmortal(group) ? 0 : groupTax)) *
                     (m_board[group] == Cell::Black ? 1 : -1);
    return spare;
}

} // namespace liberty::nopass
