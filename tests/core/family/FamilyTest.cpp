#include "core/analysis/Analysis.h"
#include "core/board/BoardText.h"
#include "core/games/Registry.h"
#include "core/games/nopass/Scores.h"
#include "core/games/nopass/Sweep.h"
#include "core/play/Match.h"
#include "core/record/Follower.h"
#include "core/record/GameDetails.h"
#include "core/record/Reader.h"
#include "core/record/Sgf.h"
#include "core/record/TextFile.h"
#include "core/rules/Evaluator.h"
#include "core/study/Openings.h"
#include "tests/core/family/FamilyOracle.h"
#include "tests/support/Table.h"

#include <gtest/gtest.h>

#include <ranges>
#include <set>

namespace liberty::test {
namespace {

constexpr std::array relatives{"suicide", "prisoner-return", "both", "gonnect", "redstone"};

Game relative(const std::string &name, const std::string &board, Colour toMove = Colour::Black, int komi = 0)
{
    const Rules *rules = allGames().withKeyword(name);
    if (rules)
        return {*rules, readPositionWithRed(board), toMove};
    return {*allGames().withKeyword("no-pass"),
            readPosition(board),
            toMove,
            {.allowsSuicide = name != "prisoner-return",
             .returnsPrisoners = name != "suicide",
             .bowls = {0, name != "suicide" ? komi : 0}}};
}

/// For a game with no moves yet.
PlainFamilyGame plainly(const Game &game)
{
    using enum PlainFamilyGame::Kind;
    return {game.rules().keyword() == "gonnect"    ? Gonnect
            : game.rules().keyword() == "redstone" ? Redstone
                                                   : NoPass,
            game.options().allowsSuicide,
            game.options().returnsPrisoners,
            toText(game.position()),
            game.toMove() == Colour::Black ? 'X' : 'O',
            {{'X', game.options().bowls.black}, {'O', game.options().bowls.white}}};
}

Game played(Game game, std::initializer_list<const char *> moves)
{
    for (const char *name : moves)
        game.play(game.rules().moveNamed(game.toMove(), name, game.board()).value());
    return game;
}

std::optional<Move> anyMove(const Game &game, std::mt19937 &random)
{
    const Moves moves = game.legalMoves(game.toMove());
    return moves.empty() ? std::nullopt : std::optional(moves[random() % moves.size()]);
}

Answer solved(const Game &game)
{
    return analyse({game, {.winner = true}, {}, {.insistsOnSearch = true}}, Work::fresh());
}

int resultOf(const Answer &answer)
{
    return static_cast<int>(2 * answer.forecast().value().chanceOf(answer.question->game.toMove())) - 1;
}

std::set<std::string> namesOf(const Game &game, const Moves &moves)
{
    std::set<std::string> names;
    for (const Move &move : moves)
        names.insert(game.nameOf(move));
    return names;
}

TEST(Family, HasTheReferenceResults)
{
    for (const Row &row : readTable("no-pass-family.tsv"))
        EXPECT_EQ(resultOf(solved(relative(row.at("game"), row.at("board"),
                                           row.at("first") == "black" ? Colour::Black : Colour::White))),
                  row.at("result") == "win" ? 1 : -1)
            << row.at("game") << ' ' << row.at("board");
}

TEST(Family, PlaysAsTheOracleDoes)
{
    std::mt19937 random(1);
    for (const char *name : relatives)
        for (int round = 0; round < 30; ++round) {
            Game game =
                relative(name, std::array{"2x3", "3x3", "4x5", "...#|....|.#.."}[round % 4], Colour::Black, round % 3);
            PlainFamilyGame plain = plainly(game);
            for (int turn = 0; turn < 60; ++turn) {
                SCOPED_TRACE(name + (' ' + plain.board));
                const auto successors = plain.successors();
                const auto keys = std::views::keys(successors);
                ASSERT_EQ(namesOf(game, game.legalMoves(game.toMove())), std::set(keys.begin(), keys.end()));
                const std::optional<Move> move = anyMove(game, random);
                if (!move)
                    break;
                plain = successors.at(game.nameOf(*move));
                game.play(*move);
                ASSERT_EQ(toText(game.position()), plain.board);
                ASSERT_EQ(game.prisonersOf(Colour::Black), plain.bowls['X']);
                ASSERT_EQ(game.prisonersOf(Colour::White), plain.bowls['O']);
                ASSERT_EQ(game.victor(), plain.victor
                                             ? std::optional(plain.victor == 'X' ? Colour::Black : Colour::White)
                                             : std::nullopt);
            }
        }
}

/// The boards need sets of 1, 2, 6 and 44 words.
TEST(Family, TheTrialGamesKnowTheSameMoves)
{
    std::mt19937 random(2);
    for (const char *name : relatives)
        for (const auto &[board, turns] :
             {std::pair("3x3", 60), {"4x4", 90}, {"2x40", 150}, {"13x10", 200}, {"20x20", 12}}) {
            Game game = relative(name, board, Colour::Black, 2);
            game.setOptions(game.rules().honoured(
                {{}, game.options().allowsSuicide, game.options().returnsPrisoners, true, game.options().bowls}));
            const std::unique_ptr<Evaluator> evaluator = game.rules().evaluator(game, 0);
            for (int turn = 0; turn < turns && !game.winner(); ++turn) {
                std::map<Move, int> numbers;
                for (const Evaluator::Option &option : evaluator->options(game.toMove()))
                    numbers[evaluator->moveOf(game.toMove(), option.move)] = option.move;
                const Moves legal = game.legalMoves(game.toMove());
                Moves listed;
                std::ranges::copy_if(std::views::keys(numbers), std::back_inserter(listed), [&](const Move &move) {
                    const std::optional<Refusal> refusal = game.refusal(move);
                    return !refusal || refusal->cause != Refusal::Cause::Repetition || game.rules().canCycle();
                });
                ASSERT_EQ(namesOf(game, listed), namesOf(game, legal)) << name << ' ' << toText(game.position());
                const Move move = legal[random() % legal.size()];
                evaluator->play(move.colour, numbers.at(move));
                game.play(move);
            }
            Evaluator::Played none = evaluator->nonePlayed();
            if (game.victor()) {
                EXPECT_EQ(evaluator->finish(game.toMove(), none) > 0, game.victor() == Colour::Black);
            }
        }
}

TEST(Family, SolvesAsTheOracleDoesAfterAnyHistory)
{
    std::mt19937 random(3);
    for (const std::string name : relatives) {
        const bool isSmall = !allGames().withKeyword(name);
        std::map<int, int> results;
        for (int round = 0; round < (isSmall ? 90 : 24); ++round) {
            Game game = relative(name,
                                 isSmall ? std::array{"1x4", "2x2", "1x5"}[round % 3]
                                         : std::array{"2x4", "3x3", "#...|...#|#..#"}[round % 3],
                                 Colour::Black, round % 2);
            PlainFamilyGame plain = plainly(game);
            for (auto left = 3 + random() % 5; left > 0 && !game.winner(); --left) {
                const Move move = *anyMove(game, random);
                plain = plain.successors().at(game.nameOf(move));
                game.play(move);
            }
            const std::optional<int> expected = plain.solve(1500);
            if (!expected)
                continue;
            ++results[*expected];
            const Answer answer = solved(game);
            ASSERT_EQ(resultOf(answer), expected) << name << ' ' << plain.board;
            if (const std::optional<Move> move = answer.winningMove[game.toMove()]) {
                EXPECT_EQ(plain.successors().at(game.nameOf(*move)).solve(1'000'000), -1) << name << ' ' << plain.board;
            }
        }
        EXPECT_GT(std::min(results[1], results[-1]), 2) << name;
    }
}

TEST(Gonnect, EndlessPlayIsADraw)
{
    const Game game = relative("gonnect", ".OX|OX.|.OX");
    EXPECT_EQ(plainly(game).solve(1'000'000), 0);
    EXPECT_TRUE(solved(game).forecast()->isDrawn());
    const auto engine =
        std::make_shared<EnginePlayer>(Effort{.time = Seconds(1000), .playouts = 200, .solverReach = 100});
    Match match(game, {engine, engine});
    EXPECT_TRUE(match.consult(*engine, Work::fresh()).forecast.isDrawn());
    EXPECT_EQ(match.playOut(Work::fresh()).code(), "0");
}

TEST(Gonnect, ShowsTheWinningChainAndCountsOnlyADeadlock)
{
    const Game won = played(relative("gonnect", ".X.|OX.|O.X"), {"B1"});
    EXPECT_EQ(won.winner(), Colour::Black);
    EXPECT_EQ(won.board().namesOf(won.rules().winningStones(won.position())), "B3 B2 B1 C1");
    EXPECT_EQ(won.refusal({Colour::White, Point{0}})->cause, Refusal::Cause::GameOver);
    EXPECT_TRUE(won.rules().faultIn(readPosition("XXX|...|OOO")));
    EXPECT_TRUE(won.rules().faultIn(readPosition("1x5")));

    const Game deadlock = relative("gonnect", ".XXOO.|X.XO.O|XXXOOO|OOOXXX|O.OX.X|.OOXX.");
    EXPECT_TRUE(deadlock.rules().isCounted(deadlock.position()));
    EXPECT_FALSE(deadlock.rules().isCounted(played(deadlock, {"A6"}).position()));
    const Answer counted = analyse({deadlock, {.ledger = true}}, Work::fresh());
    EXPECT_EQ(counted.count->total->outcome(), cgt::Outcome::Previous);
    EXPECT_EQ(resultOf(solved(deadlock)), -1);
}

TEST(Family, TheSwapRuleTurnsAFirstWinIntoALoss)
{
    for (const char *name : {"gonnect", "redstone"}) {
        Game game = relative(name, "3x3");
        EXPECT_FALSE(played(game, {"B2"}).isLegal({Colour::White, {}, {}, Move::Kind::Swap}));
        EXPECT_EQ(resultOf(solved(game)), 1);
        game.setOptions({.allowsSwap = true});
        EXPECT_EQ(resultOf(solved(game)), -1);
        EXPECT_EQ(game.nameOf(*solved(played(game, {"B2"})).winningMove.white), "swap");
        const Game swapped = played(game, {"B2", "swap"});
        EXPECT_EQ(toText(swapped.position()), "...|.O.|...");
        EXPECT_EQ(swapped.refusal({Colour::Black, {}, {}, Move::Kind::Swap})->cause, Refusal::Cause::Unavailable);
    }
}

TEST(Family, WholeGamesComeBackFromSgf)
{
    std::mt19937 random(4);
    std::set<Move::Kind> kinds;
    for (const std::string name : relatives)
        for (int round = 0; round < 12; ++round) {
            Game game = relative(name, name == "redstone" && round % 2 == 0 ? "R..|.#.|..R" : "3x3", Colour::Black, 2);
            RuleOptions options = game.options();
            options.allowsSwap = game.rules().choices().allowsSwap;
            game.setOptions(options);
            for (std::optional<Move> move; game.moveNumber() < 40 && (move = anyMove(game, random)); game.play(*move))
                kinds.insert(move->kind);
            const std::string text = toSgf(record::fileOf(game));
            const record::GameFile file = record::readText(text, {allGames()});
            const record::Ending ending = endingOf(file, *file.rules);
            SCOPED_TRACE(text);
            EXPECT_FALSE(ending.firstFoul);
            EXPECT_EQ(&ending.game.rules(), &game.rules());
            EXPECT_EQ(ending.game.position(), game.position());
            EXPECT_EQ(ending.game.optionsFromHere(), game.optionsFromHere());
            EXPECT_EQ(ending.game.winner(), game.winner());
            EXPECT_EQ(toSgf(file), text);
        }
    EXPECT_EQ(kinds.size(), 4U);
}

TEST(Family, RedStonesStayOutOfOtherGames)
{
    const record::GameFile file = record::readText("(;SZ[3]RU[Redstone]LLRED[aa]AB[bb])", {allGames()});
    EXPECT_EQ(toText(file.lastPosition()), "R..|.X.|...");
    EXPECT_EQ(toText(withRules(file, defaultGame()).lastPosition()), "#..|.X.|...");
    for (const Rules *rules : allGames())
        EXPECT_EQ(!rules->faultIn(file.lastPosition()), rules == file.rules);
    EXPECT_THROW(readPosition("R.."), InputError);
    EXPECT_EQ(toText(readPositionWithRed("Board\nrrrx.\nRRRRR")), "RRRX.|RRRRR");
    for (const char *bad : {"(;SZ[3]RU[Redstone];B[aa]LLKIND[blue])", "(;RU[No-pass]LLRETURN[1]LLBOWLS[0:-1])",
                            "(;RU[Redstone];B[]LLKIND[red])"})
        EXPECT_THROW(record::readText(bad, {allGames()}), InputError) << bad;
}

TEST(PrisonerReturn, MakesTheCountTerritoryLessTheTax)
{
    for (const int komi : {0, 1}) {
        const nopass::Sweep sweep = nopass::sweep(readPosition("3x5"), 1'000'000, Work::fresh(),
                                                  {.returnsPrisoners = true, .bowls = {0, komi}});
        ASSERT_EQ(sweep.boards.size(), 22U);
        for (const nopass::Sweep::Entry &entry : sweep.boards) {
            const nopass::Scores scores((nopass::Territory(entry.position)));
            const int taxes = nopass::groupTax * (scores.sides.black.groups - scores.sides.white.groups);
            EXPECT_EQ(toText(*entry.count, cgt::Notation::Plain), std::to_string(scores.territory() - taxes - komi));
            EXPECT_TRUE(entry.agrees()) << toText(entry.position);
        }
    }
}

TEST(Openings, TheShippedAtlasIsWhatTheSolversFind)
{
    const study::Openings shipped = study::readOpenings(record::readTextFile(FIRST_MOVES_FILE, megabyte));
    study::Openings small;
    std::ranges::copy_if(shipped, std::back_inserter(small), [](const study::Opening &each) {
        return each.game.board().pointCount() <= (each.game.rules().keyword() == "no-pass" ? 7
                                                  : each.game.rules().canCycle()           ? 16
                                                                                           : 12);
    });
    study::Openings computed;
    for (const study::Opening &opening : small)
        computed.push_back(study::solveOpening(opening.game, 10'000'000, Work::fresh()));
    const std::string table = toTable(computed);
    EXPECT_EQ(table, toTable(small));
    for (const char *row :
         {"no-pass\t1\t0\t0\t1x5\twin\tC1\t-\tA1 B1\t", "no-pass\t0\t1\t0\t1x5\tloss\t",
          "gonnect\t0\t0\t0\t4x4\twin\tB1 B2\t-\tA1\t", "redstone\t0\t0\t0\t3x4\twin\tB2\t-\tA1 B1 A2\t"})
        EXPECT_NE(table.find(row), std::string::npos) << row;
}

} // namespace
} // namespace liberty::test
