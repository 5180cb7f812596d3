#pragma once

#include "core/longgame/GameCheck.h"

#include <gtest/gtest.h>

/// What the tests of halves and quarters ask on every board.
namespace liberty::test {

/// Referees the laps on each side of the start of `lap`.
inline void refereeAround(const longgame::LongGame &game, const longgame::Integer &lap)
{
    using longgame::Integer;
    constexpr int lapsOnEachSide = 2;
    const longgame::Stretch stretch{std::max<Integer>(lap - lapsOnEachSide, 0) * longgame::placesPerLap,
                                    std::min<Integer>((lap + lapsOnEachSide) * longgame::placesPerLap, game.end())};
    const longgame::GameCheck check = checkGame(game, stretch, {});
    EXPECT_FALSE(check.fault) << game.board().rows() << ", lap " << lap << ": " << check.verdict().english();
    EXPECT_GE(check.passed.to, stretch.to);
}

/// The start, the end, random laps and, in quarters, the hand-over from the inner game of each half.
inline void refereeEveryKindOfChange(const longgame::LongGame &game, int trials)
{
    using longgame::Integer;
    gmp_randclass random(gmp_randinit_default);
    const Integer &laps = game.length().laps.value();
    const Integer innerLaps = game.stagesAt(0).front().last / longgame::placesPerLap;
    for (const Integer &lap : std::vector<Integer>{0, innerLaps, 2 * innerLaps, laps - innerLaps, laps})
        refereeAround(game, lap);
    for (int trial = 0; trial < trials; ++trial) {
        refereeAround(game, random.get_z_range(laps));
        refereeAround(game, (2 * random.get_z_range(laps / innerLaps / 2) + trial % 2) * innerLaps);
    }
}

inline void expectRankingToInvertUnranking(const longgame::PositionIndex &index, int trials)
{
    gmp_randclass random(gmp_randinit_default);
    std::vector<longgame::Integer> ranks{0, index.count() - 1};
    for (int trial = 0; trial < trials; ++trial)
        ranks.emplace_back(random.get_z_range(index.count()));
    for (const longgame::Integer &rank : ranks)
        EXPECT_EQ(index.rankOf(index.positionAt(rank)), rank);
}

} // namespace liberty::test
