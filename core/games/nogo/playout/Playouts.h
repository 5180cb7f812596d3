#pragma once

#include "core/games/nogo/playout/FastState.h"
#include "core/rules/Evaluator.h"

namespace liberty::nogo {

/// Plays trial games with quick, partly random moves, and likes moves that gain mobility. For a legal position.
template <std::size_t Words>
class Playouts : public Evaluator {
public:
    Playouts(const Survey &survey, std::uint64_t seed)
        : Evaluator(seed),
          m_pointCount(survey.board().pointCount()),
          m_adjacency(survey.position()),
          m_start(survey, m_adjacency),
          m_state(m_start)
    {
    }

    int moveCount() const override { return m_pointCount; }
    void restart() override { m_state = m_start; }
    void play(Colour mover, int move) override { m_state.play(mover, move); }

    /// A point is good if it gains mobility, or denies the opponent a gain. The weights were set by matches on 7x7.
    std::vector<Option> options(Colour mover) override
    {
        const Colour other = opponent(mover);
        std::vector<Option> legal;
        m_state.legal(mover).forEach([&](int point) {
            const int denied = m_state.legal(other).has(point) ? m_state.mobilityGain(other, point) : 0;
            legal.push_back({point, 0.05F * static_cast<float>(2 * m_state.mobilityGain(mover, point) + denied)});
        });
        return legal;
    }

    float finish(Colour mover, Played &played) override
    {
        const auto playFrom = [&](Urn &urn, const Set &allowed) {
            const int point = choose(mover, urn, allowed);
            if (point != noPoint) {
                m_state.play(mover, point);
                played[mover][point] = 1;
            }
            return point != noPoint;
        };
        // A point that only one side can use will wait, so the contested ones go first.
        m_contested.assign(m_state.legal(Colour::Black) & m_state.legal(Colour::White));
        while (playFrom(m_contested, m_state.legal(mover) & m_state.legal(opponent(mover))))
            mover = opponent(mover);
        for (const Colour colour : bothColours)
            m_own[colour].assign(m_state.legal(colour));
        while (playFrom(m_own[mover], m_state.legal(mover)))
            mover = opponent(mover);

        const Colour winner = opponent(mover);
        int spareMoves = 0;
        for (int point = 0; (point = draw(m_own[winner], m_state.legal(winner))) != noPoint; ++spareMoves)
            m_state.play(winner, point);
        return leadOf(winner, spareMoves);
    }

protected:
    const FastState<Words> &state() const { return m_state; }

private:
    using Set = WideSet<Words>;
    static constexpr int noPoint = -1;

    /// Points to draw from. Those that have become illegal are thrown out as they turn up.
    struct Urn {
        std::array<int, Set::capacity> points{};
        int count = 0;

        void assign(const Set &set)
        {
            count = 0;
            set.forEach([&](int point) { points[count++] = point; });
        }
    };

    int draw(Urn &urn, const Set &allowed)
    {
        while (urn.count > 0) {
            int &point = urn.points[randomBelow(urn.count)];
            if (allowed.has(point))
                return point;
            point = urn.points[--urn.count];
        }
        return noPoint;
    }

    /// The better for mobility of two points drawn at random. Drawing more costs more time than it gains.
    int choose(Colour mover, Urn &urn, const Set &allowed)
    {
        const int first = draw(urn, allowed);
        const int second = draw(urn, allowed);
        return first != second && m_state.mobilityGain(mover, second) > m_state.mobilityGain(mover, first) ? second
                                                                                                           : first;
    }

    int m_pointCount;
    Adjacency<Words> m_adjacency;
    FastState<Words> m_start;
    FastState<Words> m_state;
    Urn m_contested;
    ByColour<Urn> m_own;
};

} // namespace liberty::nogo
