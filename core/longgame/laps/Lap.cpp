#include "core/longgame/laps/Lap.h"

#include "core/board/Chains.h"
#include "core/rules/Captures.h"

#include <algorithm>
#include <utility>

namespace liberty::longgame {
namespace {

Message whyPhaseIsNew(const std::vector<LapWriter::Frozen> &frozen)
{
    const auto name = [](const LapWriter::Frozen &each) { return each.pair->zones[each.colour].name(); };
    if (frozen.empty())
        return translatable("longgame", "stones are only added");
    if (frozen.size() == 1)
        return Message(translatable("longgame", "the %1 is frozen in a position that it takes only once"),
                       name(frozen.front()));
    return Message(translatable("longgame", "the %1 and the %2 are frozen in a pair of positions that comes only once"),
                   name(frozen.front()), name(frozen.back()));
}

} // namespace

Position Lap::positionAt(int move) const
{
    Position position = start;
    for (const Turn &turn : std::span(turns).first(move)) {
        if (turn.move.point)
            position.set(*turn.move.point, stoneOf(turn.move.colour));
        for (const Point point : turn.captured)
            position.set(point, Cell::Empty);
    }
    return position;
}

int Lap::phaseOf(int move) const
{
    return static_cast<int>(std::ranges::upper_bound(phases, std::max(move, 1), {}, &Phase::firstMove) -
                            phases.begin()) -
           1;
}

ZonePair ZonePair::turned(const Board &board) const
{
    return {{zones.white.turned(), zones.black.turned()},
            {turnedHalfRound(board, ends.white), turnedHalfRound(board, ends.black)},
            turnedHalfRound(board, middle),
            counter};
}

ZonePair halvesOf(const Board &board, const IndexSource &indexes)
{
    const Zone bottom = bottomHalf(board, indexes);
    const int centre = board.pointCount() / 2;
    return {{bottom.turned(), bottom}, {{centre - 1}, {centre + 1}}, {centre}, translatable("longgame", "Frozen half")};
}

void LapWriter::put(const std::vector<Stone> &stones)
{
    for (const Stone stone : stones)
        m_position.set(stone.point, stoneOf(stone.colour));
    m_lap.start = m_position;
}

void LapWriter::putAll(const Points &points, Colour colour)
{
    for (const Point point : points)
        m_position.set(point, stoneOf(colour));
    m_lap.start = m_position;
}

void LapWriter::begin(Task task, const Zone &zone, const std::vector<Frozen> &frozen)
{
    const bool fills = task == Task::Fill;
    Anatomy anatomy{.sentence = Message(
                        fills ? translatable("longgame", "The %1 is filled until one stone can capture it, and each "
                                                         "position is new because %2.")
                              : translatable("longgame", "The %1 is set up stone by stone, and each position is new "
                                                         "because %2."),
                        zone.name(), whyPhaseIsNew(frozen))};
    for (std::size_t depth = 0; depth < frozen.size(); ++depth) {
        const auto &[pair, colour] = frozen[depth];
        const Zone &still = pair->zones[colour];
        anatomy.add(Part::Role::Control, pair->control());
        anatomy.add(Part::Role::Frozen, still.points());
        const bool isRead = depth < m_frozen.size() && m_frozen[depth] == frozen[depth];
        anatomy.readings.push_back(isRead
                                       ? m_lap.phases.back().anatomy.readings[depth]
                                       : Reading{pair->counter, still.rankIn(m_position), still.positionCount() - 1});
    }
    m_frozen = frozen;
    anatomy.add(Part::Role::Changing, zone.points());
    const Phrase name =
        fills ? translatable("longgame", "Filling the %1") : translatable("longgame", "Setting up the %1");
    m_lap.phases.push_back({0, Message(name, zone.name()), std::move(anatomy)});
}

void LapWriter::play(Stone stone, const Changes &changes)
{
    if (!m_lap.turns.empty() && m_lap.turns.back().move.colour == stone.colour)
        m_lap.turns.push_back({Move{opponent(stone.colour)}});
    m_lap.turns.push_back({Move{stone.colour, stone.point}, removedStones(changes)});
    m_position.apply(changes);
    if (int &first = m_lap.phases.back().firstMove; first == 0)
        first = m_lap.length();
}

void LapWriter::play(Stone stone)
{
    play(stone, withCaptures(m_position, stone));
}

void LapWriter::play(const std::vector<Stone> &stones)
{
    for (const Stone stone : stones)
        play(stone);
}

/// One piece of a quarter's border does not touch the control, and so could be captured. Only one liberty can do that.
bool LapWriter::growToOneLiberty(Point stone, const Zone &zone)
{
    const Colour colour = opponent(zone.colour());
    const auto sparesBorder = [&](Point liberty) {
        return std::ranges::none_of(withCaptures(m_position, {colour, liberty}),
                                    [&](Change change) { return zone.isBorder(change.point); });
    };
    const int before = m_lap.length();
    for (Chain chain = chainAt(m_position, stone); chain.liberties.size() > 1; chain = chainAt(m_position, stone))
        play({colour, *std::ranges::find_if(chain.liberties, sparesBorder)});
    return m_lap.length() > before;
}

/// No position comes twice: first one colour only gains stones, and then, with no chain left to grow, the other.
void LapWriter::fill(const Zone &zone)
{
    for (bool hasGrown = true; std::exchange(hasGrown, false);) // A capture gives liberties to chains that were done.
        for (const Chain &chain : Chains(m_position))
            if (chain.colour != zone.colour() && zone.contains(chain.stones.front()) && chain.liberties.size() > 1)
                hasGrown |= growToOneLiberty(chain.stones.front(), zone);

    const auto playIfLegal = [&](Point point) {
        if (m_position[point] != Cell::Empty)
            return false;
        const Stone stone{zone.colour(), point};
        const Changes changes = withCaptures(m_position, stone);
        if (!isSuicide(changes))
            play(stone, changes);
        return !isSuicide(changes);
    };
    while (std::ranges::any_of(zone.points(), playIfLegal)) {
    }
}

void LapWriter::changeOver(const ZonePair &pair, Colour colour, const std::vector<Stone> &stones,
                           std::vector<Frozen> around)
{
    around.push_back({&pair, colour});
    begin(Task::SetUp, pair.zones[opponent(colour)], around);
    play({colour, pair.ends[colour]});
    play(stones);

    around.back().colour = opponent(colour);
    begin(Task::Fill, pair.zones[colour], around);
    play({colour, pair.middle});
    fill(pair.zones[colour]);
}

} // namespace liberty::longgame
