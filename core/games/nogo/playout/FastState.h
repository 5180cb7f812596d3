#pragma once

#include "core/games/nogo/playout/WideSet.h"
#include "core/rules/Survey.h"

#include <span>

namespace liberty::nogo {

/// The neighbours of each point of a position, holes left out. All the states of one search share it.
template <std::size_t Words>
class Adjacency {
public:
    explicit Adjacency(const Position &position)
    {
        for (const Point point : position.board().points())
            for (const Point neighbour : position.board().neighbours(point))
                if (position[neighbour] != Cell::Hole) {
                    m_sets[point.index].add(neighbour.index);
                    m_lists[point.index].push_back(neighbour.index);
                }
    }

    const WideSet<Words> &setAround(int point) const { return m_sets[point]; }
    std::span<const int> listAround(int point) const { return m_lists[point]; }

private:
    std::array<WideSet<Words>, WideSet<Words>::capacity> m_sets;
    std::array<std::vector<int>, WideSet<Words>::capacity> m_lists;
};

/// A legal position of a whole board, made for playing many games quickly. Points are indices.
/// A move that is illegal once stays illegal, so a move only strikes a few points off the two legal sets.
template <std::size_t Words>
class FastState {
public:
    using Set = WideSet<Words>;

    struct Effect {
        Set liberties;      ///< Of the chain that the new stone is part of.
        ByColour<Set> lost; ///< The points that each may no longer play, and perhaps some that were illegal already.
    };

    /// The board must fit the sets, and `adjacency` must outlive every copy.
    FastState(const Survey &survey, const Adjacency<Words> &adjacency);

    const Adjacency<Words> &adjacency() const { return *m_adjacency; }
    const Set &empty() const { return m_empty; }
    const Set &stones(Colour colour) const { return m_stones[colour]; }
    const Set &legal(Colour colour) const { return m_legal[colour]; }
    /// One stone of each chain does.
    bool leadsChain(int stone) const { return m_leader[stone] == stone; }
    const Set &libertiesOf(int stone) const { return m_liberties[m_leader[stone]]; }

    Effect effectOf(Colour mover, int point) const;
    /// By how much a legal move raises the mover's legal points less the opponent's.
    int mobilityGain(Colour mover, int point) const;
    void play(Colour mover, int point);

private:
    void forbidSuicides(Colour mover, int point, int enclosed, Effect &effect) const;

    const Adjacency<Words> *m_adjacency;
    Set m_empty;
    ByColour<Set> m_stones;
    ByColour<Set> m_legal;
    /// A chain is a ring of stones, and its liberties are kept with the one that leads it.
    std::array<std::uint16_t, Set::capacity> m_leader{};
    std::array<std::uint16_t, Set::capacity> m_nextStone{};
    std::array<Set, Set::capacity> m_liberties;
};

template <std::size_t Words>
FastState<Words>::FastState(const Survey &survey, const Adjacency<Words> &adjacency) : m_adjacency(&adjacency)
{
    for (const Point point : survey.board().points()) {
        if (survey.position()[point] == Cell::Empty)
            m_empty.add(point.index);
        for (const Colour colour : bothColours)
            if (survey.isLegal({colour, point}))
                m_legal[colour].add(point.index);
    }
    for (const Chain &chain : survey.chains()) {
        const int leader = chain.stones.front().index;
        int previous = chain.stones.back().index;
        for (const Point stone : chain.stones) {
            m_stones[chain.colour].add(stone.index);
            m_leader[stone.index] = static_cast<std::uint16_t>(leader);
            m_nextStone[previous] = static_cast<std::uint16_t>(stone.index);
            previous = stone.index;
        }
        for (const Point liberty : chain.liberties)
            m_liberties[leader].add(liberty.index);
    }
}

template <std::size_t Words>
FastState<Words>::Effect FastState<Words>::effectOf(Colour mover, int point) const
{
    Effect effect{.liberties = m_adjacency->setAround(point) & m_empty};
    Set suspects = effect.liberties;
    for (const int neighbour : m_adjacency->listAround(point)) {
        if (m_empty.has(neighbour))
            continue;
        const Set left = libertiesOf(neighbour).without(point);
        if (m_stones[mover].has(neighbour)) {
            effect.liberties |= left;
        } else if (!left.hasSeveral()) {
            effect.lost[mover] |= left;
            suspects |= left;
        }
    }
    if (!effect.liberties.hasSeveral()) {
        effect.lost[opponent(mover)] |= effect.liberties;
        suspects |= effect.liberties;
    }
    const Set stillEmpty = m_empty.without(point);
    suspects.forEach([&](int suspect) {
        if ((m_adjacency->setAround(suspect) & stillEmpty).isEmpty())
            forbidSuicides(mover, point, suspect, effect);
    });
    effect.lost.black.add(point);
    effect.lost.white.add(point);
    return effect;
}

/// A stone on `enclosed`, which has no empty neighbour left, must join a chain with another liberty.
template <std::size_t Words>
void FastState<Words>::forbidSuicides(Colour mover, int point, int enclosed, Effect &effect) const
{
    bool moverBreathes = false;
    bool opponentBreathes = false;
    for (const int stone : m_adjacency->listAround(enclosed)) {
        if (m_stones[opponent(mover)].has(stone))
            opponentBreathes |= libertiesOf(stone).without(point).hasSeveral();
        else if (stone == point || libertiesOf(stone).has(point))
            moverBreathes |= effect.liberties.hasSeveral();
        else
            moverBreathes |= libertiesOf(stone).hasSeveral();
    }
    if (!moverBreathes)
        effect.lost[mover].add(enclosed);
    if (!opponentBreathes)
        effect.lost[opponent(mover)].add(enclosed);
}

template <std::size_t Words>
int FastState<Words>::mobilityGain(Colour mover, int point) const
{
    const Effect effect = effectOf(mover, point);
    const Colour other = opponent(mover);
    return (effect.lost[other] & m_legal[other]).size() - (effect.lost[mover] & m_legal[mover]).size();
}

template <std::size_t Words>
void FastState<Words>::play(Colour mover, int point)
{
    const Effect effect = effectOf(mover, point);
    m_legal.black -= effect.lost.black;
    m_legal.white -= effect.lost.white;
    m_leader[point] = m_nextStone[point] = static_cast<std::uint16_t>(point);
    for (const int neighbour : m_adjacency->listAround(point)) {
        if (m_stones[opponent(mover)].has(neighbour)) {
            m_liberties[m_leader[neighbour]].remove(point);
        } else if (m_stones[mover].has(neighbour) && m_leader[neighbour] != m_leader[point]) {
            for (int stone = point; m_leader[stone] != m_leader[neighbour]; stone = m_nextStone[stone])
                m_leader[stone] = m_leader[neighbour];
            std::swap(m_nextStone[point], m_nextStone[neighbour]);
        }
    }
    m_liberties[m_leader[point]] = effect.liberties;
    m_empty.remove(point);
    m_stones[mover].add(point);
}

} // namespace liberty::nogo
