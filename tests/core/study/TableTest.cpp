#include "core/study/Table.h"

#include "core/board/Symmetry.h"
#include "core/work/pool/ThreadPool.h"
#include "tests/support/Games.h"
#include "tests/support/ShortGameOracle.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

struct Tabulated {
    std::vector<study::Row> rows;
    study::TableTotals totals;

    std::vector<std::string> boards() const
    {
        std::vector<std::string> texts;
        texts.reserve(rows.size());
        for (const study::Row &row : rows)
            texts.push_back(toText(row.board));
        return texts;
    }
};

Tabulated tableOf(const char *sizes, study::TableRequest request = {}, int threads = 3,
                  std::size_t cap = MemoryAccount::defaultCap())
{
    ThreadPool pool(threads);
    request.sizes = study::readSizes(sizes);
    request.wantsPlainText = true;
    Tabulated table;
    table.totals =
        tabulate(request, Budget(std::make_shared<MemoryAccount>(cap), {}, {}, &pool), [&](const study::Row &row) {
            table.rows.push_back(row);
            return true;
        });
    return table;
}

/// All legal arrangements or, in a game of dominoes, all that play can reach, with black for covered.
std::set<std::string> plainBoards(const Rules &rules, const Board &board)
{
    const ShortGameOracle oracle(rules.keyword());
    std::set<std::string> found;
    const std::function<void(const Position &)> visit = [&](const Position &position) {
        std::string text = toText(position);
        if (rules.entry() == Rules::Entry::Domino)
            std::ranges::replace(text, 'O', 'X');
        if (!oracle.isLegal(position) || !found.insert(text).second)
            return;
        for (const Colour colour : bothColours)
            if (rules.entry() == Rules::Entry::Domino)
                std::ranges::for_each(oracle.options(position, colour), visit);
            else
                for (const Point point : board.points())
                    if (position[point] == Cell::Empty)
                        visit(position.with({colour, point}));
    };
    visit(Position(board));
    return found;
}

TEST(Table, HasEveryLegalBoardOnceWithTheValueOfItsTree)
{
    Games games;
    PlainGames plain;
    for (const Rules *rules : shortGames()) {
        std::set<std::string> expected;
        for (const Board &board : {Board(1, 1), Board(1, 4), Board(2, 2), Board(3, 2)})
            expected.merge(plainBoards(*rules, board));
        const Tabulated table = tableOf("3x2, 2X2,1×1..1x1; 1x4,2x2", {.rules = rules->asShort()});
        std::vector<std::string> boards = table.boards();
        std::ranges::sort(boards);
        ASSERT_EQ(boards, std::vector(expected.begin(), expected.end())) << rules->keyword();
        ShortGameOracle oracle(rules->keyword());
        for (const study::Row &row : table.rows)
            ASSERT_TRUE(plain.equal(plain.copyOf(*games.work.store, games.read(*row.valuation->value.plain)),
                                    oracle.tree(row.board.position(), plain)))
                << rules->keyword() << ' ' << toText(row.board);
    }
}

TEST(Table, UpToSymmetryHasOneOfEachClass)
{
    std::set<std::string> classes;
    const auto classOf = [](const Position &position) {
        std::set<std::string> images;
        for (const Symmetry &symmetry : allSymmetries)
            images.insert(toText(symmetry(position)));
        return *images.begin();
    };
    for (const study::Row &row : tableOf("2x2..3x3", {.maxStones = 3}).rows)
        classes.insert(classOf(row.board.position()));
    for (const study::Row &row : tableOf("2x2..3x3", {.maxStones = 3, .isUpToSymmetry = true}).rows)
        ASSERT_EQ(classes.erase(classOf(row.board.position())), 1U) << toText(row.board);
    EXPECT_TRUE(classes.empty());
}

TEST(Table, TheOrderIsTheSameOnAnyThreadsAndUnderALowCap)
{
    const Tabulated table = tableOf("1x9,2x4");
    EXPECT_TRUE(std::ranges::is_sorted(table.rows, {}, [](const study::Row &row) {
        return std::pair(row.board.rows * row.board.columns, sizeOf(row.board.stones()));
    }));
    const Tabulated lean = tableOf("1x9,2x4", {}, 1, 3 * megabyte);
    EXPECT_FALSE(lean.totals.interruption);
    EXPECT_EQ(lean.boards(), table.boards());
}

TEST(Table, EachQuestionHasTheAnswerOfTheWholeTable)
{
    const char *const sizes = "1x1..1x9,2x3";
    const Tabulated all = tableOf(sizes);
    std::map<int, cgt::Dyadic> hottest;
    std::map<int, int> largestNimber;
    std::map<cgt::Dyadic, int> numbers; // With the fewest points and then stones, as one figure.
    std::set<int> nimbers;
    const auto sizeKey = [](const study::Row &row) { return 100 * row.board.rows + row.board.columns; };
    const auto bulk = [](const study::Row &row) {
        return 100 * row.board.rows * row.board.columns + sizeOf(row.board.stones());
    };
    for (const study::Row &row : all.rows) {
        const study::Valuation &valuation = *row.valuation;
        cgt::Dyadic &heat = hottest.try_emplace(sizeKey(row), -1).first->second;
        heat = std::max(heat, valuation.temperature);
        largestNimber[sizeKey(row)] = std::max(largestNimber[sizeKey(row)], valuation.nimber.value_or(0));
        nimbers.insert(valuation.nimber.value_or(0));
        if (valuation.isNumber())
            numbers.try_emplace(valuation.mean, bulk(row));
    }
    for (const study::Row &row : tableOf(sizes, {.ask = study::Ask::Hottest}).rows)
        EXPECT_EQ(hottest.extract(sizeKey(row)).mapped(), row.valuation->temperature);
    for (const study::Row &row : tableOf(sizes, {.ask = study::Ask::LargestNimber}).rows)
        EXPECT_EQ(largestNimber.extract(sizeKey(row)).mapped(), row.valuation->nimber);
    for (const study::Row &row : tableOf(sizes, {.ask = study::Ask::Numbers}).rows)
        EXPECT_EQ(numbers.extract(row.valuation->mean).mapped(), bulk(row));
    EXPECT_TRUE(hottest.empty() && largestNimber.empty() && numbers.empty());
    EXPECT_EQ(tableOf(sizes, {.ask = study::Ask::Nimbers}).rows.size(), nimbers.size());
    for (const char *value : {"^", "v", "*2"}) {
        const auto first =
            std::ranges::find(all.rows, value, [](const study::Row &row) { return row.valuation->value.plain; });
        const Tabulated smallest = tableOf(sizes, {.ask = study::Ask::Smallest, .value = value});
        ASSERT_EQ(smallest.rows.size(), 1U);
        EXPECT_EQ(smallest.rows.front().board, first->board);
    }
}

TEST(Table, OfTheSmallSplitBoardsTwentyFourAdd)
{
    const Tabulated table =
        tableOf("1x5,1x6,2x2,2x3", {.maxStones = 2, .condition = "regions > 1", .columns = {"board == bare"}});
    EXPECT_EQ(table.totals.rows, 118U);
    EXPECT_EQ(table.totals.truths.at(0), 24U);
}

TEST(Table, AnUndefinedOperatorLeavesAGapAndAnyOtherFaultEndsIt)
{
    const Tabulated table =
        tableOf("1x3", {.condition = "board.AtomicWeight == 0 and stones < 2", .columns = {"board.LeftOptions[2]"}});
    EXPECT_EQ(table.boards(), (std::vector<std::string>{"X..", "..X", "O..", "..O"}));
    EXPECT_EQ(table.totals.unjudged, 3U);
    EXPECT_TRUE(table.rows.front().valuation->columns.front().whyUndefined);
    for (const auto &item : {std::pair("board", "is no condition"),
                             {"bord > 0", "'bord' is unknown"},
                             {"board > nogo(XO)", "liberty"},
                             {"G := board", "no definitions"}})
        EXPECT_NE(errorOf([&] { tableOf("1x3", {.condition = item.first}); }).find(item.second), std::string::npos)
            << item.first;
    for (const char *sizes : {"", "3", "1x9..1x2", "0x3", "9x9", "1x2..", "2x2x2"})
        EXPECT_NE(errorOf([&] { study::readSizes(sizes); }), "no error") << sizes;
}

TEST(Table, FindsWhereAPatternOfStripsBreaks)
{
    const study::Repetition empty = tableOf("1x1..1x9", {.ask = study::Ask::Repeats}).totals.repetitions.front();
    EXPECT_EQ(empty.pattern, (study::Pattern{0, 3, 0, 6}));
    EXPECT_EQ(toText(*empty.breaksAt), ".......");
    // Each further pair of points is one more move for the player whose dominoes lie flat.
    const Tabulated flat =
        tableOf("1x1..1x9", {.rules = allGames().withKeyword("domineering")->asShort(), .ask = study::Ask::Repeats});
    EXPECT_EQ(flat.totals.repetitions.front().pattern, (study::Pattern{0, 2, -1}));
    EXPECT_EQ(tableOf("2x1..2x3", {.strip = "X(.)|.(.)"}).boards(),
              (std::vector<std::string>{"X|.", "X.|..", "X..|..."}));
    EXPECT_NE(errorOf([] { tableOf("1x3", {.strip = "X.."}); }).find("in parentheses"), std::string::npos);
}

} // namespace
} // namespace liberty::test
