#include "core/longgame/laps/Zone.h"
#include "tests/core/longgame/LapChecks.h"

namespace liberty::longgame {
namespace {

TEST(LargeLaps, TheIndexHasThePapersCountOfElevenColumns)
{
    Position shape(Board(9, 11));
    for (const Point point : shape.board().points().last(11))
        shape.set(point, Cell::Black);
    EXPECT_EQ(PositionIndex(shape, {}).count(), Integer("250022411912498300328152248672940333961060"));
}

TEST(LargeLaps, TheFullBoardPassesThePapersBoundsAndTheReferee)
{
    const Board board(19, 19);
    const Budget budget(std::make_shared<MemoryAccount>(1024 * megabyte));
    const Position halfShape = bottomHalfShape(board);
    const auto half = std::make_shared<const PositionIndex>(halfShape, budget);
    const IndexSource indexes = [&](const Position &shape) {
        auto index = shape == halfShape ? half : std::make_shared<const PositionIndex>(shape, budget);
        test::expectRankingToInvertUnranking(*index, 50);
        return index;
    };
    const LongGame halves(recipeNamed("halves"), board, indexes);
    const LongGame quarters(recipeNamed("quarters"), board, indexes);
    EXPECT_GT(half->count(), readInteger("17e74").value());
    EXPECT_GT(*quarters.length().laps / (2 * half->count()), readInteger("84e29").value());
    for (const auto &[game, stones] : {std::pair(&halves, "10^77"), {&quarters, "10^108"}}) {
        const Integer quickBound = game->recipe().lengthOn(board).stones;
        EXPECT_GT(quickBound, readInteger(stones).value());
        EXPECT_GT(game->stones(), quickBound);
        test::refereeEveryKindOfChange(*game, 6);
    }
}

} // namespace
} // namespace liberty::longgame
