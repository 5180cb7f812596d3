#include "core/nogo/Valuer.h"
#include "core/board/BoardText.h"
#include "core/board/Symmetry.h"
#include "core/nogo/PartKey.h"
#include "tests/support/Games.h"
#include "tests/support/NoGoOracle.h"
#include "tests/support/RandomPositions.h"

#include <gtest/gtest.h>

#include <set>

namespace liberty::test {
namespace {

cgt::Game valueOf(Games &games, const Position &position)
{
    return nogo::Valuer(games.arithmetic).value(nogo::Survey(position));
}

TEST(Valuer, AgreesWithTheWholeGameTree)
{
    Games games;
    PlainGames plain;
    NoGoOracle oracle;
    std::mt19937 random(3);
    for (int round = 0; round < 240; ++round) {
        const Position position = round % 30 == 0 ? randomPosition(random, 11, 11, 5) : randomPosition(random, 5, 7, 7);
        const PlainGames::Id value = plain.copyOf(*games.work.store, valueOf(games, position));
        ASSERT_TRUE(plain.equal(value, oracle.tree(position, plain))) << toText(position);
    }
}

TEST(Valuer, KnownValues)
{
    Games games;
    for (const auto &[board, value] : {std::pair("1x1", "0"),
                                       {"1x2", "*"},
                                       {"1x3", "{1|-1}"},
                                       {"1x4", "0"},
                                       {"1x5", "*"},
                                       {"1x6", "{1|-1}"},
                                       {"1x7", "{1*|-1*}"},
                                       {"1x8", "*"},
                                       {"2x2", "*"},
                                       {"2x3", "0"},
                                       {"2x4", "0"},
                                       {"3x3", "*"},
                                       {"2x6", "*"},
                                       {"3x4", "0"},
                                       {".XO......", "{{{2|1}|^}|-1}"},
                                       {"..X..", "0"},
                                       {".X...", "{2|*}"},
                                       {".X.O", "1"},
                                       {"..XXXX...", "{{2|1}|{*|-1}}"},
                                       {"..X...", "{{2|1}|{*|-1}}"}})
        EXPECT_EQ(games.text(valueOf(games, readPosition(board))), games.canonical(value)) << board;
}

TEST(Valuer, ValuesIgnoreOrientationAndNegateWithColour)
{
    std::mt19937 random(4);
    for (int round = 0; round < 40; ++round) {
        const Position position = randomPosition(random, 5, 5, 9);
        Games original;
        Games image; // Another store, so that no cached part can hide a fault.
        const cgt::Game swapped = valueOf(image, allSymmetries[round % 8](position).withColoursSwapped());
        EXPECT_EQ(original.text(valueOf(original, position)), image.text(image.arithmetic.negative(swapped)));
    }
}

TEST(Valuer, OneKeyServesEveryPlaceOrientationAndColour)
{
    const auto keyOf = [](const char *board) {
        const nogo::Survey survey(readPosition(board));
        const nogo::LibertyGraph graph(survey, survey.parts().front());
        return std::string(nogo::PartKey(graph, graph.start(Colour::Black)).bytes());
    };
    for (const char *same : {"...O.", "#.XXX...", ".|.|.|X|.", ".X.|##.|##."})
        EXPECT_EQ(keyOf(same), keyOf(".X...")) << same;
    EXPECT_NE(keyOf("..X.."), keyOf(".X..."));
}

TEST(Valuer, VectorAndPortableKeysEachNameOneGameAndMergeAsManyParts)
{
    Games games;
    std::mt19937 random(5);
    std::map<std::string, cgt::Game> values;
    std::map<nogo::KeyInstructions, std::set<std::string>> keys;
    std::size_t parts = 0;
    for (int round = 0; round < 600; ++round) {
        const Position position = randomPosition(random, 4, 5, 4 + round % 6);
        for (const Position &image : {position, allSymmetries[round % 8](position).withColoursSwapped()}) {
            const nogo::Survey survey(image);
            for (const Points &part : survey.parts()) {
                ++parts;
                const nogo::LibertyGraph graph(survey, part);
                const cgt::Game value = nogo::Valuer(games.arithmetic).valueOfPart(survey, part);
                for (const auto way : {nogo::KeyInstructions::Portable, nogo::KeyInstructions::BestAvailable}) {
                    const nogo::PartKey key(graph, graph.start(Colour::Black), way);
                    const cgt::Game ofKey = key.withItsSign(value);
                    ASSERT_EQ(values.emplace(key.bytes(), ofKey).first->second, ofKey) << toText(image);
                    keys[way].emplace(key.bytes());
                }
            }
        }
    }
    const auto portable = static_cast<double>(keys[nogo::KeyInstructions::Portable].size());
    EXPECT_LT(portable, parts / 2);
    EXPECT_NEAR(keys[nogo::KeyInstructions::BestAvailable].size(), portable, portable / 10);
}

TEST(Valuer, APartMaySpreadOverMoreThan64Cells)
{
    Games games;
    const std::string wall(150, 'X');
    EXPECT_EQ(valueOf(games, readPosition(".." + wall + "...")), games.read("{{2|1}|{*|-1}}"));
    EXPECT_EQ(valueOf(games, readPosition(".." + wall.substr(0, 45) + "..|.." + wall.substr(0, 46) + ".")),
              valueOf(games, readPosition("..X..|..XX.")));
}

} // namespace
} // namespace liberty::test
