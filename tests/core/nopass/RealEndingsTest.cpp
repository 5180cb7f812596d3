#include "core/board/Chains.h"
#include "core/games/nopass/Differences.h"
#include "core/games/nopass/Practice.h"
#include "core/games/nopass/Scores.h"
#include "core/games/nopass/playout/Playout.h"
#include "core/play/Match.h"
#include "tests/core/nopass/NoPassFixtures.h"

#include <numeric>
#include <set>
#include <sstream>

namespace liberty::test {
namespace {

nopass::Count estimated(const Game &game, const nopass::LifeMarks &marks = {})
{
    return nopass::count(game, {.moves = {}, .maxEyePoints = 8, .marks = marks}, Work::fresh());
}

TEST(RealEndings, AgreeWithGnuGoAndFavourTheClearWinner)
{
    int agreeing = 0;
    const std::vector<Row> rows = readTable("go-endings.tsv");
    for (const Row &row : rows) {
        const Game game = gameAfter(row.at("board"));
        const nopass::Count count = estimated(game);
        ASSERT_TRUE(count.lead);
        EXPECT_FALSE(count.isExact());
        if (!row.at("clear_winner").empty()) {
            EXPECT_EQ(*count.lead > 0, row.at("clear_winner") == "black") << row.at("board");
        }
        std::set<std::string> dead;
        for (const Point stone : count.territory.dead())
            dead.insert(game.board().nameOf(stone));
        std::istringstream names(row.at("dead"));
        agreeing += dead == std::set<std::string>(std::istream_iterator<std::string>(names), {}) &&
                    std::abs(nopass::Scores(count.territory).area() - std::stoi(row.at("area_margin"))) <= 1;
    }
    EXPECT_GE(agreeing, 0.9 * static_cast<double>(rows.size()));
}

TEST(RealEndings, EstimatesOfEachSizeKeepTheirMargins)
{
    std::map<int, std::vector<double>> errors;
    std::map<int, int> held;
    for (const Row &row : readTable("no-pass-large-eyes.tsv")) {
        const nopass::EyeEstimate estimate =
            estimateEye(nopass::readEye(row.at("shape")), nopass::Variant::Standard, {});
        const int points = std::stoi(row.at("points"));
        errors[points].push_back(
            std::max(estimate.value - std::stod(row.at("lower")), std::stod(row.at("upper")) - estimate.value));
        held[points] += errors[points].back() <= estimate.margin;
        EXPECT_LE(estimate.margin, 1);
    }
    for (int points = 7; points <= 12; ++points) {
        const auto count = static_cast<double>(errors[points].size());
        EXPECT_GE(count, 15);
        EXPECT_LE(std::accumulate(errors[points].begin(), errors[points].end(), 0.0), 0.5 * count) << points;
        EXPECT_GE(held[points], 0.9 * count) << points;
    }
}

TEST(RealEndings, ACorridorIsWorthMoreThanABlock)
{
    const nopass::EyeEstimate corridor = estimateEye(nopass::readEye("1x19"), nopass::Variant::Standard, {});
    EXPECT_NEAR(corridor.value, 11.375, corridor.margin);
    EXPECT_LT(estimateEye(nopass::readEye("....X|.....|.....|....."), nopass::Variant::Standard, {}).value,
              corridor.value - 2);
}

TEST(RealEndings, TheCountFollowsAMark)
{
    const Game game =
        gameAfter("....XXO..|....XO.O.|..XXXO...|..OXXO...|..OXOO...|.OX.XO...|.OX.XXO..|.X..XOO..|...XOO...");
    const auto at = [&](const char *name) { return game.board().pointNamed(name).value(); };
    const nopass::Count judged = estimated(game);
    EXPECT_EQ(game.board().namesOf(judged.territory.dead()), "C6 C5 B4 B3");
    const nopass::Scores scores(judged.territory);
    EXPECT_EQ(std::tuple(scores.territory(), scores.area(), scores.stone()), std::tuple(28 + 4 - 23, 9, 9));
    EXPECT_TRUE(
        differencesOf(judged).front().sentence.english().starts_with("Black's block of 28 at A9 is worth about 1"));

    const nopass::Count marked = estimated(game, {.alive = {at("C6"), at("B3")}});
    EXPECT_TRUE(marked.territory.dead().empty());
    EXPECT_LT(nopass::Scores(marked.territory).area(), 0);
    EXPECT_LT(*marked.lead, *judged.lead - 2);

    const Game settled = gameAfter(".X.X.|XXXXX|OOOOO|.OO..");
    const nopass::Count overruled = estimated(settled, {.dead = {settled.board().pointNamed("B1").value()}});
    EXPECT_EQ(overruled.territory.dead().size(), 7);
    EXPECT_FALSE(overruled.isExact());
}

TEST(RealEndings, ALeadComesEvenWithoutTime)
{
    const Game game = gameAfter(readTable("go-endings.tsv").back().at("board"));
    const nopass::Count count = nopass::count(game, {}, Work::fresh(Budget().within(Seconds(0))));
    EXPECT_TRUE(count.interruption);
    EXPECT_GT(count.lead.value_or(0), 0);
}

TEST(RealEndings, TheEngineWinsAWonEndingAndTheLedgerStaysWithIt)
{
    const auto engine = std::make_shared<EnginePlayer>(Effort{.time = Seconds(1e6), .playouts = 300});
    const std::vector<Row> rows = readTable("go-endings.tsv");
    const Row &row = *std::ranges::find(rows, "black", [](const Row &each) { return each.at("clear_winner"); });
    Match match(gameAfter(row.at("board")), {engine, engine});
    for (Game before = match.game(); const std::optional<Move> move = match.advance(Work::fresh()).move;
         before = match.game()) {
        ASSERT_FALSE(before.rules().givesUp(before, *move));
        ASSERT_GT(*estimated(match.game()).lead, 0) << toText(match.game().position());
        ASSERT_LT(match.game().moveNumber(), 200);
    }
    EXPECT_EQ(match.game().toMove(), Colour::White);
    EXPECT_TRUE(estimated(match.game()).isExact());
}

TEST(SettledGroupsOfSeveralChains, AreCountedAsSuperkoSearchSolvesThem)
{
    nopass::Playout::Random random(23);
    const Work work = Work::fresh();
    std::set<std::string> seen;
    int withLargeEyes = 0;
    for (int round = 0; seen.size() < 300; ++round) {
        const Board board = std::array{Board(3, 6), Board(4, 5), Board(2, 10), Board(3, 7)}[round % 4];
        nopass::Playout playout{nopass::FastBoard(Position(board))};
        for (int turn = 0; turn < 30; ++turn) {
            playout.play(bothColours[turn % 2], playout.draw(bothColours[turn % 2], random));
            Position position(board);
            for (const Point point : board.points())
                position.set(point, playout.board()[playout.board().spotAt(board.coordinateOf(point))]);
            const nopass::Territory territory(position);
            const auto hasSeveralChains = [&](const nopass::Group &group) {
                return connectedPoints(position, group.stones[0]) != group.stones;
            };
            if (!territory.isSettled() || std::ranges::none_of(territory.groups(), hasSeveralChains) ||
                !seen.insert(toText(position)).second)
                continue;
            SCOPED_TRACE(toText(position));
            withLargeEyes +=
                std::ranges::any_of(territory.eyes(), [](const nopass::Eye &eye) { return eye.points.size() > 1; });
            const Game game(noPassRules(), position);
            const nopass::Count count = nopass::count(game, {}, work);
            ASSERT_TRUE(count.isExact());
            nopass::Search search(Game(noPassRules(), position), {});
            for (const Colour first : bothColours) {
                const nopass::SafeMove *best = count.bestMove(first);
                ASSERT_EQ(best && best->wins, search.solve(game, first)->wins);
                ASSERT_EQ(best && best->wins,
                          !cgt::Arithmetic(work).lessOrEqual(
                              (first == Colour::Black ? *count.total : count.total->negated()).lower, cgt::Game::Zero));
                for (const nopass::SafeMove &move : *count.moves[first])
                    ASSERT_TRUE(nopass::Territory(game.after({first, move.point}).position()).isSettled());
            }
        }
    }
    EXPECT_GT(withLargeEyes, 100);
}

TEST(Problems, HaveWinningAndLosingMoves)
{
    std::mt19937 random(24);
    for (const auto difficulty : {nopass::Difficulty::Easy, nopass::Difficulty::Medium, nopass::Difficulty::Hard}) {
        const nopass::Problem problem = randomProblem(difficulty, random, Work::fresh());
        const Game game(noPassRules(), problem.count.territory.position(), problem.toMove);
        ASSERT_TRUE(problem.count.isExact());
        ASSERT_FALSE(problem.winningMoves.empty());
        int losing = 0;
        for (const nopass::SafeMove &move : *problem.count.moves[problem.toMove]) {
            const nopass::Count after = nopass::count(game.after({problem.toMove, move.point}), {}, Work::fresh());
            const nopass::SafeMove *reply = after.bestMove(opponent(problem.toMove));
            EXPECT_EQ(std::ranges::count(problem.winningMoves, move.point) == 0, reply && reply->wins);
            losing += reply && reply->wins;
        }
        EXPECT_GT(losing, 0);
    }
}

} // namespace
} // namespace liberty::test
