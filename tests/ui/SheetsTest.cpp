#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "ui/figure/Drawing.h"
#include "ui/pages/sheets/BoardCard.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTableView>
#include <QTemporaryDir>
#include <QTreeWidget>

using namespace liberty;
using test::Driver;
using test::patience;

namespace {

class SheetDriver : public Driver {
public:
    using Driver::Driver;

    QTreeWidget &lines() const { return find<QTreeWidget>("sheetLines"); }

    QStringList results() const
    {
        QStringList texts;
        for (int line = 0; line < lines().topLevelItemCount(); ++line)
            texts.append(lines().topLevelItem(line)->text(2));
        return texts;
    }

    void newWorksheet() const { emit page().sheetRequested({}); }

    void enter(const QString &text)
    {
        QTest::keyClicks(&find<QLineEdit>("sheetInput"), text);
        QTest::keyClick(&find<QLineEdit>("sheetInput"), Qt::Key_Return);
    }

    void clickLine(int number, Qt::KeyboardModifiers modifiers = {}) const
    {
        lines().setFocus();
        QTest::mouseClick(lines().viewport(), Qt::LeftButton, modifiers,
                          lines().visualItemRect(lines().topLevelItem(number - 1)).center());
    }

    void chooseFromPopup(const char *name, const QString &start) const
    {
        auto &menu = find<QMenu>(name);
        emit menu.aboutToShow();
        for (QAction *action : menu.actions())
            if (action->text().startsWith(start))
                return action->trigger();
        throw std::runtime_error("No entry " + start.toStdString());
    }

    void saveThroughDialog(const QString &path)
    {
        auto *dialog = window().findChild<QFileDialog *>();
        dialog->findChild<QLineEdit *>("fileNameEdit")->setText(path);
        static_cast<QDialog *>(dialog)->accept();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }

    ui::BoardCard &card(int number) const { return find<ui::BoardCard>(QString("card%1").arg(number)); }

    void clickOn(int number, const std::string &name, Qt::MouseButton button = Qt::LeftButton) const
    {
        QCoreApplication::sendPostedEvents();
        const ui::BoardLayout layout = card(number).view().boardLayout();
        for (const Point point : layout.board().points())
            if (layout.board().nameOf(point) == name)
                QTest::mouseClick(&card(number).view(), button, {}, layout.centreOf(point).toPoint());
    }

    QString figureText(int index = 0) const
    {
        QStringList texts;
        for (const ui::Drawing::Item &item :
             ui::draw(std::bind_front(&ui::FigureSource::paintFigure, page().parts().figures[index]),
                      ui::Medium::Colour)
                 .items)
            texts.append(item.text);
        return texts.join(QString());
    }
};

} // namespace

class SheetsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { test::useFreshHome(); }

    void aNameLastsAndAnEditRunsTheRestAgain()
    {
        SheetDriver app;
        app.newWorksheet();
        for (const char *line : {"G := board", "H := G + G", "H > 1", "Heat(G)"})
            app.enter(line);
        const QString fault = "At column 1: This function is written Heat(G, t).";
        QTRY_COMPARE_WITH_TIMEOUT(app.results(), (QStringList{"{2 | *}", "2*", "True", fault}), patience);
        app.clickLine(1);
        app.key(Qt::Key_F2);
        app.enter(" - 1");
        QTRY_COMPARE_WITH_TIMEOUT(app.results(), (QStringList{"{1 | −1*}", "*", "False", fault}), patience);
        app.clickLine(2);
        app.key(Qt::Key_Delete);
        QTRY_COMPARE_WITH_TIMEOUT(app.results().at(1), "At column 1: The name 'H' is unknown.", patience);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QTRY_COMPARE_WITH_TIMEOUT(app.results().mid(0, 3), (QStringList{"{2 | *}", "2*", "True"}), patience);
    }

    void itCompletesHelpsAndRemembers()
    {
        SheetDriver app;
        app.newWorksheet();
        auto &input = app.find<QLineEdit>("sheetInput");
        app.enter("Warm := +-1");
        QTRY_COMPARE_WITH_TIMEOUT(app.results(), QStringList{"±1"}, patience);
        for (const char *start : {"wa", ".overh"}) {
            QTest::keyClicks(&input, start);
            QTest::keyClick(&input, Qt::Key_Tab);
        }
        QTest::keyClicks(&input, "(1), ");
        QCOMPARE(input.text(), "Warm.Overheat((1), ");
        QVERIFY(app.text("sheetHelp").startsWith("Overheat(G, s, t): "));
        QTest::keyClick(&input, Qt::Key_Up);
        QCOMPARE(input.text(), "Warm := +-1");
        QTest::keyClick(&input, Qt::Key_Down);
        QCOMPARE(input.text(), "Warm.Overheat((1), ");
        QTest::keyClicks(&input, "Pow");
        QTest::keyClick(&input, Qt::Key_Backspace);
        QTRY_VERIFY_WITH_TIMEOUT(QApplication::activePopupWidget(), patience);
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Down, Qt::Key_Return})
            QTest::keyClick(QApplication::activePopupWidget(), key);
        QCOMPARE(input.text(), "Warm.Overheat((1), PowTo(");
    }

    void aTabIsNamedAndKeptUntilAllRunAgain()
    {
        SheetDriver app(".X.");
        app.openGame("cram", "..");
        app.newWorksheet();
        app.chooseFromPopup("nameTab", "NoGo 1×3");
        app.enter(" + board");
        QTRY_COMPARE_WITH_TIMEOUT(app.results(), QStringList{"1*"}, patience);
        app.openTab("NoGo 1×3");
        app.click("B1", Qt::RightButton);
        app.openTab("Worksheet*");
        QCOMPARE(app.results(), QStringList{"1*"});
        app.press("runAll");
        QTRY_COMPARE_WITH_TIMEOUT(app.results(), QStringList{"0"}, patience);
    }

    void aResultOpensAsThermographsATreeAndABoard()
    {
        SheetDriver app;
        app.newWorksheet();
        app.enter("G := snort(X..)");
        app.enter("{3|1*}");
        QTRY_COMPARE_WITH_TIMEOUT(app.results().at(1), "{3 | 1*}", patience);
        app.page().parts().values.front()->actions().back()->trigger();
        QCOMPARE(QApplication::clipboard()->text(), "{3|1+*}");
        app.clickLine(1, Qt::ControlModifier);
        QVERIFY(app.figureText().contains("line 2: mean 2, temperature 1"));
        QVERIFY(app.figureText().contains("G: mean"));
        QCOMPARE(app.find<QTreeWidget>("formTree").topLevelItem(1)->child(1)->text(0), "White to 1*");
        app.clickLine(1);
        app.openTab("Board");
        app.press("openBoard");
        QCOMPARE(app.tab(), "Snort 1×3");
    }

    void aLongLineIsStoppedAndTheSheetGoesOn()
    {
        SheetDriver app;
        app.newWorksheet();
        app.enter("nogo(6x6)");
        app.enter("1");
        app.key(Qt::Key_Escape);
        QTRY_COMPARE_WITH_TIMEOUT(app.results().at(1), "Not run.", patience);
        app.enter("2");
        QTRY_COMPARE_WITH_TIMEOUT(app.results().at(2), "2", patience);
    }

    void aSheetIsRecoveredSavedOpenedAndExported()
    {
        const QTemporaryDir folder;
        {
            SheetDriver app(Driver::Resumed{});
            app.newWorksheet();
            app.enter("board + 1");
        }
        SheetDriver app(Driver::Resumed{});
        QCOMPARE(app.tab(), "Worksheet*");
        QTRY_COMPARE_WITH_TIMEOUT(app.results(), QStringList{"{3 | 1*}"}, patience);
        app.key(Qt::Key_S, Qt::ControlModifier);
        app.saveThroughDialog(folder.filePath("notes"));
        QTRY_COMPARE_WITH_TIMEOUT(app.tab(), "notes.calc", patience);
        QCOMPARE(test::bytesOf(folder.filePath("notes.calc")),
                 "// Liberty Lab worksheet 1\n//@ board = nogo(.X...)\nboard + 1\n");
        app.press("exportLatex");
        app.saveThroughDialog(folder.filePath("notes"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("notes.tex")), patience);
        QVERIFY(test::bytesOf(folder.filePath("notes.tex")).contains(R"($\{3 \mid 1{\ast}\}$)"));
        app.key(Qt::Key_W, Qt::ControlModifier);
        app.window().opener().open(folder.filePath("notes.calc"));
        QTRY_COMPARE_WITH_TIMEOUT(app.results(), QStringList{"{3 | 1*}"}, patience);
    }

    void theCalculatorTabKeepsItsNames()
    {
        Driver app(".X.");
        const auto calculate = [&](const char *line) {
            app.key(Qt::Key_K, Qt::ControlModifier);
            app.type(line);
            app.key(Qt::Key_Return);
        };
        calculate("G := board");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("calculatorValue"), "1", patience);
        app.click("B1", Qt::RightButton);
        calculate("G - board");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("calculatorValue"), "{2 | 0}", patience);
    }

    void aLargeFormIsToldByItsReducedFormOrItsWeight()
    {
        Driver app("1x11");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("value"), "atomic weight 0", patience);
        QVERIFY(app.text("meaning").contains("145 subgames"));
        app.paste("......X.....");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("value").startsWith("reduced form "), patience);
        app.paste("1x3");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("value"), "±1", patience);
        QCOMPARE(app.text("meaning"), "");
    }

    void boardsAreComparedAsTheyAreEdited()
    {
        SheetDriver app(".X.");
        app.openPage("Side by side");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("verdict"), "Boards 1 and 2 are equal", patience);
        app.chooseFromPopup("addBoard", "NoGo 1×3");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("sum"), "Sum: 1. Black wins, whoever starts.", patience);
        QCOMPARE(app.text("verdict"), "Neither of boards 1 and 3 is better");
        app.clickOn(3, "B1", Qt::RightButton);
        auto *text = app.card(1).findChild<QLineEdit *>();
        text->selectAll();
        QTest::keyClicks(text, "1x2\r");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("difference"), "Board 1 less board 3: 1*. Black wins, whoever starts.",
                                  patience);
        QCOMPARE(app.text("verdict"), "Board 1 is better for Black");
        QVERIFY(app.figureText().contains("Domineering: ±1"));
        app.clickOn(1, "A1");
        app.clickOn(1, "B1");
        QTRY_COMPARE_WITH_TIMEOUT(app.card(1).caption(), "No value", patience);
        QVERIFY(!app.find<QWidget>("playSum").isEnabled());
    }

    void whoeverStartsTheDifferenceOfEqualBoardsLoses()
    {
        SheetDriver app;
        app.openPage("Side by side");
        app.press("playDifference");
        app.clickOn(2, "A1");
        app.clickOn(2, "B1");
        QVERIFY(app.card(2).view().notice());
        app.clickOn(2, "A1");
        app.clickOn(2, "A2");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("story").contains("on board 1, and has a proved win"), patience);
        app.press("takeBack");
        QCOMPARE(toText(app.card(2).game().position()), "..|..");
        while (!app.text("story").contains("so the program wins")) {
            const int number = app.card(1).game().legalMoves(Colour::Black).empty() ? 2 : 1;
            const Game game = app.card(number).game();
            const Move move = game.legalMoves(Colour::Black).at(0);
            app.clickOn(number, game.board().nameOf(*move.point));
            if (move.second)
                app.clickOn(number, game.board().nameOf(*move.second));
            QTRY_VERIFY_WITH_TIMEOUT(app.text("story").startsWith("The program played"), patience);
        }
        app.press("endPlay");
        QCOMPARE(toText(app.card(1).game().position()), "......");
        QCOMPARE(app.tab(), "Side by side");
    }

    void aPositionIsSentToEitherKindOfSheet()
    {
        SheetDriver app(".X.");
        app.chooseFromPopup("sendMenu", "Side by side");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("sum"), "Sum: 2. Black wins, whoever starts.", patience);
        app.openTab("NoGo 1×3");
        app.chooseFromPopup("sendMenu", "A worksheet");
        QTRY_COMPARE_WITH_TIMEOUT(app.results(), QStringList{"1"}, patience);
    }

    void aLargeBoardBesideASmallOneGetsAnEstimate()
    {
        SheetDriver app;
        app.paste("// Liberty Lab comparison 1\nnogo(9x9)\nnogo(.X.)");
        QTRY_VERIFY_WITH_TIMEOUT(app.card(1).caption().endsWith("(estimate)") && app.card(2).caption() == "1",
                                 patience);
        QVERIFY(app.text("verdict").contains("look"));
        QVERIFY(app.text("sum").endsWith("(estimate)"));
    }

    void theTableOfStudyAnswersExportsAndOpens()
    {
        const QTemporaryDir folder;
        SheetDriver app;
        app.openPage("Study");
        app.openTab("Table");
        app.chooseFromPopup("tableExamples", "118");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("tableTotals"),
                                  "Rows: 118. Boards looked at: 222. Rows in which board == bare holds: 24.", patience);
        app.press("table.csv");
        app.saveThroughDialog(folder.filePath("split"));
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.filePath("split.csv")), patience);
        QCOMPARE(test::bytesOf(folder.filePath("split.csv")).count(",true\n"), 24);
        app.find<QLineEdit>("tableCondition").setFocus();
        app.type(" +\r");
        QVERIFY2(app.text("tableHeading").contains("Expected a game"), qPrintable(app.text("tableHeading")));
        app.chooseFromPopup("tableExamples", "The smallest");
        auto &table = app.find<QTableView>("valueTable");
        QTRY_COMPARE_WITH_TIMEOUT(table.model()->rowCount(), 1, patience);
        table.setFocus();
        table.selectRow(0);
        app.key(Qt::Key_Return);
        QCOMPARE(app.board(), "O.O|.X.");
    }
};

const liberty::test::Suite<SheetsTest> sheetsSuite("sheets_test");
#include "SheetsTest.moc"
