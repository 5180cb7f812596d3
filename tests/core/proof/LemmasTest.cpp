#include "tests/core/proof/Proofs.h"

#include "core/proof/checker/Reduction.h"
#include "tests/support/NoGoOracle.h"
#include "tests/support/RandomPositions.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

/// A position as the checker sees it.
struct Seen {
    proof::Diagram board;
    proof::Layout layout;
    proof::Graph graph;

    Seen(const Position &position, Colour mover)
        : board(toText(position)), layout(board), graph(board, layout, mover == Colour::Black ? 'X' : 'O')
    {
    }
};

/// Strips and small grids, with holes at times.
template <class Visit>
void forRandomTurns(int positions, int maxPlayable, const Visit &visit)
{
    std::mt19937 random(18);
    for (int index = 0; index < positions; ++index) {
        const Position position =
            index % 2 == 0 ? randomPosition(random, 5, 5, maxPlayable) : randomPosition(random, 1, 20, maxPlayable);
        SCOPED_TRACE(toText(position));
        for (const Colour mover : bothColours)
            visit(position, mover);
    }
}

TEST(ProofLemmas, TheGraphHasTheLegalMovesOfTheRuleThroughWholeGames)
{
    std::mt19937 random(1);
    for (int game = 0; game < 40; ++game) {
        Position position = game == 0 ? Position(Board(8, 8)) : randomPosition(random, 7, 7, 49);
        const Seen start(position, Colour::Black);
        proof::Graph graph = start.graph;
        for (Colour mover = Colour::Black; graph.points() != 0; mover = opponent(mover)) {
            std::vector<int> legal;
            for (int point = 0; point < std::ssize(start.layout.cells); ++point) {
                const bool isLegal = NoGoOracle::isLegal(position, {mover, {start.layout.cells[point]}});
                ASSERT_EQ((graph.mover.legal & proof::only(point)) != 0, isLegal) << toText(position);
                if (isLegal)
                    legal.push_back(point);
            }
            // A line of a proof must be found again from the moves that lead to its board.
            Seen afresh(position, mover);
            proof::Graph played = graph;
            ASSERT_EQ(played.moverLosesByCount(), afresh.graph.moverLosesByCount()) << toText(position);
            ASSERT_EQ(reduce(played), reduce(afresh.graph)) << toText(position);
            ASSERT_EQ(played.spare, afresh.graph.spare) << toText(position);

            if (legal.empty() || random() % 5 == 0) {
                std::swap(graph.mover, graph.other);
                continue;
            }
            const int point = legal[random() % legal.size()];
            graph = graph.after(point);
            position = position.with({mover, {start.layout.cells[point]}});
        }
    }
}

TEST(ProofLemmas, PositionsOfOneFormAreEqualGamesButForTheirSpareMoves)
{
    NoGoOracle oracle;
    PlainGames games;
    std::map<std::string, PlainGames::Id> firstOfForm;
    int matches = 0;
    int cancellations = 0;
    forRandomTurns(500, 5, [&](const Position &position, Colour mover) {
        Seen seen(position, mover);
        seen.graph.removeSpares();
        const int size = seen.graph.size();
        const std::string form = reduce(seen.graph);
        cancellations += seen.graph.size() < size ? 1 : 0;
        // The mover is Left, and the opposite spare moves stand beside the board.
        PlainGames::Id game = oracle.tree(mover == Colour::Black ? position : position.withColoursSwapped(), games);
        for (int spare = 0; spare < std::abs(seen.graph.spare); ++spare)
            game = games.sum(game, oracle.tree(readPosition(seen.graph.spare > 0 ? ".O." : ".X."), games));
        const auto [first, isNew] = firstOfForm.try_emplace(form, game);
        matches += isNew || form.empty() ? 0 : 1;
        EXPECT_TRUE(games.equal(first->second, game));
    });
    EXPECT_GT(matches, 200);
    EXPECT_GT(cancellations, 5);
}

TEST(ProofLemmas, TheCountAgreesWithTheOracle)
{
    NoGoOracle oracle;
    int countedWins = 0;
    int countedLosses = 0;
    // A count decides few positions, so it is tried on all that follow.
    const auto tryFrom = [&](const auto &self, const Position &position, Colour mover, const proof::Graph &graph,
                             int depth) -> void {
        const bool isWon = graph.moverWinsByCount();
        const bool isLost = graph.moverLosesByCount();
        if ((isWon || isLost) && graph.mover.legal != 0 && graph.other.legal != 0) {
            EXPECT_NE(isWon, isLost) << toText(position);
            EXPECT_EQ(oracle.winsMovingFirst(position, mover), isWon) << toText(position);
            ++(isWon ? countedWins : countedLosses);
        } else if (depth > 0) {
            proof::forEachIn(graph.mover.legal, [&](int point) {
                self(self, position.with({mover, {graph.layout->cells[point]}}), opponent(mover), graph.after(point),
                     depth - 1);
            });
        }
    };
    forRandomTurns(200, 9, [&](const Position &position, Colour mover) {
        tryFrom(tryFrom, position, mover, Seen(position, mover).graph, 4);
    });
    EXPECT_GT(countedWins, 1000);
    EXPECT_GT(countedLosses, 1000);
}

TEST(ProofLemmas, TheSearchAgreesWithTheOracle)
{
    NoGoOracle oracle;
    proof::EndingSearch search(64, [] {});
    forRandomTurns(500, 8, [&](const Position &position, Colour mover) {
        EXPECT_EQ(search.moverWins(Seen(position, mover).graph), oracle.winsMovingFirst(position, mover));
    });
}

} // namespace
} // namespace liberty::test
