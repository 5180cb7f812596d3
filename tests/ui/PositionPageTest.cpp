#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"
#include "ui/jobs/JobStatus.h"

#include "core/analysis/Analysis.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/pages/play/AdviceOverlays.h"
#include "ui/pages/position/Examples.h"
#include "ui/pages/position/PositionPage.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QTableWidget>
#include <QTreeWidget>

using namespace liberty;
using test::Driver;
using test::patience;

namespace {

bool finishes(const Driver &app)
{
    return QTest::qWaitFor([&] { return app.text("status") == "The analysis is complete."; }, patience);
}

bool offersStop(const Driver &app)
{
    return QTest::qWaitFor([&] { return app.find<QAbstractButton>("stop").isVisible(); }, patience);
}

} // namespace

class PositionPageTest : public QObject {
    Q_OBJECT
private slots:
    void clickingOutAPositionGivesItsValueAndVerdict()
    {
        Driver app("1x5");
        app.click("B1");
        QVERIFY(finishes(app));
        QCOMPARE(app.text("headline"), "Black wins, whoever starts");
        QCOMPARE(app.text("value"), "{2 | *}");
        QCOMPARE(app.text("temperature"), "temperature 1");
        QVERIFY(app.text("verdict").startsWith("The coupling matters"));
        const auto &table = app.find<QTableWidget>("regionsTable");
        QCOMPARE(table.item(1, 1)->text(), "±1");
        QCOMPARE(table.item(3, 1)->text(), "Black");
        app.press("copyValue");
        QCOMPARE(QApplication::clipboard()->text(), "{2 | *}");

        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.board(), ".....");
        QVERIFY(app.text("value") != "{2 | *}"); // The old answer goes at once.
        QVERIFY(finishes(app));
        QCOMPARE(app.text("value"), "*");
    }

    void aLongJobStopsAndContinues()
    {
        Driver app("7x7");
        QVERIFY(offersStop(app));
        app.press("stop");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("status"), "Stopped on request.", patience);
        QCOMPARE(app.find<ui::Badge>("verdictBadge").kind(), ui::Badge::Kind::Estimate);
        app.press("continue");
        QVERIFY(offersStop(app));
        app.key(Qt::Key_Escape);
        QTRY_COMPARE_WITH_TIMEOUT(app.text("status"), "Stopped on request.", patience);
    }

    // Nothing but the request to stop ends this search, so the test would hang without it.
    void quittingEndsALongJob()
    {
        Driver app("7x7");
        QVERIFY(offersStop(app));
        app.key(Qt::Key_Q, Qt::ControlModifier);
        QVERIFY(!app.window().isVisible());
    }

    void fiftyFastClicksLeaveOnlyTheLastAnswer()
    {
        Driver app("5x5");
        const std::array<const char *, 18> points{"A5", "B5", "B4", "B3", "B2", "A2", "D5", "D4", "D3",
                                                  "E3", "D2", "D1", "C4", "B1", "E5", "C2", "A4", "E1"};
        for (int click = 0; click < 50; ++click) {
            app.click(points[click % points.size()], click % 18 < 6 ? Qt::LeftButton : Qt::RightButton);
            QTest::qWait(click % 3);
        }
        QVERIFY(finishes(app));
        const Answer expected = analyse({app.document().game(), {.value = true}}, Work::fresh());
        QCOMPARE(app.text("value"), ui::exactText(expected.summary->value, 150).value());
        QTest::qWait(100);
        QCOMPARE(app.text("value"), ui::exactText(expected.summary->value, 150).value());
    }

    void anIllegalBoardHoldsTheAnalysis()
    {
        Driver app("X..");
        app.click("B1", Qt::RightButton);
        QCOMPARE(app.text("headline"), "Not a legal position");
        QCOMPARE(app.notice(), "Black's chain at A1 has no liberty.");
        QCOMPARE(app.view().notice()->culprits, Points{{0}});
        app.click("A1");
        QVERIFY(finishes(app));
        QCOMPARE(app.text("value"), "−1");
    }

    void aRefusedMoveAndAHoverGiveTheReason()
    {
        Driver app(".X.O");
        app.hover("C1");
        QVERIFY(app.view().hint().contains("last liberty of White's chain at D1"));
        app.press("play");
        app.click("C1");
        QCOMPARE(app.board(), ".X.O");
        QCOMPARE(app.notice(), "Black may not play at C1: it is the last liberty of White's chain at D1.");
    }

    void aRecordWithoutRulesGetsAnAnswerAtEachMove()
    {
        Driver app("(;GM[1]SZ[9];B[ee];W[cc];B[gc];W[cg])");
        app.press("toNoGo");
        QCOMPARE(app.text("lastMoveNumber"), "of 4");
        const auto &findings = static_cast<ui::PositionPage &>(app.page()).findings();
        for (int move = 4; move >= 0; --move, app.key(Qt::Key_Left)) {
            QCOMPARE(app.text("estimate"), ""); // Never that of the last position.
            QTRY_VERIFY_WITH_TIMEOUT(app.text("estimate").contains(move % 2 ? "Best for White: " : "Best for Black: "),
                                     patience);
            QCOMPARE(app.find<ui::Badge>("verdictBadge").kind(), ui::Badge::Kind::Estimate);
            QVERIFY2(app.text("headline").contains("ahead") || app.text("headline") == "The game looks even",
                     qPrintable(app.text("headline")));
            QVERIFY(app.text("note").endsWith(QString("Here it has %1.").arg(81 - move)));
        }
        app.key(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(!findings.isWorking(), patience);
        const std::string best = findings.game.nameOf(ui::bestMovesOf(findings.answer).front().move);
        QVERIFY(app.text("estimate").contains("Best for Black: " + QString::fromStdString(best)));
        app.hover(best);
        QVERIFY2(app.view().hint().contains("chances are about"), qPrintable(app.view().hint()));
    }

    void aProofReplacesTheEstimate()
    {
        Driver app("3x4");
        QVERIFY(finishes(app));
        QCOMPARE(app.text("headline"), "Whoever starts loses");
        QCOMPARE(app.find<ui::Badge>("verdictBadge").kind(), ui::Badge::Kind::Exact);
        QCOMPARE(app.text("estimate"), "");
        QVERIFY(ui::bestMovesOf(static_cast<ui::PositionPage &>(app.page()).findings().answer).empty());
    }

    void noPageKeepsAnOldStoreAlive()
    {
        Driver app(".X...");
        QVERIFY(finishes(app));
        app.openPage("Count and play");
        QVERIFY(finishes(app));
        for (const auto &[page, label, start] : {std::tuple("Gallery of eyes", "tally", "56 shapes"),
                                                 {"Study", "count", "Boards with two regions or more: 300"}}) {
            app.openPage(page);
            QTRY_VERIFY_WITH_TIMEOUT(app.text(label).startsWith(start), patience);
        }
        app.openTab("Atlas");
        QTRY_VERIFY_WITH_TIMEOUT(!app.text("stripsNote").isEmpty(), patience);
        const std::weak_ptr<cgt::GameStore> store = app.session().takeStore();
        QTRY_VERIFY_WITH_TIMEOUT(store.expired(), patience);
    }

    void aVisitToOtherPagesLeavesTheMemoryForTheNextBoard()
    {
        Driver app("1x20", 64 * megabyte);
        app.openPage("Count and play");
        QVERIFY(finishes(app));
        app.openPage("NoGo");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("status").contains("memory cap"), patience);
        for (const char *board : {".X....", "1x16"}) {
            app.paste(board);
            QTRY_VERIFY_WITH_TIMEOUT(!app.text("value").isEmpty() || app.text("status").contains("memory cap"),
                                     patience);
            QVERIFY2(!app.text("value").isEmpty(), board);
        }
    }

    void aFullStoreIsReplaced()
    {
        Driver app("1x16", 3 * megabyte);
        QTRY_VERIFY_WITH_TIMEOUT(app.text("status").contains("memory cap"), patience);
        QCOMPARE(app.text("headline"), "Whoever starts wins");
        app.paste("1x7");
        QVERIFY(finishes(app));
        QCOMPARE(app.text("value"), "±(1*)");
    }

    void showMePlaysTheLineOrSaysThatThereIsNone()
    {
        Driver app(".X...");
        app.press("showMe");
        QTRY_VERIFY_WITH_TIMEOUT(app.notice().contains("White may not play at C1"), patience);
        QCOMPARE(app.board(), "XX...");
        app.paste("..XO..");
        app.press("showMe");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("remark").startsWith("There is no such line"), patience);
    }

    void theMovesTabPlaysAMoveAndTheFormOpens()
    {
        Driver app(".X...");
        QVERIFY(finishes(app));
        app.openTab("Form");
        auto &form = app.find<QTreeWidget>("formTree");
        QTreeWidgetItem *reply = form.topLevelItem(0)->child(1);
        QCOMPARE(reply->text(0), "White to *");
        form.setFocus();
        app.key(Qt::Key_End);
        app.key(Qt::Key_Right);
        QCOMPARE(reply->childCount(), 2);

        app.openTab("Moves");
        auto &moves = app.find<QTreeView>("movesTable");
        QCOMPARE(moves.model()->index(0, 0).data().toString(), "Black D1");
        QCOMPARE(moves.model()->index(0, 2).data().toString(), "2");
        moves.setFocus();
        app.key(Qt::Key_Home);
        app.key(Qt::Key_Return);
        QCOMPARE(app.board(), ".X.X.");
    }

    void theKeyboardReachesATabAndEscComesBack()
    {
        Driver app("...");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("value") == "±1", test::patience);
        app.key(Qt::Key_2, Qt::ControlModifier);
        app.key(Qt::Key_Home);
        app.key(Qt::Key_Return);
        QCOMPARE(app.board().count('X'), 1);
        QTRY_VERIFY_WITH_TIMEOUT(!app.find<ui::JobStatus>().stopAction()->isEnabled(), test::patience);
        app.key(Qt::Key_Escape);
        QVERIFY(app.view().hasFocus());
    }

    void theCalculatorFollowsTheBoard()
    {
        Driver app(".X...");
        app.key(Qt::Key_K, Qt::ControlModifier);
        app.type("board + 1\r");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("calculatorValue"), "{3 | 1*}", patience);
        app.click("B1");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("calculatorValue"), "1*", patience);
        app.key(Qt::Key_K, Qt::ControlModifier);
        app.type("1 + <b>\r");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("calculatorDetails"), "At column 5: Expected a game, but found '<'.",
                                  patience);
    }

    void theLargeExampleIsExactWithMoreThan64PlayablePoints()
    {
        const Position endgame = ui::positionExamples()[2].examples[1].position;
        const Survey survey(defaultGame(), endgame);
        QCOMPARE(survey.board(), Board(19, 19));
        QVERIFY(std::ranges::count_if(survey.board().points(), [&](Point p) { return survey.isPlayable(p); }) > 64);
        const Answer answer =
            analyse({Game(defaultGame(), endgame), {.value = true, .moves = true, .regionSums = true}}, Work::fresh());
        QCOMPARE(answer.stage, Answer::Stage::Finished);
    }
};

const liberty::test::Suite<PositionPageTest> positionPageSuite("position_page_test");

#include "PositionPageTest.moc"
