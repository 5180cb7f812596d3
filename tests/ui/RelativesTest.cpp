#include "core/record/Sgf.h"
#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"
#include "ui/common/Widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QTreeWidget>

using namespace liberty;
using test::Driver;
using test::patience;

namespace {

void tick(Driver &app, const char *box)
{
    QTest::mouseClick(&app.find<QCheckBox>(box), Qt::LeftButton, {}, {6, app.find<QCheckBox>(box).height() / 2});
}

} // namespace

class RelativesTest : public QObject {
    Q_OBJECT
private slots:
    void init() { m_folder = test::useFreshHome(); }

    void prisonersFillTheBowlsAndAreHandedBack()
    {
        Driver app;
        app.openGame("no-pass", ".X.X.|XXXXX|OOOOO|.OO..");
        QCOMPARE(app.text("whiteBowl"), "");
        tick(app, "prisonerReturn");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("headline"), "Black, to move, loses", patience);
        QVERIFY(!app.find<QPushButton>("handBack").isEnabled());
        for (const char *point : {"D1", "E1", "A4"})
            app.click(point);
        QCOMPARE(app.text("whiteBowl"), "White holds 1");
        QVERIFY(app.text("scores").endsWith("For Black, territory 0 and prisoners −1, less tax 0, make −1."));
        app.press("handBack");
        QCOMPARE(app.text("whiteBowl"), "White holds 0");
        QTest::keyClick(&app.find<QSpinBox>("komi"), Qt::Key_Up);
        QCOMPARE(app.text("whiteBowl"), "White holds 1");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("count"), "−1", patience);
        QVERIFY(app.document().snapshot().toText().find("W[]LLKIND[return]") != std::string::npos);

        tick(app, "prisonerReturn");
        QVERIFY(app.text("foul").contains("move 4 is illegal"));
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.text("foul"), "");
    }

    void suicideIsRefusedUntilItIsAllowed()
    {
        Driver app;
        app.openGame("no-pass", "O.X.X|XXXXX", Colour::White);
        app.click("B2");
        QVERIFY(app.notice().contains("suicide"));
        tick(app, "suicide");
        app.click("B2");
        QCOMPARE(app.board(), "..X.X|XXXXX");
    }

    void gonnectEndsWithAChainOrALedger()
    {
        Driver app;
        app.openGame("gonnect", ".X.|OX.|O..");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("turn"), "Black to move wins at B1.", patience);
        QVERIFY(app.find<QTreeWidget>("candidates").isVisible());
        QCOMPARE(app.text("count"), "");
        app.click("B1");
        QCOMPARE(app.text("headline"), "Black has won");
        QCOMPARE(app.view().grab().toImage().pixelColor(app.placeOf("B2")), QColor(0xf0, 0xe4, 0x42));
        app.click("A3");
        QCOMPARE(app.notice(), "The game is over. Black has joined two opposite sides.");

        app.openGame("gonnect", ".XXOO.|X.XO.O|XXXOOO|OOOXXX|O.OX.X|.OOXX.");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("count"), "0", patience);
        QVERIFY(app.text("note").contains("Both connections are blocked"));
        app.openGame("gonnect", ".OX|OX.|.OX");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("headline"), "A draw with best play", patience);
    }

    void theProgramTakesOverAWinningFirstStone()
    {
        Driver app;
        app.openGame("gonnect", "3x3");
        tick(app, "swapRule");
        app.press("programWhite");
        app.click("B2");
        QTRY_COMPARE_WITH_TIMEOUT(app.board(), "...|.O.|...", patience);
    }

    void redStonesArePlayedAndSetUp()
    {
        Driver app;
        app.paste(".X...\nXO.X.\n.XO.R\nX.OO.");
        QCOMPARE(app.tab(), "Redstone 4×5");
        app.click("E4", Qt::RightButton);
        QCOMPARE(app.notice(), "A red stone must take a chain's last liberty, and E4 is none.");
        app.click("C3");
        QCOMPARE(app.board(), ".X...|X.RX.|.XO.R|X.OO.");
        app.click("A2");
        QCOMPARE(app.notice(), "White's stone at A2 would have no liberty.");
        app.click("B1");
        app.press("playRed");
        app.click("A2");
        QCOMPARE(app.board(), ".X...|X.RX.|RXO.R|.OOO.");
        app.press("red");
        app.click("E2");
        QCOMPARE(app.board(), ".X...|X.RX.|RXO..|.OOO.");
        QTest::keyClick(&app.find<QComboBox>("ruleset"), Qt::Key_Up);
        QCOMPARE(app.board(), ".X...|X.#X.|#XO..|.OOO.");
    }

    void theAtlasOpensItsBoards()
    {
        Driver app;
        app.openPage("Study");
        app.openTab("First moves");
        QTest::keyClick(&app.find<QComboBox>("openingsGame"), Qt::Key_End);
        auto &table = app.find<QTableWidget>("openings");
        const int row = table.findItems("3×4", Qt::MatchExactly).value(0)->row();
        QCOMPARE(table.item(row, 2)->text(), "B2");
        table.scrollToItem(table.item(row, 0));
        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualItemRect(table.item(row, 0)).center());
        app.key(Qt::Key_Return);
        QCOMPARE(app.tab(), "Redstone 3×4");
    }

private:
    QDir m_folder;
};

const liberty::test::Suite<RelativesTest> relativesSuite("relatives_test");

#include "RelativesTest.moc"
