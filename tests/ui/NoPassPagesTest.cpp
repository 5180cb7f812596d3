#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "core/cgt/Notation.h"
#include "ui/common/Widgets.h"
#include "ui/pages/nopass/QuizPage.h"

#include <QComboBox>
#include <QListWidget>
#include <QTreeWidget>

using namespace liberty;
using test::patience;

namespace {

class NoPassDriver : public test::Driver {
public:
    explicit NoPassDriver(std::size_t memoryCap = MemoryAccount::defaultCap()) : Driver("1x1", memoryCap)
    {
        openPage("Count and play");
    }

    bool shows(const char *label, const QString &expected) const
    {
        const bool isShown = QTest::qWaitFor([&] { return text(label) == expected; }, patience);
        if (!isShown)
            qWarning() << label << "says" << text(label);
        return isShown;
    }

    bool reaches(const QString &position) const
    {
        return QTest::qWaitFor([&] { return board() == position; }, patience);
    }

    QString ledger() const
    {
        QStringList lines;
        for (QTreeWidgetItemIterator line(&find<QTreeWidget>("ledger")); *line; ++line)
            lines.append((*line)->text(0) + ": " + (*line)->text(1));
        return lines.join('\n');
    }
};

} // namespace

class NoPassPagesTest : public QObject {
    Q_OBJECT
private slots:
    void theLedgerAddsEyesAndTax()
    {
        NoPassDriver app;
        QVERIFY(app.shows("turn", "Black to move wins at D1, which costs 1/2."));
        QCOMPARE(app.text("headline"), "Black wins, whoever starts");
        QCOMPARE(app.text("count"), "1/2");
        QCOMPARE(app.find<ui::Badge>("countBadge").kind(), ui::Badge::Kind::Exact);
        QCOMPARE(app.ledger(), "Black's group at B4: 1\neye of 1 point at A4: 1\neye of 1 point at C4: 1\n"
                               "eye of 1 point at E4: 1\ngroup tax: −2\nWhite's group at A2: 1/2\n"
                               "eye of 1 point at A1: 1\neye of 2 points at D1: 3/2\ngroup tax: −2");
        app.hover("A4");
        QCOMPARE(app.view().hint(), "To Black this eye is worth 1\nBlack's move here costs 1, and loses");

        QTest::keyClick(&app.find<QAbstractButton>("prisonerReturn"), Qt::Key_Space);
        QVERIFY(app.shows("count", "0"));
        QCOMPARE(app.find<ui::Badge>("countBadge").kind(), ui::Badge::Kind::Estimate);
    }

    void pointingAtALineLightsUpItsEye()
    {
        NoPassDriver app;
        QVERIFY(app.shows("turn", "Black to move wins at D1, which costs 1/2."));
        const auto around = [&](const char *point) {
            return app.view().grab(QRect(app.placeOf(point) - QPoint(45, 45), QSize(90, 90))).toImage();
        };
        const QImage eye = around("E1");
        const QImage other = around("A1");
        auto &ledger = app.find<QTreeWidget>("ledger");
        const QPoint line = ledger.visualItemRect(ledger.topLevelItem(1)->child(1)).center();
        QTest::mouseMove(app.window().windowHandle(), ledger.viewport()->mapTo(&app.window(), line));
        QVERIFY(around("E1") != eye);
        QCOMPARE(around("A1"), other);
    }

    void theProgramPunishesABlunderAndTakesItBack()
    {
        NoPassDriver app;
        app.press("programWhite");
        app.click("A4");
        QVERIFY(app.reaches("XX.X.|XXXXX|OOOOO|.OOO."));
        QVERIFY(app.shows("blunder", "Black's move at A4 threw the win away."));
        app.press("takeBack");
        QCOMPARE(app.board(), ".X.X.|XXXXX|OOOOO|.OO..");
        QCOMPARE(app.text("blunder"), "");

        app.click("D1");
        QVERIFY(app.reaches(".X.X.|XXXXX|OOOOO|.OO.O"));
        app.click("A4");
        QVERIFY(app.shows("turn", "White resigns: any move would fill one of two last eyes."));
        QCOMPARE(app.text("blunder"), "");
        app.press("playOn");
        QVERIFY(app.shows("turn", "Your move, as Black."));
        QCOMPARE(app.board().count('O'), 9);
    }

    void theProgramPlaysAWholeGameToTheLastMove()
    {
        NoPassDriver app;
        app.paste("1x3");
        QVERIFY(app.shows("headline", "Black, to move, wins"));
        app.press("programBlack");
        QVERIFY(app.reaches(".X."));
        QVERIFY(app.shows("turn", "White has no legal move, and loses."));
        QCOMPARE(app.text("headline"), "Black has won");
    }

    void aRefusalNamesItsReason()
    {
        NoPassDriver app;
        app.click("A1");
        QCOMPARE(app.notice(), "Black at A1 would be suicide: it captures nothing and has no liberty.");
        app.paste("1x2");
        for (const char *point : {"A1", "B1", "A1"})
            app.click(point);
        QCOMPARE(app.notice(), "Black at A1 would repeat the position after move 1. Superko forbids that. Black has no "
                               "move left, and loses.");
        app.key(Qt::Key_E, Qt::ControlModifier);
        app.click("A1");
        QCOMPARE(app.text("headline"), "Not a legal position");
        QCOMPARE(app.ledger(), "");
    }

    void searchOverrulesAnEstimate()
    {
        NoPassDriver app;
        app.openGame("no-pass", "...|XXX|OOO|.O.", Colour::White);
        QVERIFY(app.shows("turn", "White to move wins at B4."));
        QVERIFY(app.shows("count", "↑"));
        QCOMPARE(app.text("headline"), "White, to move, wins");
        QVERIFY(app.text("note").contains("The count names the wrong winner"));
        QVERIFY(app.text("note").contains("fewer than two eyes"));
    }

    void anOpenBoardGetsAnEstimate()
    {
        NoPassDriver app;
        app.paste("9x9");
        QTRY_COMPARE_WITH_TIMEOUT(app.find<ui::Badge>("verdictBadge").kind(), ui::Badge::Kind::Estimate, patience);
        QVERIFY(!app.text("headline").contains("wins"));
        QVERIFY(app.text("turn").endsWith("looks best."));
    }

    void anEyeThatIsTooLargeLeavesTheRestOfTheLedger()
    {
        NoPassDriver app(16 * megabyte);
        app.paste(".X....|XX....|......|......|......|......");
        QTRY_VERIFY_WITH_TIMEOUT(app.ledger().contains("block of 32 at C6: about "), patience);
        QVERIFY(app.ledger().contains("eye of 1 point at A6: 1"));
    }

    void theGalleryShowsValuesVariantsAndBounds()
    {
        NoPassDriver app;
        app.openPage("Gallery of eyes");
        QVERIFY(app.shows("tally", "56 shapes of up to 6 points"));
        app.key(Qt::Key_Right);
        app.key(Qt::Key_Right);
        QCOMPARE(app.text("shapeValue"), "Worth 2↑");
        QCOMPARE(app.text("ownerMoves"), "D3, which costs ↑");
        QCOMPARE(app.text("withSuicide"), "{2 | 3/2}");
        QCOMPARE(app.text("withPrisonerReturn"), "3");

        app.press("side");
        auto &list = app.find<QListWidget>("shapes");
        QListWidgetItem *cyclic = list.findItems("two bounds", Qt::MatchExactly).value(0);
        QVERIFY(cyclic);
        list.scrollToItem(cyclic);
        QTest::mouseClick(list.viewport(), Qt::LeftButton, {}, list.visualItemRect(cyclic).center());
        QVERIFY(app.text("bounds").contains("Upper bound"));
        QCOMPARE(app.text("withPrisonerReturn"), "6");
    }

    void theQuizJudgesValueAndMove()
    {
        NoPassDriver app;
        app.openPage("Quiz");
        const std::optional<nopass::Question> &question = static_cast<ui::QuizPage &>(app.page()).question();
        QTRY_VERIFY_WITH_TIMEOUT(question.has_value(), patience);
        auto &view = app.find<ui::BoardView>("quizBoard");
        int right = 0;
        for (int round = 1; round <= 12; ++round) {
            // The right answers come from the shape alone, and not from what the page holds.
            const nopass::EyeReport truth =
                nopass::exhibitOf(question->exhibit.shape, question->exhibit.setting, Work::fresh()).standard;
            const auto textOf = [](const cgt::Value &value) { return toText(value, cgt::Notation::Plain); };
            QCOMPARE(std::ranges::count(question->choices, textOf(truth.value.lowerValue()), textOf), 1);
            const bool knowsValue = round % 2 == 0;
            const auto choice = (std::ranges::find(question->choices, textOf(truth.value.lowerValue()), textOf) -
                                 question->choices.begin() + !knowsValue) %
                                4;
            app.key(static_cast<Qt::Key>(Qt::Key_A + choice));
            QVERIFY(app.text("valueVerdict").startsWith(knowsValue ? "Right" : "No"));
            const auto &moves = question->isOwnerToMove ? truth.ownerMoves : truth.invaderMoves;
            const nopass::EyeMove move = moves[round % moves.size()];
            QTest::mouseClick(&view, Qt::LeftButton, {}, view.boardLayout().centreOf(move.point).toPoint());
            QVERIFY(app.text("moveVerdict").startsWith(move.isBest ? "Right" : "No"));
            right += knowsValue + move.isBest;
            QCOMPARE(app.text("score"), QString("%1 of %2 right").arg(right).arg(2 * round));
            app.press("nextEye");
            QCOMPARE(app.text("valueVerdict"), "");
        }
    }
};

const liberty::test::Suite<NoPassPagesTest> noPassPagesSuite("no_pass_pages_test");

#include "NoPassPagesTest.moc"
