#include "core/lesson/Checker.h"
#include "core/lesson/CourseReader.h"
#include "core/lesson/Judge.h"
#include "core/record/TextFile.h"

#include <gtest/gtest.h>

#include <filesystem>

namespace liberty::test {
namespace {

/// Whatever a reader clicks first, the engine has an answer.
void tryEveryPoint(const lesson::Page &page, const Work &work)
{
    const Game start = startOfTask(page);
    for (const Move &move : start.rules().candidates(start.board(), start.toMove(), start.options()))
        EXPECT_NO_THROW(judgeMove(page, start, move, work)) << page.title << ", " << start.nameOf(move);
}

void winByTheEnginesHints(const lesson::Page &page, const Work &work)
{
    lesson::Judgement judgement{lesson::Judgement::Result::GoOn, Phrase{"", ""}, {startOfTask(page)}};
    while (judgement.result == lesson::Judgement::Result::GoOn) {
        const Game now = judgement.line.back();
        judgement = judgeMove(page, now, solutionOf(page, now, work).value(), work);
    }
    EXPECT_EQ(judgement.result, lesson::Judgement::Result::Solved) << page.title;
}

TEST(Courses, EveryClaimHoldsAndEveryTaskHasASolution)
{
    int courses = 0;
    for (const auto &file : std::filesystem::directory_iterator(LESSONS_DIR)) {
        SCOPED_TRACE(file.path().filename().string());
        const lesson::Course course = lesson::readCourse(record::readTextFile(file.path(), lesson::maxCourseBytes));
        const Work work = Work::fresh();
        const lesson::CheckResult result = checkCourse(course, work);
        for (const lesson::Mistake &mistake : result.mistakes)
            ADD_FAILURE() << mistake.message().english();
        EXPECT_FALSE(result.interruption);
        EXPECT_GT(result.claims, 10);
        for (const lesson::Lesson &each : course.lessons)
            for (const lesson::Page &page : each.pages)
                if (page.task && !page.task->isTyped() && page.task->kind != lesson::Task::Kind::Beat)
                    tryEveryPoint(page, work);
                else if (page.task && page.task->kind == lesson::Task::Kind::Beat)
                    winByTheEnginesHints(page, work);
        ++courses;
    }
    EXPECT_EQ(courses, 4);
}

} // namespace
} // namespace liberty::test
