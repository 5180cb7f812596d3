#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "core/board/BoardText.h"
#include "core/longgame/files/LongGameFiles.h"
#include "ui/charts/LinePlot.h"
#include "ui/pages/longgame/Ladder.h"
#include "ui/pages/longgame/Timeline.h"
#include "ui/replay/NumberText.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

#include <random>

using namespace liberty;
using longgame::Integer;
using longgame::LongGame;
using test::patience;

namespace {

class LongGamesDriver : public test::Driver {
public:
    explicit LongGamesDriver(const QString &construction, int side)
    {
        openPage("Constructions");
        for (const char *name : {"rows", "columns"}) {
            auto &field = find<QSpinBox>(name);
            field.selectAll();
            QTest::keyClicks(&field, QString::number(side) + '\r');
        }
        choose(construction);
        view().setFocus();
    }

    void choose(const QString &construction)
    {
        auto &box = find<QComboBox>("construction");
        box.showPopup();
        QTest::keyClick(box.view(), Qt::Key_Home);
        for (int step = 0; step < box.findText(construction); ++step)
            QTest::keyClick(box.view(), Qt::Key_Down);
        QTest::keyClick(box.view(), Qt::Key_Return);
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }

    void goTo(const QString &move)
    {
        key(Qt::Key_G, Qt::ControlModifier);
        type(move);
        key(Qt::Key_Return);
    }

    void goToLap(const QString &lap)
    {
        auto &field = find<QLineEdit>("lapNumber");
        QTest::mouseClick(&field, Qt::LeftButton);
        field.selectAll();
        QTest::keyClicks(&field, lap + '\r');
    }

    QString lap() const { return find<QLineEdit>("lapNumber").text(); }
    Integer move() const { return longgame::readInteger(find<QLineEdit>("moveNumber").text().toStdString()).value(); }
    QString said(const QString &label) const { return ui::withoutBreaks(text(label)); }
    QString odometer() const { return find<QWidget>("odometer").accessibleDescription(); }
    ui::Timeline &timeline() const { return find<ui::Timeline>("timeline"); }
    QPoint onTimeline(const Integer &move) const { return {qRound(timeline().xOf(move)), 20}; }

    void turnWheel(QPoint place, int notches)
    {
        QWheelEvent event(place, timeline().mapToGlobal(place), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                          false);
        QApplication::sendEvent(&timeline(), &event);
    }
};

QString positionText(const LongGame &game, const Integer &move)
{
    return QString::fromStdString(toText(game.positionAt(move)));
}

} // namespace

class LongGamesTest : public QObject {
    Q_OBJECT
private slots:
    void pickingShowsTheLengthAndKeepsToAllowedSizes()
    {
        LongGamesDriver app("Algorithm 2", 19);
        QCOMPARE(app.said("length"), "6,726,093 stones and 6,609,127 passes\nAt a move a second: 154 days");
        app.choose("Binary counter");
        QCOMPARE(app.text("headline"), "1,398,094 moves");
        QCOMPARE(app.view().position().board().rows(), 1);
        app.choose("Gray code");
        QCOMPARE(app.text("headline"), "about 8.27 × 10⁴⁸ moves");
        QVERIFY(app.said("length").endsWith("At a move a second: 1.90 × 10³¹ times the age of the universe"));
        app.press("fullNumbers");
        QVERIFY(app.said("length").startsWith(ui::commaText(LongGame("gray", "19x19").moves())));

        LongGamesDriver smallest("Staged", 1);
        QCOMPARE(smallest.view().position().board().pointCount(), 2);
        smallest.choose("Staged, mirrored");
        QCOMPARE(smallest.board(), "..|..|..|..");
    }

    void keysStepAndJumpByStage()
    {
        LongGamesDriver app("Staged", 3);
        app.key(Qt::Key_Right);
        QCOMPARE(app.text("lastMove"), "Black plays C3");
        app.key(Qt::Key_Right);
        QCOMPARE(app.text("lastMove"), "White passes");
        app.key(Qt::Key_PageDown);
        QCOMPARE(app.text("lastMove"), "White plays A1 and captures 8");
        QCOMPARE(app.text("stage"), "Stage 1");
        QCOMPARE(app.text("counts"), "On the board: 0 black, 1 white\nStones played: 9");
        app.key(Qt::Key_Right, Qt::ShiftModifier);
        QCOMPARE(app.move(), 26);
        app.press("previousStage");
        QCOMPARE(app.move(), 16);
        app.key(Qt::Key_End);
        app.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "OO.|OOO|OOO");
        app.goTo("73");
        QCOMPARE(app.notice(), "There is no such move. Type a number from 0 to 72.");
        app.key(Qt::Key_Escape);
        QCOMPARE(app.move(), 72);
    }

    void playbackRunsBothWaysAndStopsAtTheEnds()
    {
        LongGamesDriver app("Staged", 3);
        for (int press = 0; press < 10; ++press)
            app.key(Qt::Key_BracketRight);
        app.key(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(app.move(), 72, patience);
        app.press("playBackwards");
        QTRY_COMPARE_WITH_TIMEOUT(app.move(), 0, patience);

        app.choose("Gray code");
        const auto &field = app.find<QLineEdit>("moveNumber");
        app.key(Qt::Key_Space);
        app.openPage("NoGo");
        const QString whenHidden = field.text();
        QTest::qWait(100);
        QCOMPARE(field.text(), whenHidden);
    }

    void theTimelineIsExactAtMoveTenToTheFortyEight()
    {
        const LongGame gray("gray", "19x19");
        const Integer move = gray.readMove("10^48");
        LongGamesDriver app("Gray code", 19);
        QTest::mouseClick(&app.timeline(), Qt::LeftButton, {}, app.onTimeline(move));
        QCOMPARE(app.move(), move);
        QCOMPARE(app.board(), positionText(gray, move));
        QCOMPARE(app.odometer(), "Count: " + ui::commaText(gray.at(move).spelling->value));
        QVERIFY(app.text("caption").startsWith("White fills the rest of the board, and each position is new"));
        QCOMPARE(app.text("stage") + app.text("spelled"), "");

        for (int turn = 0; turn < 40; ++turn)
            app.turnWheel(app.onTimeline(move), 5);
        QCOMPARE(Integer(app.timeline().axis().to - app.timeline().axis().from), 20);
        QTest::mouseClick(&app.timeline(), Qt::LeftButton, {}, app.onTimeline(move - 1));
        QCOMPARE(app.move(), Integer(move - 1));
        QCOMPARE(app.board(), positionText(gray, move - 1));
        for (int turn = 0; turn < 40; ++turn)
            app.turnWheel({100, 20}, -5);
        QVERIFY(app.timeline().axis() == (ui::MoveAxis{0, gray.moves()}));

        app.goTo(QString::fromStdString(Integer(move + 7).get_str()));
        app.key(Qt::Key_M);
        app.goTo("2^100");
        QVERIFY(app.timeline().axis().contains(gray.readMove("2^100")));
        for (const longgame::Stage &stage : gray.stagesAt(app.move())) {
            app.key(Qt::Key_S);
            QVERIFY(app.timeline().axis() == (ui::MoveAxis{stage.first, stage.last + 1}));
        }
        app.key(Qt::Key_G);
        app.key(Qt::Key_L);
        QTest::mouseClick(&app.timeline(), Qt::LeftButton, {}, app.onTimeline(1'000'000));
        QCOMPARE(app.move(), 1'000'000);
    }

    void anyZoomOrPanStaysInsideTheGame()
    {
        std::mt19937 random(4);
        for (const auto &[name, size] :
             {std::pair("gray", "25x25"), {"algorithm2-mirror", "9x9"}, {"staged", "1x2"}, {"halves", "7x7"}}) {
            const LongGame game(name, size);
            ui::Timeline timeline(game);
            timeline.resize(900, timeline.height());
            const ui::MoveAxis &axis = timeline.axis();
            for (int trial = 0; trial < 100; ++trial) {
                const QPoint place(static_cast<int>(random() % 900), 20);
                const QPoint turn(static_cast<int>(random() % 2001) - 1000, static_cast<int>(random() % 1501) - 600);
                timeline.setLogarithmic(trial / 25 % 2 == 0);
                QWheelEvent event(place, place, {}, turn, {}, Qt::ControlModifier, Qt::NoScrollPhase, false);
                QApplication::sendEvent(&timeline, &event);
                timeline.grab();
                QVERIFY(axis.from >= 0 && axis.from < axis.to && axis.to <= game.end());
            }
        }
    }

    void theAxisFindsEachMoveAgain()
    {
        const Integer far = Integer(1) << 280;
        for (const bool isLogarithmic : {false, true})
            for (const ui::MoveAxis &axis : {ui::MoveAxis{0, 900, isLogarithmic}, {far, far + 900, isLogarithmic}})
                for (Integer move = axis.from; move <= axis.to; ++move)
                    QCOMPARE(axis.moveAt(axis.shareOf(move)), move);
    }

    void thePlotsShowTheGame()
    {
        LongGamesDriver app("Staged", 3);
        app.openTab("Stones");
        const ui::Plot &stones = app.find<ui::LinePlot>("stonesPlot").plot();
        QTRY_COMPARE_WITH_TIMEOUT(stones.series.size(), 2, patience);
        QCOMPARE(stones.series[0].points.size(), 73);
        QCOMPARE(stones.series[0].points[15].y(), 8);
        QCOMPARE(stones.series[1].points[16].y(), 1);
        app.openTab("All constructions");
        const ui::Plot &growth = app.find<ui::LinePlot>("growthPlot").plot();
        QCOMPARE(growth.series.back().points.front(), QPointF(std::log10(9), std::log10(72)));
        QVERIFY(growth.series[6].points.back().y() < growth.series[10].points.back().y());
    }

    void aGameOfLapsStepsOverTheirEnds()
    {
        const LongGame game("quarters", "9x9");
        LongGamesDriver app("Quarters", 8);
        QCOMPARE(app.text("headline"), "over 10²⁰ stones");
        QVERIFY(app.said("length").startsWith("Proved lower bound: 1.02 × 10²⁰ stones"));
        app.goToLap("10^18");
        const Integer start = game.readLap("10^18");
        QCOMPARE(app.board(), positionText(game, start));
        QCOMPARE(app.move(), 0);
        app.key(Qt::Key_Left);
        QCOMPARE(app.lap(), "999,999,999,999,999,999");
        QCOMPARE(app.board(), positionText(game, game.after(start, -1)));
        app.key(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(app.odometer().endsWith("Move of the lap: 9"));
        app.goTo("30");
        QCOMPARE(app.document().file().construction.value().move, "1000000000000000000:30");
        QCOMPARE(app.page().replay().value().stillAt(0).position, game.positionAt(start));
        app.goToLap("10^19");
        QVERIFY(app.notice().startsWith("There is no such lap."));

        app.view().setFocus();
        app.key(Qt::Key_M);
        app.openTab("Stones");
        const ui::Plot &stones = app.find<ui::LinePlot>("stonesPlot").plot();
        QTRY_VERIFY_WITH_TIMEOUT(!stones.series.isEmpty() && stones.series[0].points.size() == 61, patience);
        app.view().setFocus();
        app.key(Qt::Key_End);
        app.key(Qt::Key_Left, Qt::ShiftModifier);
        app.key(Qt::Key_Space);
        QTRY_COMPARE_WITH_TIMEOUT(app.board(), positionText(game, game.end()), patience);
    }

    void aPinnedMomentIsComparedWithAnyOther()
    {
        LongGamesDriver app("Halves", 5);
        app.goToLap("100");
        app.key(Qt::Key_Right);
        app.press("pin");
        app.goTo("17");
        QCOMPARE(app.text("comparison"), "Moves from the pin: 16. The control tells them apart, at C3.");
        app.hover("C3");
        QVERIFY(app.view().hint().contains("Empty at the pinned moment"));
        app.key(Qt::Key_P, Qt::ShiftModifier);
        QCOMPARE(app.move(), 1);
        app.key(Qt::Key_P);
        QCOMPARE(app.text("comparison"), "");
    }

    void preparationCanBeStoppedAndLeavesTheFileAlone()
    {
        test::useFreshHome();
        const LongGame game("halves", "13x13");
        const Integer move = game.readMove("10^20:50");
        test::Driver app;
        emit app.page().openRequested(fileOf(game, move));
        QCOMPARE(app.text("stage"), "Preparation");
        QCOMPARE(app.board(), positionText(game, move));
        QTRY_COMPARE_WITH_TIMEOUT(app.find<QLineEdit>("moveNumber").text(), "50", patience);
        QCOMPARE(app.board(), positionText(game, move));

        record::GameFile altered = fileOf(game, move);
        altered.construction->move = "7:0";
        emit app.page().openRequested(altered);
        QTRY_COMPARE_WITH_TIMEOUT(app.tab(), "Go 13×13", patience);
        QCOMPARE(app.board(), positionText(game, move));

        emit app.page().openRequested(longgame::fileOf({&game.recipe(), Board(19, 19), "10^70:5"}));
        QCOMPARE(app.text("headline"), "over 10⁷⁷ stones");
        app.key(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QAbstractButton>("continue").isVisible(), patience);
        QCOMPARE(app.document().file().construction.value().move, "10^70:5");
    }

    void theLadderClimbsAndOpensItsGames()
    {
        LongGamesDriver app("Staged", 3);
        app.openTab("Ladder");
        auto &ladder = app.find<ui::Ladder>("ladder");
        QStringList lengths;
        for (const ui::Ladder::Rung &rung : ladder.rungs())
            lengths.append(rung.length);
        QCOMPARE(lengths.first(4), QStringList({"2.08 × 10¹⁷⁰", "over 10¹⁰⁸", "over 10⁷⁷", "4.14 × 10⁴⁸"}));
        QCOMPARE(lengths.back(), "411");
        const qsizetype tabs = app.tabs().size();
        QTest::mouseClick(&ladder, Qt::LeftButton, {}, ladder.areaOf(0).center());
        QTest::mouseClick(&ladder, Qt::LeftButton, {}, ladder.areaOf(3).center());
        QCOMPARE(app.tabs().size(), tabs + 1);
        QCOMPARE(app.text("headline"), "about 8.27 × 10⁴⁸ moves");
        QVERIFY(app.move() > 0);
        app.find<ui::Ladder>("ladder").setFocus();
        app.key(Qt::Key_Up);
        for (int press = 0; press < 4; ++press)
            app.key(Qt::Key_Down);
        app.key(Qt::Key_Return);
        QCOMPARE(app.text("headline"), "13,335,220 moves");
    }

    void theCheckSaysHowMuchItChecked()
    {
        LongGamesDriver app("Gray code", 5);
        app.press("check");
        QTRY_VERIFY_WITH_TIMEOUT(app.text("status").startsWith("Checked the whole game: all 3,326 moves"), patience);
        app.choose("Staged");
        QCOMPARE(app.text("status"), "");

        LongGamesDriver huge("Gray code", 19);
        huge.goTo("10^9");
        huge.press("check");
        QTRY_VERIFY_WITH_TIMEOUT(huge.said("status").contains("2,000,000 moves from move 999,000,001"), patience);
        huge.press("check");
        huge.key(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(huge.said("status").startsWith("Stopped"), patience);
    }

    void thePositionGoesToNoGo()
    {
        LongGamesDriver app("Staged", 3);
        app.goTo("40");
        app.find<QMenu>("sendMenu").actions().front()->trigger();
        QCOMPARE(&app.document().rules(), &defaultGame());
        QCOMPARE(app.board(), "XXX|.XX|OO.");
    }

    void theProjectorKeepsTheKeysAndTheCaption()
    {
        LongGamesDriver app("Staged", 3);
        app.key(Qt::Key_F11);
        app.key(Qt::Key_Right);
        QCOMPARE(app.text("headline"), "");
        QVERIFY(app.text("subtitle").startsWith("Black plays C3. Black fills every point but one."));
    }
};

const liberty::test::Suite<LongGamesTest> longGamesSuite("long_games_test");

#include "LongGamesTest.moc"
