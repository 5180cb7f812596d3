#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "core/board/BoardText.h"
#include "core/games/Registry.h"
#include "core/longgame/files/LongGameFiles.h"
#include "core/record/Sgf.h"
#include "ui/common/Widgets.h"
#include "ui/pages/longgame/tiny/GameGraphView.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QMenu>
#include <QProgressBar>
#include <QSlider>
#include <QTableView>

using namespace liberty;

namespace {

class PageDriver : public test::Driver {
public:
    explicit PageDriver(const QString &name, std::size_t memoryCap = MemoryAccount::defaultCap())
        : Driver(nullptr, memoryCap)
    {
        openPage(name);
    }

    QString label(const QString &name) const { return find<QLabel>(name).text(); }
    bool comesToSay(const QString &name, const QString &text) const
    {
        return QTest::qWaitFor([&] { return label(name).contains(text); }, test::patience);
    }

    void choose(const QString &box, const QString &text)
    {
        auto &choice = find<QComboBox>(box);
        const int index = choice.findText(text);
        choice.showPopup();
        choice.view()->setCurrentIndex(choice.model()->index(index, 0));
        QTest::keyClick(choice.view(), Qt::Key_Return);
        window().activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&window()));
    }
};

class TinyDriver : public PageDriver {
public:
    TinyDriver() : PageDriver("Tiny boards") {}

    int used() const { return find<QProgressBar>("positionsUsed").value(); }
    int lastMove() const { return find<QSlider>().maximum(); }

    void play(const char *moves)
    {
        const ui::BoardLayout layout = view().boardLayout();
        for (const auto &turn : longgame::tiny::readTurns(layout.board(), moves))
            if (turn)
                QTest::mouseClick(&view(), Qt::LeftButton, {}, layout.centreOf(*turn).toPoint());
            else
                key(Qt::Key_P);
    }
};

} // namespace

class TinyPagesTest : public QObject {
    Q_OBJECT
private slots:
    void theFirstSightIsAnEmptyBoardAndTheRecordToBeat()
    {
        TinyDriver app;
        QTRY_VERIFY_WITH_TIMEOUT(app.find<ui::Badge>("longestBadge").kind() == ui::Badge::Kind::Exact, test::patience);
        QCOMPARE(app.lastMove(), 0);
        QCOMPARE(app.label("longest"), "48 stones");
        app.press("showLongest");
        QCOMPARE(app.find<QProgressBar>("positionsUsed").text(), "49 of 57 positions used");
        QVERIFY(app.label("ownGameRemark").endsWith("No game is longer."));
        QVERIFY(app.comesToSay("games", "·10¹¹"));
        QCOMPARE(app.find<ui::Badge>("gamesBadge").kind(), ui::Badge::Kind::Estimate);
    }

    void playingByHandRefusesRepetitionAndSuicide()
    {
        TinyDriver app;
        app.choose("tinyBoard", "1x2 grid");
        app.play("A1 B1 A1");
        QCOMPARE(app.notice(), "Black at A1 would repeat the position after move 1. Superko forbids that.");
        app.play("- A1");
        QCOMPARE(app.notice(), "White at A1 would be suicide: it captures nothing and has no liberty.");
        QCOMPARE(app.board(), ".O");
        QCOMPARE(app.used(), 3);
        app.play("- A1");
        QCOMPARE(app.notice(), "The game is over: both players have passed.");
        for (int undo = 0; undo < 3; ++undo)
            app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.board(), "X.");
        QCOMPARE(app.used(), 2);
        app.key(Qt::Key_Z, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(app.board(), ".O");

        app.press("suicide");
        app.choose("superko", "Situational superko");
        app.play("- A1");
        QCOMPARE(app.notice(),
                 "White at A1 would repeat the starting position. With the same player to move, superko forbids that.");
    }

    void theRightButtonPassesAndPlays()
    {
        TinyDriver app;
        app.click("A1", Qt::RightButton);
        QCOMPARE(app.board(), "..|O.");
        QCOMPARE(app.lastMove(), 2);
    }

    void theGraphPlaysAndGoesBack()
    {
        TinyDriver app;
        auto &graph = app.find<ui::GameGraphView>("gameGraph");
        const auto clickOn = [&](const char *position) {
            QTest::mouseClick(&graph, Qt::LeftButton, {}, graph.placeOf(readPosition(position)).toPoint());
        };
        clickOn("O.|..");
        QCOMPARE(app.lastMove(), 2);
        clickOn("XX|X.");
        QCOMPARE(app.board(), "O.|..");
        clickOn("O.|.X");
        QCOMPARE(app.board(), "O.|.X");
        clickOn("O.|..");
        QCOMPARE(app.used(), 2);
        QCOMPARE(app.lastMove(), 3);
    }

    void positionalSuperkoCutsTheQuarterTurnGameShort()
    {
        TinyDriver app;
        app.find<QMenu>("tinyExamples").actions().front()->trigger();
        app.key(Qt::Key_End);
        QCOMPARE(app.label("ownGame"), "58 moves");
        app.choose("superko", "Positional superko");
        QVERIFY(app.notice().contains("Move 16: White at B1 would repeat"));
        QCOMPARE(app.lastMove(), 15);
        app.key(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.label("ownGame"), "58 moves");
        QCOMPARE(app.find<QComboBox>("superko").currentText(), "Situational superko");
    }

    void withoutPassesAGameEndsWhenAPlayerCannotMove()
    {
        TinyDriver app;
        app.play("A1 B2 - A2");
        app.choose("superko", "No passes");
        QCOMPARE(app.notice(), "These rules cut the game short. Move 3: There is no passing in No-pass Go.");
        QVERIFY(!app.find<QAbstractButton>("pass").isEnabled());
        app.click("A2", Qt::RightButton);
        QCOMPARE(app.notice(), "There is no passing in No-pass Go.");
        QCOMPARE(app.lastMove(), 2);
        QTRY_COMPARE_WITH_TIMEOUT(app.label("games"), "712", test::patience);
        QTRY_COMPARE_WITH_TIMEOUT(app.label("longest"), "24 stones", test::patience);
        app.press("showLongest");
        QCOMPARE(app.label("ownGameRemark"), "Black cannot move, and loses.\nNo game is longer.");

        const record::GameFile saved = record::readSgf(record::toSgf(app.document().file()), {allGames()});
        QCOMPARE(saved.rules->keyword(), "no-pass");
        QCOMPARE(longgame::tinyGameIn(saved).value().stones(), 24);
    }

    void theRecordGamesReplay()
    {
        TinyDriver app;
        app.find<QMenu>("tinyExamples").actions().at(2)->trigger();
        app.key(Qt::Key_End);
        QCOMPARE(app.label("ownGame"), "274 stones");
        app.find<QMenu>("tinyExamples").actions().at(3)->trigger();
        app.key(Qt::Key_End);
        QCOMPARE(app.find<QProgressBar>("positionsUsed").text(), "2401 of 2401 positions used");
    }

    void aCompleteGraphIsSearchedAndCounted()
    {
        TinyDriver app;
        QVERIFY(app.comesToSay("longest", "48"));
        app.choose("tinyBoard", "Complete graph K3");
        QVERIFY(!app.label("longest").contains("48"));
        QVERIFY(!app.view().position().board().isGrid());
        QVERIFY(!app.find<QMenu>("sendMenu").menuAction()->isEnabled());
        QVERIFY(app.comesToSay("games", "3,439"));
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QAbstractButton>("countLongest").isEnabled(), test::patience);
        app.press("countLongest");
        QVERIFY(app.comesToSay("longestRemark", "Games of this length: 12."));
        app.press("showLongest");
        QCOMPARE(app.label("ownGame"), "18 stones");
    }

    void aCountThatIsStoppedSaysSo()
    {
        TinyDriver app;
        app.choose("tinyBoard", "1x5 grid");
        QVERIFY(app.comesToSay("longest", "112"));
        QTRY_VERIFY_WITH_TIMEOUT(app.find<QAbstractButton>("countAll").isEnabled(), test::patience);
        app.press("countAll");
        QVERIFY(app.comesToSay("status", "Counting"));
        app.key(Qt::Key_Escape);
        QVERIFY(app.comesToSay("status", "Stopped on request."));
        QCOMPARE(app.find<ui::Badge>("gamesBadge").kind(), ui::Badge::Kind::Estimate);
    }

    void movesArePastedAndPositionsSentOn()
    {
        TinyDriver app;
        app.paste("a1 Z9");
        QVERIFY(app.notice().startsWith("Nothing was pasted. Move 2"));
        app.paste("a1 - b1 B2 B2");
        QCOMPARE(app.notice(), "Only the legal start was pasted. Move 5: B2 is taken.");
        app.key(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QCOMPARE(QApplication::clipboard()->text(), "A1 - B1 B2");
        app.find<QMenu>("sendMenu").actions().front()->trigger();
        QCOMPARE(&app.document().rules(), &defaultGame());
        QCOMPARE(app.board(), ".O|XX");
    }

    void theTableFillsInUntilTheMemoryRunsOut()
    {
        PageDriver app("Legal positions", 4 * megabyte);
        auto &table = app.find<QTableView>("legalPositions");
        const auto cell = [&](int rows, int columns) { return table.model()->index(rows - 1, columns - 1); };
        QVERIFY(app.comesToSay("status", "memory"));
        QCOMPARE(cell(3, 3).data().toString(), "12,675");
        QCOMPARE(cell(19, 2).data(), cell(2, 19).data());
        QCOMPARE(cell(9, 9).data().toString(), "≈1.04·10³⁸");
        QCOMPARE(app.find<ui::Badge>("countBadge").kind(), ui::Badge::Kind::Estimate);

        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell(5, 4)).center());
        app.key(Qt::Key_Right);
        QCOMPARE(app.label("count"), "414,295,148,741");
        QCOMPARE(app.find<ui::Badge>("countBadge").kind(), ui::Badge::Kind::Exact);
        app.key(Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "414295148741");

        app.key(Qt::Key_End, Qt::ControlModifier);
        QVERIFY(app.label("countRemark").contains("Quoted from John Tromp"));
        QCOMPARE(app.label("gameBounds"), "From 10^(10^48.57) to 10^(10^170.73)");
        app.choose("quantity", "Their share");
        QCOMPARE(cell(19, 19).data().toString(), "“1.196%”");
    }
};

const liberty::test::Suite<TinyPagesTest> tinyPagesSuite("tiny_pages_test");

#include "TinyPagesTest.moc"
