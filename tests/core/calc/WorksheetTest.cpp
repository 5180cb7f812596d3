#include "core/calc/Worksheet.h"

#include "core/games/Registry.h"
#include "tests/support/Games.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

/// The answer or the fault of each line, each run on a new store.
std::vector<std::string> resultsOf(const std::vector<calc::Line> &lines)
{
    std::vector<std::string> texts;
    calc::Names names;
    for (const calc::Line &line : lines) {
        const calc::LineResult result = runLine(line, names, Work::fresh());
        result.addTo(names);
        texts.push_back(result.answer  ? *calc::toText(*result.answer, cgt::Notation::Plain)
                        : result.fault ? result.fault->english()
                                       : "");
    }
    return texts;
}

TEST(Worksheet, NamesLastFromLineToLineAndStoreToStore)
{
    EXPECT_EQ(resultsOf({{"G := nogo(.X...)"},
                         {"// a remark"},
                         {"L := [G, G.RightOptions]; B := G > 0"},
                         {"G := G + over // again"},
                         {"G := oops"},
                         {"B and G > L[1]"},
                         {"L.Size"},
                         {"ans * L[2] + g"}}),
              (std::vector<std::string>{"{2|*}", "", "true", "{2|0}+over", "At column 6: The name 'oops' is unknown.",
                                        "true", "2", "At column 14: The name 'g' is unknown."}));
}

TEST(Worksheet, ALineKeepsTheDocumentsThatItNames)
{
    const Game strip(defaultGame(), readPosition(".X."));
    const Game dominoes(*allGames().withKeyword("domineering"), readPosition("..|.#"));
    calc::Line line{"Board + tab( My Game 2×2 )"};
    bindDocuments(line, {{"board", strip}, {calc::nameOfTab("my game (2x2)"), dominoes}, {"tab(other)", strip}});
    EXPECT_EQ(line.documents,
              (std::map<std::string, std::string>{{"board", "nogo(.X.)"}, {"tab(my game 2x2)", "domineering(..|.#)"}}));
    EXPECT_EQ(resultsOf({line}).front(), "1*");
    bindDocuments(line, {{"board", Game(defaultGame(), readPosition(".O."))}});
    EXPECT_EQ(resultsOf({line}).front(), "-1*");
    EXPECT_NE(resultsOf({{"board"}}).front().find("open in the window"), std::string::npos);
}

TEST(Worksheet, APositionIsKnownEvenWithoutItsValue)
{
    calc::Names names;
    runLine({"G := col(X..)"}, names, Work::fresh()).addTo(names);
    EXPECT_EQ(calc::spell(*runLine({"H := G"}, names, Work::fresh()).position), "col(X..)");
    EXPECT_FALSE(runLine({"-G"}, names, Work::fresh()).position);
    const calc::LineResult large = runLine({"nogo(19x19)"}, names, Work::fresh());
    EXPECT_EQ(large.interruption->cause(), Interruption::TooLarge);
    EXPECT_EQ(large.position->board().pointCount(), 361);
}

TEST(Worksheet, OnlyAnExactCountIsAValue)
{
    const char *const settled = "..X.XO.O.|XXXXXOOOO";
    EXPECT_EQ(resultsOf({{fmt::format("nopass({})", settled)}}).front(), "1/2");
    EXPECT_NE(resultsOf({{fmt::format("nopass({}, return 0:3)", settled)}}).front().find("no exact count"),
              std::string::npos);
    EXPECT_NE(resultsOf({{"gonnect(3x3)"}}).front().find("no value"), std::string::npos);
    EXPECT_NE(resultsOf({{"nogo(3x3, suicide)"}}).front().find("no such option"), std::string::npos);
}

TEST(Sheet, ReadsBackAsItWasWrittenHoweverItIsSaved)
{
    calc::Sheet sheet;
    for (const calc::Line &line :
         {calc::Line{"//@ board = not a position"},
          {" G :=\nboard ", {{"board", "nopass(.X|X., suicide, return 1:2)"}, {"tab(a=b)", "redstone(R.)"}}},
          {"// Liberty Lab comparison 1"}})
        setLine(sheet, sheet.lines.size(), line);
    const std::string text = toText(sheet);
    EXPECT_EQ(calc::readSheet(text), sheet);
    std::string untidy = "\xEF\xBB\xBF\r\n//LIBERTY  LAB Worksheet 1";
    for (const char byte : text.substr(text.find('\n')))
        untidy += byte == '\n' ? std::string("  \r\n\r\n") : std::string(1, byte);
    EXPECT_EQ(calc::readSheet(untidy), sheet);
    sheet.lines.insert(sheet.lines.begin(), {"// My notes"});
    EXPECT_EQ(calc::readSheet("My notes\n" + text), sheet);
    EXPECT_EQ(calc::readSheet("// Liberty Lab comparison 1\n// Two boards\nNoGo( 1x2 )\ncram(\"..\")"),
              (calc::Sheet{calc::Sheet::Kind::Comparison, {{"nogo(..)"}, {"cram(..)"}}}));
}

TEST(Sheet, NamesWhatIsWrongWithAFile)
{
    std::string tooMany = "// Liberty Lab comparison 1\n";
    for (std::size_t board = 0; board <= calc::Sheet::maxBoards; ++board)
        tooMany += "nogo(.)\n";
    for (const auto &item : {std::pair<std::string, std::string>("// Liberty Lab worksheet 2\n1", "newer Liberty Lab"),
                             {"// Liberty Lab comparison 1\nnogo(.)\n1 + 1", "line 3"},
                             {"1\n//@ board = nogo(.Q)\nboard", "line 2"},
                             {tooMany, "At most 8 boards"}}) {
        const std::string message = errorOf([&] { calc::readSheet(item.first); });
        EXPECT_NE(message.find(item.second), std::string::npos) << message;
    }
}

TEST(Worksheet, TextStaysTextInLatex)
{
    const calc::Sheet sheet{.lines = {{R"(// 100% \input{x} $ 围)"}, {"nogo(X.) + ^"}}};
    const std::vector results{calc::LineResult(), runLine(sheet.lines[1], {}, Work::fresh())};
    const std::string latex = toLatex(sheet, results);
    EXPECT_NE(latex.find(R"(100{\symbol{37}} {\symbol{92}}input{\symbol{123}}x{\symbol{125}} {\symbol{36}} (U+56F4))"),
              std::string::npos);
    EXPECT_NE(latex.find(R"(${\uparrow}$)"), std::string::npos);
}

} // namespace
} // namespace liberty::test
