#include "core/longgame/tiny/Bounds.h"
#include "core/longgame/tiny/GameCount.h"
#include "core/longgame/tiny/GameEstimate.h"
#include "core/longgame/tiny/KnownGames.h"
#include "core/longgame/tiny/LegalPositions.h"
#include "core/longgame/tiny/LongestGame.h"
#include "tests/core/longgame/tiny/PlainGo.h"
#include "tests/support/Table.h"

#include <gtest/gtest.h>

#include <cmath>

namespace liberty::test {
namespace {

namespace tiny = longgame::tiny;

/// Its game has passed the plain rules.
tiny::LongestGame checkedLongestGame(const tiny::GameGraph &graph)
{
    tiny::LongestGame longest = findLongestGame(graph);
    PlainGo plain(graph.board(), graph.rules());
    EXPECT_TRUE(std::ranges::all_of(longest.turns, [&](tiny::Turn turn) { return plain.play(turn); }));
    EXPECT_EQ(tiny::TinyGame(graph.board(), graph.rules(), longest.turns).length(), longest.length);
    return longest;
}

std::string computedQuantity(const tiny::GameGraph &graph, const std::string &quantity)
{
    if (quantity == "legal positions") {
        EXPECT_EQ(tiny::countLegalPositions(graph.board()).get_si(), graph.positionCount());
        return std::to_string(graph.positionCount());
    }
    if (quantity == "games")
        return countGames(graph).games.get_str();
    if (quantity.starts_with("upper bound"))
        return tiny::completeGraphMaxStones(graph.board().pointCount()).get_str();
    if (quantity.starts_with("moves in the Sensei's Library game"))
        return std::to_string(tiny::quarterTurnGame().length());

    const tiny::LongestGame longest = checkedLongestGame(graph);

    EXPECT_TRUE(longest.isProved());
    if (quantity == "longest games")
        return std::to_string(countGamesOfLength(graph, longest.length));
    if (quantity == "a game visits every legal position")
        return longest.length + 1 == graph.positionCount() ? "yes" : "no";
    return std::to_string(longest.length + (quantity == "positions in a longest game"));
}

std::string computedFor(const Row &row)
{
    const std::string &size = row.at("board");
    const Board board = size[0] == 'K' ? Board::completeGraph(size[1] - '0') : Board(size[0] - '0', size[2] - '0');
    const tiny::TinyRules rules{row.at("rules").starts_with("situational") ? Superko::Situational : Superko::Positional,
                                row.at("rules").ends_with("suicide allowed")};
    return computedQuantity(tiny::GameGraph(board, rules), row.at("quantity"));
}

TEST(ReferenceGames, AreRecomputed)
{
    const std::vector<Row> rows = readTable("long-small-games.tsv");
    EXPECT_EQ(rows.size(), 52);
    for (const Row &row : rows)
        EXPECT_EQ(computedFor(row), row.at("value"))
            << row.at("board") << ", " << row.at("rules") << ", " << row.at("quantity");
}

TEST(ReferenceGames, TheLongestOf2x3And1x8AreProved)
{
    for (const auto &[board, allowsSuicide, stones] :
         {std::tuple(Board(2, 3), false, 274), std::tuple(Board(2, 3), true, 292),
          std::tuple(Board(1, 8), true, 2400)}) {
        const tiny::LongestGame longest = checkedLongestGame(tiny::GameGraph(board, {.allowsSuicide = allowsSuicide}));
        EXPECT_EQ(longest.length, stones);
        EXPECT_TRUE(longest.isProved());
    }
}

// A sample is 10^k times too high with a chance of 10^-k at most, so a larger estimate is a better one.
TEST(ReferenceGames, EstimatesReachThoseOfTrompAndFarnebaeck)
{
    const auto estimate = [](const Board &board, std::uint64_t samples) {
        return estimateGames(tiny::GameGraph(board, {.allowsSuicide = true}), {}, samples).log10Games;
    };
    EXPECT_NEAR(estimate(Board(2, 2), 10'000), std::log10(386'356'909'593), 0.05);
    EXPECT_NEAR(estimate(Board(1, 5), 1000), 31, 0.5);
    EXPECT_NEAR(estimate(Board(2, 3), 1000), 90, 2);
    EXPECT_GT(estimate(Board(2, 4), 50), 530);
    EXPECT_GT(estimate(Board(3, 3), 50), 1100);
}

TEST(ReferenceGames, NineByNinePositions)
{
    const std::vector<Row> rows = readTable("legal-positions.tsv");
    const auto row = std::ranges::find_if(rows, [](const Row &each) { return each.at("rows") == "9"; });
    EXPECT_EQ(tiny::countLegalPositions(9, 9).get_str(), row->at("count"));
}

} // namespace
} // namespace liberty::test
