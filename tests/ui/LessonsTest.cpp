#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include <QTextEdit>
#include <QTreeWidget>

using namespace liberty;
using test::Driver;
using test::patience;

namespace {

void openLesson(Driver &app, int course, int lesson)
{
    app.openPage("Lessons");
    auto &contents = app.find<QTreeWidget>("contents");
    const QTreeWidgetItem *item = contents.topLevelItem(course)->child(lesson);
    contents.scrollToItem(item);
    QTest::mouseClick(contents.viewport(), Qt::LeftButton, {}, contents.visualItemRect(item).center());
}

} // namespace

class LessonsTest : public QObject {
    Q_OBJECT
private slots:
    void init() { m_folder = test::useFreshHome(); }

    void aWrongMoveIsRefutedAndProgressIsRemembered()
    {
        {
            Driver app;
            openLesson(app, 0, 3);
            app.type("1\r");
            QTRY_COMPARE_WITH_TIMEOUT(app.text("taskRemark"), "No: it is less than that.", patience);
            app.type("/2\r");
            QTRY_COMPARE_WITH_TIMEOUT(app.text("taskRemark"), "Right: 1/2.", patience);
            const QColor afterword = app.find<QTextEdit>("pageText").currentCharFormat().foreground().color();
            QVERIFY(afterword != Qt::black &&
                    test::contrastOf(afterword, app.window().palette().window().color()) >= 4.5);
            app.key(Qt::Key_PageDown);
            app.click("A4");
            QTRY_VERIFY_WITH_TIMEOUT(app.text("taskRemark").startsWith("That loses: White answers at"), patience);
            QTRY_COMPARE_WITH_TIMEOUT(app.board().count('O'), 8, patience);
            app.click("D1"); // A new try needs no button.
            QTRY_COMPARE_WITH_TIMEOUT(app.board(), ".X.X.|XXXXX|OOOOO|.OO.O", patience);
            app.click("C4");
            QTRY_VERIFY_WITH_TIMEOUT(app.text("taskRemark").startsWith("Right."), patience);
        }
        Driver app;
        app.openPage("Lessons");
        QCOMPARE(app.text("pageTitle"), "Half a move decides");
        QCOMPARE(app.find<QTreeWidget>("contents").currentItem()->data(0, Qt::AccessibleDescriptionRole).toString(),
                 "Pages done: 2 of 2");
    }

    void theRelativesHaveTheirOwnMoves()
    {
        Driver app;
        openLesson(app, 3, 0);
        app.type("1 + over\r");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("taskRemark"), "Right: 1 + over.", patience);
        openLesson(app, 3, 1);
        QCOMPARE(app.text("blackBowl"), "Black holds 1");
        app.press("handBack");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("taskRemark").startsWith("Right"), patience);
        openLesson(app, 3, 3);
        app.click("C4");
        QTRY_COMPARE_WITH_TIMEOUT(app.board(), ".X...|X.RX.|.XO..|..O..|.....", patience);
    }

    void stepsThroughAConstructionOnTheProjector()
    {
        Driver app;
        openLesson(app, 1, 1);
        const qreal before = app.find<QTextEdit>("pageText").font().pointSizeF();
        app.key(Qt::Key_F11);
        QVERIFY(app.find<QTextEdit>("pageText").font().pointSizeF() > 1.2 * before);
        for (int step = 0; step < 4; ++step)
            app.key(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(app.board(), "XXX|.XX|OO.");
    }

    void aPositionOpensInATabOfItsOwn()
    {
        Driver app;
        openLesson(app, 2, 5);
        app.press("explore");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("value"), "{2 | *}", patience);
    }

    void aTeachersFileOpensAsPlainTextAndItsMistakesAreNamed()
    {
        QFile file(m_folder.filePath("mine.lesson"));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write("@course Mine\n@lesson One\n@page <i>P</i>\n<img src=\"x.png\"> [[1 = nogo(..)]]\n");
        Driver app;
        app.openPage("Lessons");
        app.page().openFile(file.fileName());
        QCOMPARE(app.find<QTextEdit>("pageText").toPlainText(), "<img src=\"x.png\"> 1");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("fileMessage"), "Line 4: The lesson says 1, but nogo(..) is *.", patience);
        file.write("@board .Z\n");
        app.key(Qt::Key_F5);
        QVERIFY(app.text("fileMessage").startsWith("mine.lesson was not opened. Line 5: Unknown character 'Z'"));
        QCOMPARE(app.text("pageTitle"), "<i>P</i>");
    }

    void aTaskTakesAMoveOfTwoPoints()
    {
        QFile file(m_folder.filePath("dominoes.lesson"));
        QVERIFY(file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        file.write("@course Mine\n@lesson One\n@page P\n@game domineering\n@board 2x3\n@task win: Win.\n");
        Driver app;
        app.openPage("Lessons");
        app.page().openFile(file.fileName());
        app.click("B1");
        app.click("B2");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("taskRemark").startsWith("Right"), patience);
        QCOMPARE(app.board(), ".X.|.X.");
    }

private:
    QDir m_folder;
};

const liberty::test::Suite<LessonsTest> lessonsSuite("lessons_test");

#include "LessonsTest.moc"
