#pragma once

#include "core/games/nogo/network/Batch.h"
#include "core/games/nogo/playout/FastState.h"

namespace liberty::nogo::network {

/// Adds positions to a batch.
template <std::size_t Words>
class Encoder {
public:
    void add(const FastState<Words> &state, Colour mover, Batch &batch)
    {
        m_playable = state.legal(Colour::Black);
        m_playable |= state.legal(Colour::White);
        m_dead = state.empty();
        m_dead -= m_playable;
        const int firstRow = batch.rowCount();
        m_playable.forEach([&](int point) {
            m_rowAt[point] = batch.rowCount();
            batch.points.push_back(point);
            for (const Colour colour : bothColours)
                m_surroundings[colour][point] = {};
        });
        for (const Colour colour : bothColours)
            readChains(state, colour);

        std::uint32_t parities = 0;
        m_playable.forEach([&](int point) {
            const bool isMovers = state.legal(mover).has(point);
            const bool isContested = isMovers && state.legal(opponent(mover)).has(point);
            const int neighbours = addNeighbours(state, point, batch);
            parities ^= isContested ? bit(Batch::OddContested) | (neighbours == 0 ? bit(Batch::OddStars) : 0) : 0;
            batch.features.push_back(bit(isContested ? Batch::Contested
                                         : isMovers  ? Batch::MoversAlone
                                                     : Batch::OthersAlone) |
                                     bit(Batch::Neighbours + std::min(neighbours, 4)) |
                                     sideFeatures(state, mover, point) << Batch::OfMover |
                                     sideFeatures(state, opponent(mover), point) << Batch::OfOther);
            addTies(state, mover, point, 0, batch);
            addTies(state, opponent(mover), point, 1, batch);
        });
        for (int row = firstRow; row < batch.rowCount(); ++row)
            batch.features[row] |= parities;
        batch.rowStarts.push_back(batch.rowCount());
    }

private:
    using Set = WideSet<Words>;
    /// A chain with more counts as immortal, which bounds the ties of a point.
    static constexpr int mostLiberties = 10;

    /// What the chains of one colour make of a point.
    struct Surroundings {
        struct Chain {
            std::int16_t stone = 0;
            std::int16_t liberties = 0;
        };

        std::uint16_t features = 0;
        std::uint16_t chainCount = 0;
        std::array<Chain, 4> chains{}; ///< A point of a graph may have more, which are left out.
    };

    static std::uint32_t bit(int place) { return std::uint32_t{1} << place; }

    void readChains(const FastState<Words> &state, Colour colour)
    {
        state.stones(colour).forEach([&](int stone) {
            if (!state.leadsChain(stone))
                return;
            const Set &liberties = state.libertiesOf(stone);
            const int count = liberties.size();
            const bool isImmortal = count > mostLiberties || !(liberties & m_dead).isEmpty();
            (liberties & m_playable).forEach([&](int point) {
                Surroundings &around = m_surroundings[colour][point];
                if (isImmortal) {
                    around.features |= bit(Batch::Grounded);
                } else if (count > 1 && around.chainCount < around.chains.size()) {
                    around.features |= bit(Batch::BesideChain + std::min(count - 2, 2));
                    around.chains[around.chainCount++] = {static_cast<std::int16_t>(stone),
                                                          static_cast<std::int16_t>(count)};
                }
            });
        });
    }

    int addNeighbours(const FastState<Words> &state, int point, Batch &batch) const
    {
        (state.adjacency().setAround(point) & m_playable).forEach([&](int near) {
            batch.neighbours.push_back(m_rowAt[near]);
        });
        const int start = batch.neighbourStarts.back();
        batch.neighbourStarts.push_back(static_cast<int>(batch.neighbours.size()));
        return batch.neighbourStarts.back() - start;
    }

    void addTies(const FastState<Words> &state, Colour colour, int point, int half, Batch &batch) const
    {
        const Surroundings &around = m_surroundings[colour][point];
        for (const auto &chain : std::span(around.chains).first(around.chainCount)) {
            const float weight = 2 / static_cast<float>(chain.liberties * (chain.liberties - 1));
            state.libertiesOf(chain.stone).without(point).forEach([&](int other) {
                batch.ties.push_back({2 * m_rowAt[other] + half, weight});
            });
        }
        batch.tieStarts.push_back(static_cast<int>(batch.ties.size()));
    }

    std::uint32_t sideFeatures(const FastState<Words> &state, Colour colour, int point) const
    {
        std::uint32_t features = m_surroundings[colour][point].features;
        if (!state.legal(colour).has(point))
            return features;
        const auto effect = state.effectOf(colour, point);
        if (!(effect.liberties & m_dead).isEmpty())
            features |= bit(Batch::Grounded);
        else if (const int liberties = effect.liberties.size(); liberties <= 3)
            features |= bit(Batch::LeavesLiberties + liberties - 1);
        const auto cost = [&](Colour loser) -> std::uint32_t {
            const Set lost = (effect.lost[loser] & state.legal(loser)).without(point);
            return lost.hasSeveral() ? 3 : lost.isEmpty() ? 0 : 1;
        };
        return features | cost(colour) << Batch::CostsOwn | cost(opponent(colour)) << Batch::CostsOpponent;
    }

    Set m_playable;
    Set m_dead;
    std::array<int, Set::capacity> m_rowAt{};
    ByColour<std::array<Surroundings, Set::capacity>> m_surroundings;
};

} // namespace liberty::nogo::network
