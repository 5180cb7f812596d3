#include "core/analysis/Analysis.h"
#include "core/board/BoardText.h"
#include "core/games/nogo/NoGoRules.h"
#include "core/games/nogo/solver/Checkpoint.h"
#include "tests/support/Table.h"

#include <gtest/gtest.h>

#include <fstream>
#include <set>
#include <sstream>
#include <thread>

namespace liberty::test {
namespace {

bool winsMovingFirst(const std::string &board, Colour first)
{
    cgt::Arithmetic arithmetic(Work::fresh());
    const Survey survey(noGoRules(), readPosition(board));
    return nogo::Solver(survey, arithmetic).winningMove(first).has_value();
}

TEST(LargeBoards, Forms)
{
    const Work work = Work::fresh();
    for (const Row &row : readTable("nogo-forms.tsv")) {
        const Answer report = analyse({Game(noGoRules(), readPosition(row.at("board"))), {.value = true}}, work);
        const Row found{{"board", row.at("board")},
                        {"outcome", {letterOf(report.outcome().value())}},
                        {"left_stop", report.summary->leftStop.toString()},
                        {"right_stop", report.summary->rightStop.toString()},
                        {"form_nodes", std::to_string(report.formSize)}};
        EXPECT_EQ(found, row);
    }
    EXPECT_EQ(analyse({Game(noGoRules(), readPosition("2x7")), {.value = true}}, work).summary->value.game,
              work.store->named({.nimber = 1}));
}

TEST(LargeBoards, MiddleGames)
{
    for (const Row &row : readTable("nogo-bench.tsv"))
        EXPECT_EQ(winsMovingFirst(row.at("board"), row.at("to_move") == "black" ? Colour::Black : Colour::White),
                  row.at("result") == "win")
            << row.at("board");
}

// The outcomes were published by Martin Müller's group at the University of Alberta.
TEST(LargeBoards, PublishedOutcomes)
{
    for (int length = 1; length <= 20; ++length)
        EXPECT_EQ(winsMovingFirst("1x" + std::to_string(length), Colour::Black), length != 1 && length != 4) << length;
    for (const char *board : {"2x2", "2x5", "2x6", "2x7", "2x8", "3x3", "3x5", "3x6", "3x7", "4x5"})
        EXPECT_TRUE(winsMovingFirst(board, Colour::Black)) << board;
    for (const char *board : {"2x3", "2x4", "2x9", "2x10", "3x4", "4x4"})
        EXPECT_FALSE(winsMovingFirst(board, Colour::Black)) << board;
}

using nogo::solver::Ledger;

/// Whether the proof ends. It is stopped after about `nodeLimit` nodes, long before a save falls due.
bool goOn(const Survey &survey, std::string &file, std::uint64_t nodeLimit, std::uint64_t &nodes)
{
    std::stop_source stop;
    const Budget budget(std::make_shared<MemoryAccount>(), stop.get_token());
    const std::jthread watcher([&](const std::stop_token &ended) {
        while (!ended.stop_requested() && budget.progress().nodes < nodeLimit)
            std::this_thread::sleep_for(std::chrono::milliseconds(1));
        stop.request_stop();
    });
    nogo::solver::Proof proof(survey, Colour::Black, Work::fresh(budget), {});
    proof.keep(nogo::solver::readCheckpoint(file, Ledger::nameOf(survey.position(), Colour::Black)),
               {Seconds(30), [&](const Ledger &ledger) { file = toCheckpoint(ledger); }});
    const bool isStopped = attempt([&] { EXPECT_TRUE(proof.winningMove()); }).has_value();
    nodes += budget.progress().nodes;
    return !isStopped;
}

TEST(LargeBoards, ShortRunsAddUp)
{
    for (const char *board : {"4x5", "1x35"}) {
        const Survey survey(noGoRules(), readPosition(board));
        const std::string empty = toCheckpoint(Ledger{Ledger::nameOf(survey.position(), Colour::Black)});
        std::string file = empty;
        std::uint64_t inOneRun = 0;
        ASSERT_TRUE(goOn(survey, file, ~std::uint64_t{0}, inOneRun)) << board;

        file = empty;
        std::uint64_t inAll = 0;
        ASSERT_FALSE(goOn(survey, file, inOneRun / 3, inAll)) << board;
        while (!goOn(survey, file, inOneRun / 3, inAll))
            ASSERT_LT(inAll, 4 * inOneRun) << board;
    }
}

/// If this fails the keys have changed: raise the version in keyScheme(), and write the files anew.
TEST(LargeBoards, TablesOfEarlierRunsStillServe)
{
    for (const std::string board : {"3x6", "1x27"}) {
        const Survey survey(noGoRules(), readPosition(board));
        std::ostringstream file;
        file << std::ifstream(dataPath("files/v1-checkpoint-" + board + ".json")).rdbuf();
        const Ledger ledger =
            nogo::solver::readCheckpoint(file.str(), Ledger::nameOf(survey.position(), Colour::Black));
        const auto solve = [&](const nogo::solver::SavedTable &table) {
            cgt::Arithmetic arithmetic(Work::fresh());
            nogo::Solver solver(survey, arithmetic);
            solver.restore(table);
            const bool wins = solver.winningMove(Colour::Black).has_value();
            return std::pair(wins, solver.savedTable());
        };
        const auto [winsCold, fresh] = solve({});
        EXPECT_EQ(solve(ledger.table).first, winsCold) << board;
        // The order of moves may have changed, so the two searches share only some of their positions.
        EXPECT_EQ(fresh.scheme, ledger.table.scheme) << board;
        std::set<std::uint64_t> keys;
        for (const nogo::solver::Key entry : fresh.entries)
            keys.insert(entry.low);
        EXPECT_GT(std::ranges::count_if(ledger.table.entries, [&](auto entry) { return keys.contains(entry.low); }), 10)
            << board;
    }
}

} // namespace
} // namespace liberty::test
