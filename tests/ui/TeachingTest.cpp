#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "core/record/OutputFile.h"
#include "core/record/Sgf.h"
#include "ui/export/FigureDialog.h"
#include "ui/pages/nopass/WorksheetDialog.h"

#include <QCheckBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTextBlock>
#include <QTextEdit>
#include <QTreeWidget>

using namespace liberty;
using test::patience;

namespace {

/// The window with a finished game of Go, one key after it was pasted.
class Lecturer : public test::Driver {
public:
    Lecturer() : Driver("1x1")
    {
        paste(
            "(;SZ[7]AB[ca][cb][cc][cd][ce][cf]AW[da][db][dc][dd][de][df];B[cg];W[dg];B[];W[ad]C[A **dead** [[stone])");
        key(Qt::Key_P);
    }

    QString ledger() const
    {
        QStringList lines;
        for (QTreeWidgetItemIterator line(&find<QTreeWidget>("ledger")); *line; ++line)
            lines.append((*line)->text(0) + ": " + (*line)->text(1));
        return lines.join('\n');
    }

    QString report() const
    {
        const QListWidgetItem *first = find<QListWidget>("report").item(0);
        return first ? first->text() : QString();
    }

    QString sgf() const { return QString::fromStdString(record::toSgf(document().file())); }

    static void chooseFile(QWidget &dialog, const QString &path)
    {
        QTest::mouseClick(dialog.findChild<QPushButton *>("save"), Qt::LeftButton);
        auto *files = dialog.findChildren<QFileDialog *>().back();
        files->findChild<QLineEdit *>("fileNameEdit")->setText(path);
        static_cast<QDialog *>(files)->accept();
    }
};

} // namespace

class TeachingTest : public QObject {
    Q_OBJECT
    QDir m_folder;

private slots:
    void init() { m_folder = test::useFreshHome(); }

    void aClickMarksAChainAndTheMarkLasts()
    {
        Lecturer app;
        QTRY_COMPARE_WITH_TIMEOUT(app.text("scores"), "Territory W+6 · Area W+7 · Stones W+7", patience);
        QTRY_VERIFY_WITH_TIMEOUT(app.ledger().contains("block of 21 at E7: about "), patience);
        app.key(Qt::Key_D);
        app.click("A4");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("scores"), "Territory W+21 · Area W+22 · Stones W+20", patience);
        QVERIFY(app.sgf().contains("LLA[ad]"));
        app.key(Qt::Key_P);
        app.click("G1");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("scores"), "Territory W+22 · Area W+22 · Stones W+20", patience);
        for (int step = 0; step < 2; ++step)
            app.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(app.text("scores"), "Territory W+6 · Area W+7 · Stones W+7", patience);
    }

    void theProjectorShowsTheValuesOneAtATime()
    {
        test::Driver app("1x1");
        app.openGame("no-pass", "..X.X|XXXXX|OOOOO|...O.");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("count"), "−1/2↓", patience);
        const auto &ledger = app.find<QTreeWidget>("ledger");
        const int height = ledger.fontMetrics().height();
        app.key(Qt::Key_F11);
        QVERIFY(ledger.isVisible() && ledger.fontMetrics().height() > 1.3 * height);
        for (const char *expected : {"? ? ?", "3/2 ? ?", "3/2 2↑ ?", "3/2 2↑ −1/2↓"}) {
            app.key(Qt::Key_V);
            QCOMPARE(ledger.topLevelItem(0)->child(0)->text(1) + ' ' + ledger.topLevelItem(1)->child(0)->text(1) + ' ' +
                         app.text("count"),
                     expected);
            QCOMPARE(app.text("headline").contains("wins"), !QString(expected).endsWith('?'));
        }
    }

    void theProgramPlaysBothSidesToTheEnd()
    {
        test::Driver app("1x1");
        app.openPage("Count and play");
        app.press("programBoth");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("turn"), "White resigns: any move would fill one of two last eyes.",
                                  patience);
        QCOMPARE(app.document().game().moveNumber(), 3);
    }

    void aFigureHasMarksNumbersAPartAndTheLedger()
    {
        Lecturer app;
        QTRY_VERIFY_WITH_TIMEOUT(app.ledger().contains("block of 21 at E7: about "), patience);
        app.key(Qt::Key_M);
        for (const char *point : {"B2", "B2", "B3"})
            app.click(point);
        app.key(Qt::Key_L);
        for (const char *point : {"A1", "G7", "A2", "A1"})
            app.click(point);
        QVERIFY(app.sgf().contains("SQ[bf]TR[be]LB[ga:b][af:c]"));
        app.document().setProperties(app.document().properties() + "LB[bd:50%_$]", {});

        app.key(Qt::Key_E, Qt::ControlModifier | Qt::ShiftModifier);
        auto &dialog = *app.window().findChild<ui::FigureDialog *>();
        QTest::keyClick(dialog.findChild<QSpinBox *>("numbered"), Qt::Key_PageUp);
        QTest::keyClick(dialog.findChild<QCheckBox *>("withTable"), Qt::Key_Space);
        auto *part = dialog.findChild<QLineEdit *>("part");
        QTest::keyClicks(part, "d4:a");
        QVERIFY(dialog.findChild<QLabel *>("remark")->text().startsWith("A part is given by two corners"));
        QTest::keyClicks(part, "1");
        Lecturer::chooseFile(dialog, m_folder.filePath("slide.tex"));
        const QByteArray tikz = test::bytesOf(m_folder.filePath("slide.tex"));
        QVERIFY(tikz.contains("\\begin{tikzpicture}") && tikz.endsWith("\\end{tikzpicture}\n"));
        for (const char *shown : {"{D};", "{c};", "{3 passes};", "{50\\%\\_\\$};", "{block of 21 at E7};"})
            QVERIFY2(tikz.contains(shown), shown);
        QCOMPARE(tikz.count("{4};"), 3); // The move, and the row on both sides.
        for (const char *cropped : {"{E};", "{5};", "{b};"})
            QVERIFY2(!tikz.contains(cropped), cropped);
    }

    void aLessonIsWrittenCheckedAndKept()
    {
        {
            Lecturer app;
            app.key(Qt::Key_A, Qt::ControlModifier | Qt::ShiftModifier);
            app.type("Count it");
            QTRY_COMPARE_WITH_TIMEOUT(app.text("pageTitle"), "Count it", patience);
            QCOMPARE(app.board(), "..XO...|..XO...|..XO...|O.XO...|..XO...|..XO...|..XO...");
            QCOMPARE(app.find<QTextEdit>("pageText").toPlainText().remove(QChar(0x2060)), "A **dead** [[stone");

            auto &source = app.find<QPlainTextEdit>("source");
            app.key(Qt::Key_End, Qt::ControlModifier);
            app.type("@check 7 = score(area)\r@task move F4: Invade.");
            QTRY_COMPARE_WITH_TIMEOUT(app.report(), "Line 12: The lesson says 7, but score(area) is -7.", patience);
            QCOMPARE(source.extraSelections().at(0).cursor.block().text(), "@check 7 = score(area)");
            auto &report = app.find<QListWidget>("report");
            QTest::mouseClick(report.viewport(), Qt::LeftButton, {}, report.visualItemRect(report.item(0)).center());
            for (int step = 0; step < 7; ++step)
                app.key(Qt::Key_Right);
            app.type("-");
            QTRY_COMPARE_WITH_TIMEOUT(app.report(), "The engine confirms the file's claims (1) and tasks (0).",
                                      patience);
            QVERIFY(app.text("taskSource").startsWith("The author has set the answer"));
            app.click("F3");
            QTRY_COMPARE_WITH_TIMEOUT(app.text("taskRemark"), "That is not the author's answer.", patience);
            app.click("F4");
            QTRY_COMPARE_WITH_TIMEOUT(app.text("taskRemark"), "Right, says the author.", patience);
            source.setFocus();
            app.key(Qt::Key_End, Qt::ControlModifier);
            app.type("\rLast words");
        }
        test::Driver app;
        app.openPage("Lessons");
        QVERIFY(app.find<QPlainTextEdit>("source").toPlainText().endsWith("Invade.\nLast words"));
        QCOMPARE(app.text("draftName"), "New lesson*");
    }

    void aFileWithAMistakeIsMendedAndSaved()
    {
        const QString path = m_folder.filePath("mine.lesson");
        record::writeFile(path.toStdString(), "@course Mine\n@lesson One\n@page First\n@oard 2x2\n");
        test::Driver app;
        app.openPage("Lessons");
        app.page().openFile(path);
        app.press("mend");
        app.key(Qt::Key_Right);
        app.type("b");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("pageTitle"), "First", patience);
        app.key(Qt::Key_S, Qt::ControlModifier);
        QCOMPARE(test::bytesOf(path), "@course Mine\n@lesson One\n@page First\n@board 2x2\n");
        QCOMPARE(app.text("draftName"), "mine.lesson");
        app.press("stopWriting");
        QCOMPARE(app.find<QTreeWidget>("contents").topLevelItem(4)->text(0), "Mine");
    }

    void aWorksheetEndsWithAPageOfAnswers()
    {
        test::Driver app("1x1");
        app.openPage("Count and play");
        app.page().findChild<QAction *>("worksheet")->trigger();
        auto &dialog = *app.page().findChild<ui::WorksheetDialog *>();
        QTest::keyClick(dialog.findChild<QSpinBox *>("problems"), Qt::Key_Up);
        Lecturer::chooseFile(dialog, m_folder.filePath("sheet.pdf"));
        QTRY_COMPARE_WITH_TIMEOUT(dialog.findChild<QLabel *>("status")->text(), "Saved as sheet.pdf.", patience);
        QCOMPARE(test::bytesOf(m_folder.filePath("sheet.pdf")).count("/Type /Page\n"), 3);
    }
};

const test::Suite<TeachingTest> teachingSuite("teaching_test");

#include "TeachingTest.moc"
