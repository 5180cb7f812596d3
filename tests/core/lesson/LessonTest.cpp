#include "core/board/BoardText.h"
#include "core/lesson/Checker.h"
#include "core/lesson/CourseReader.h"
#include "core/lesson/Judge.h"
#include "core/lesson/Markup.h"
#include "core/lesson/Words.h"
#include "tests/support/Games.h"
#include "tests/support/NoGoOracle.h"

#include <gtest/gtest.h>

namespace liberty::test {
namespace {

using Result = lesson::Judgement::Result;

constexpr std::string_view opening = "@course C\n@lesson L\n@page P\n";

lesson::Page pageOf(const std::string &body)
{
    return lesson::readCourse(std::string(opening) + body).lessons.front().pages.front();
}

lesson::Judgement judgeAt(const lesson::Page &page, std::string_view point)
{
    const Game start = startOfTask(page);
    return judgeMove(page, start, lesson::readMove(*page.game, start.board(), start.toMove(), point), Work::fresh());
}

TEST(CourseReader, ReadsAFileAsPeopleSaveIt)
{
    const lesson::Course course =
        lesson::readCourse("\ufeffNotes for Monday\r\n\r\n@COURSE Eyes\r\n@Game No-Pass\r\n@lesson One\r\n"
                           "@page First\r\n  An **eye** is\r\n`-1^` <b>\r\n\r\n- [[3/2 = eye(..)]]\r\n"
                           "// not shown\r\n@board . x . / x x x\r\n@mark\ta2; c2 : two\r\n@turn W");
    const lesson::Page &page = course.lessons.at(0).pages.at(0);
    ASSERT_EQ(page.paragraphs.size(), 2);
    EXPECT_EQ(plainText(page.paragraphs[0].text), "An eye is −1↑ <b>");
    EXPECT_TRUE(page.paragraphs[1].isBullet);
    EXPECT_EQ(page.claims.at(0).line, 10);
    EXPECT_EQ(toText(*page.board), ".X.|XXX");
    EXPECT_EQ(page.marks.at(0).points, (Points{{0}, {2}}));
    EXPECT_EQ(page.toMove, Colour::White);
}

TEST(AuthorsTasks, AcceptOnlyWhatTheAuthorSet)
{
    const lesson::Page move = pageOf("@game no-pass\n@board 9x9\n@task move e5, D4: Where?");
    EXPECT_EQ(judgeAt(move, "D4").result, Result::Solved);
    EXPECT_EQ(judgeAt(move, "A1").result, Result::Wrong);
    const lesson::Page reply = pageOf("@task reply 5/2; Black by two;: Who?");
    for (const char *typed : {"2 + 1/2", " black  BY two"})
        EXPECT_EQ(judgeAnswer(reply, typed, Work::fresh()).result, Result::Solved) << typed;
    for (const char *typed : {"2", "{{", ""})
        EXPECT_EQ(judgeAnswer(reply, typed, Work::fresh()).result, Result::Refused) << typed;
    EXPECT_TRUE(errorOf([] { pageOf("@board X..\n@task move A1: Where?"); }).starts_with("Line 5: "));
    EXPECT_EQ(errorOf([] { pageOf("@task reply ;: Who?"); }), "Line 4: This task needs at least one answer.");
    EXPECT_EQ(errorOf([] { pageOf("@board X..\n@dead B1"); }), "Line 5: There is no stone at B1 to mark.");
}

TEST(AuthorsTasks, AGameAgainstTheEngineEndsWhenItIsLost)
{
    const lesson::Page page = pageOf("@game no-pass\n@board .X.X.|XXXXX|OOOOO|.OO..\n@task beat: Win.");
    EXPECT_EQ(judgeAt(page, "A4").result, Result::Wrong);
    EXPECT_EQ(judgeAt(page, "D1").remark.english(), "White answers at E1. You can win by force.");
}

TEST(CourseReader, NamesTheLineOfAMistake)
{
    const std::vector<std::pair<std::string, std::string>> cases{
        {"@bored ..", "Line 4: '@bored' is none of"},
        {"\n@board ..|.", "Line 5: The rows differ"},
        {"@board XO", "Line 4: Black's chain at A1 has no liberty"},
        {"@mark A1", "Line 4: The page needs a @board"},
        {"@board ..\n@mark C1", "Line 5: The board has no point 'C1'"},
        {"@board ..\n@moves B A1, W B1", "Line 5: White may not play at B1"},
        {"@board ..\n@moves B", "Line 5: The board has no point"},
        {"some **bold", "Line 4: ** is not closed"},
        {"@board ..\n@task win", "Line 5: A task is written"},
        {"@game go\n@board ..\n@task win: Go.", "Line 6: This task does not suit"},
        {"@construction staged 2x2 from 999", "Line 4:"},
        {"@construction halves 19x19", "Line 4: On this board halves takes too long"},
        {"@construction staged 1x2\n@task next 9: Go.", "Line 5: The construction does not have"},
        {"@game go\n@graph 0,0 1,x", "Line 5: A place is two numbers"},
        {"@lesson Empty\n\n", "Line 4: This lesson has no @page"},
        {"@format 2", "format 1 only"}};
    for (const auto &item : cases) {
        const std::string message = errorOf([&] { pageOf(item.first); });
        EXPECT_NE(message.find(item.second), std::string::npos) << item.first << ": " << message;
    }
    EXPECT_THROW(lesson::readCourse(std::string(lesson::maxCourseBytes + 1, ' ')), InputError);
}

TEST(Judge, AcceptsEveryWinningMoveAndRefutesEveryOther)
{
    NoGoOracle oracle;
    const lesson::Page page = pageOf("@board .XO......\n@task win: Win.");
    for (const Point point : page.board->board().points()) {
        const lesson::Judgement judgement = judgeAt(page, page.board->board().nameOf(point));
        if (!NoGoOracle::isLegal(*page.board, {Colour::Black, point})) {
            EXPECT_EQ(judgement.result, Result::Refused);
        } else if (oracle.winsMovingFirst(page.board->with({Colour::Black, point}), Colour::White)) {
            EXPECT_EQ(judgement.result, Result::Wrong);
            EXPECT_EQ(judgement.line.back().toMove(), Colour::Black);
            EXPECT_TRUE(judgement.line.back().winner());
        } else {
            EXPECT_EQ(judgement.result, Result::Solved);
        }
    }
}

TEST(Judge, TellsRightFromWrongInTheOtherTasks)
{
    for (const auto &[body, right, wrong] :
         {std::tuple("@game no-pass\n@board .X.X.|XXXXX|OOOOO|.OO..\n@task win: Go.", "D1", "A4"),
          {"@game domineering\n@board 2x3\n@task play: Go.", "B1-B2", "A1-A2"},
          {"@game clobber\n@board XOXO\n@task win: Go.", "C1-B1", "C1-D1"},
          {"@game go\n@board .OX..\n@task capture: Go.", "A1", "E1"},
          {"@board .OX..\n@task forbidden: Go.", "A1", "E1"},
          {"@board ..X.O\n@task dead: Go.", "D1", "A1"},
          {"@construction staged 3x3\n@task next 1: Go.", "C3", "A1"}}) {
        EXPECT_EQ(judgeAt(pageOf(body), right).result, Result::Solved) << body;
        EXPECT_EQ(judgeAt(pageOf(body), wrong).result, Result::Wrong) << body;
    }
}

TEST(Judge, FillingOneOfTwoLastEyesLosesTheGroup)
{
    const lesson::Judgement judgement = judgeAt(pageOf("@game no-pass\n@board .X.|XXX|OOO|.O.\n@task win: Go."), "A4");
    EXPECT_EQ(judgement.result, Result::Wrong);
    EXPECT_EQ(toText(judgement.line.back().position()), "..O|...|OOO|.O.");
}

TEST(Judge, ComparesAnswersAsGames)
{
    const lesson::Page page = pageOf("@task answer eye(..): What?");
    EXPECT_EQ(judgeAnswer(page, "{1|2}", Work::fresh()).result, Result::Solved);
    EXPECT_EQ(judgeAnswer(page, "1", Work::fresh()).remark.english(), "No: it is more than that.");
    EXPECT_EQ(judgeAnswer(page, "eye(..)", Work::fresh()).result, Result::Refused);
}

TEST(Checker, FindsFalseClaimsAndImpossibleTasks)
{
    const lesson::CheckResult result =
        checkCourse(lesson::readCourse(std::string(opening) +
                                       "@board ....\n[[0 = board]] [[58 = legal(2x2)]]\n[[* = board]]\n@task win: Go."),
                    Work::fresh());
    ASSERT_EQ(result.mistakes.size(), 3);
    EXPECT_EQ(result.mistakes[0].message().english(), "Line 5: The lesson says 58, but legal(2x2) is 57.");
    EXPECT_EQ(result.mistakes[1].message().english(), "Line 6: The lesson says *, but board is 0.");
    EXPECT_EQ(result.mistakes[2].message().english(), "Line 7: This task has no solution.");
}

} // namespace
} // namespace liberty::test
