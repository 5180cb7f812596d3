#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "core/record/Sgf.h"
#include "tests/app/Command.h"
#include "ui/common/Widgets.h"
#include "ui/pages/review/ReviewGraph.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTreeWidget>

using namespace liberty;
using test::Driver;
using test::patience;

namespace {

/// Black wins 1x3 only in the middle.
constexpr const char *lostGame = "(;SZ[3:1]RU[NoGo];B[aa];W[ca])";

bool reads(const Driver &app, const QString &label, const QString &part)
{
    return QTest::qWaitFor([&] { return app.text(label).contains(part); }, patience);
}

bool isReviewed(const Driver &app)
{
    return QTest::qWaitFor([&] { return app.find<QPushButton>("sharpen").isEnabled(); }, patience);
}

QString detail(const Driver &app, const char *property)
{
    return QString::fromStdString(gameInfo(app.document().record(), property));
}

/// Fills in the dialog by keys. An empty command is our engine, and none is the user.
void setUpMatch(Driver &app, const ByColour<std::optional<QString>> &commands, int overtime = 0)
{
    app.key(Qt::Key_O, Qt::ShiftModifier);
    for (const Colour colour : bothColours) {
        const QString name = colour == Colour::Black ? "black" : "white";
        auto &holder = app.find<QComboBox>(name + "Holder");
        QTest::keyClick(&holder, commands[colour] ? Qt::Key_End : Qt::Key_Home);
        if (commands[colour] == "")
            QTest::keyClick(&holder, Qt::Key_Up);
        auto &command = app.find<QLineEdit>(name + "Command");
        command.clear();
        QTest::keyClicks(&command, commands[colour].value_or(""));
    }
    QTest::keyClick(&app.find<QComboBox>("matchBoard"), Qt::Key_Home);
    for (int second = 0; second < overtime; ++second)
        QTest::keyClick(&app.find<QSpinBox>("overtime"), Qt::Key_Up);
    QTest::mouseClick(&app.find<QPushButton>("startMatch"), Qt::LeftButton);
}

} // namespace

class ReviewTest : public QObject {
    Q_OBJECT
private slots:
    void theLosingMoveIsFoundAndCanBeTriedAgain()
    {
        Driver app(lostGame);
        app.key(Qt::Key_G);
        QVERIFY(reads(app, "reviewSummary", "Black lost the game at move 1, A1. That is proved."));
        QCOMPARE(app.find<QTreeWidget>("mistakes").topLevelItemCount(), 1);
        app.key(Qt::Key_J);
        QCOMPARE(app.board(), "...");
        QCOMPARE(app.text("reviewStory"), "Move 1: Black played A1. That threw the win away: B1 is proved to win.");
        QCOMPARE(app.find<ui::Badge>("reviewBadge").kind(), ui::Badge::Kind::Exact);

        app.key(Qt::Key_Y);
        QCOMPARE(app.text("gameHeadline"), "Your move, as Black");
        QCOMPARE(app.text("reviewSummary"), "");
        app.click("B1");
        QCOMPARE(app.text("gameHeadline"), "You win");
        QCOMPARE(detail(app, "RE"), "");
        app.key(Qt::Key_G);
        QCOMPARE(app.board(), "...");
        QVERIFY(reads(app, "reviewSummary", "Black lost the game at move 1"));

        auto &graph = *app.page().findChild<ui::ReviewGraph *>();
        QTest::mouseClick(&graph, Qt::LeftButton, {}, QPoint(qRound(graph.placeOf(1)), graph.height() / 2));
        QCOMPARE(app.board(), "X..");
    }

    void theAnalysisIsSavedOnlyOnRequestAndComesBack()
    {
        Driver app(lostGame);
        app.press("review");
        QVERIFY(isReviewed(app));
        QVERIFY(!app.document().isModified());
        QTest::keyClick(&app.find<QCheckBox>("storeAnalysis"), Qt::Key_Space);
        QVERIFY(app.document().isModified());
        const std::string saved = app.document().snapshot().toText();
        app.document().undoStack().undo();
        QVERIFY(!app.find<QCheckBox>("storeAnalysis").isChecked());

        const Driver again(saved.c_str());
        QVERIFY(again.text("reviewSummary").startsWith("Black lost the game at move 1"));
        QVERIFY(again.find<QPushButton>("sharpen").isEnabled());
    }

    void aGameOfNoPassGoIsReviewedToo()
    {
        Driver app("(;SZ[9]RU[No-pass];B[ee];W[aa];B[cc];W[ia])");
        app.key(Qt::Key_G);
        QVERIFY(QTest::qWaitFor([&] { return app.find<ui::Badge>("reviewBadge").kind() == ui::Badge::Kind::Estimate; },
                                patience));
        QCOMPARE(app.text("reviewSummary"), "No winner is proved at the end of this line.");
        app.key(Qt::Key_Escape);
        QVERIFY(isReviewed(app));
        app.key(Qt::Key_Left);
        app.key(Qt::Key_Y);
        QCOMPARE(app.text("turn"), "Your move, as White.");
    }

    void aWatchedGameIsRecordedAndItsVerdictsAreKept()
    {
        Driver app("3x3");
        setUpMatch(app, {"", "'" + test::programPath("liberty") + "' gtp --seconds 60"});
        QVERIFY(reads(app, "gameHeadline", "Black has won"));
        QCOMPARE(detail(app, "PB"), "Liberty Lab (Casual)");
        QVERIFY(detail(app, "PW").startsWith("Liberty Lab 0."));
        QCOMPARE(detail(app, "RE"), "B+");
        QVERIFY(QDate::fromString(detail(app, "DT"), Qt::ISODate).isValid());
        QVERIFY(app.document().snapshot().toText().find("gtp") == std::string::npos);

        // No event is handled between these, so the verdict is not from a job of the review.
        app.document().goToDepth(2);
        app.page().findChild<QAction *>("review")->trigger();
        QVERIFY(app.text("reviewHeadline") != "No verdict yet");
    }

    void aBrokenEngineForfeitsAndTheGameStays()
    {
        Driver app("5x5");
        setUpMatch(app, {std::nullopt, "sh -c 'echo rubbish'"});
        app.click("C3");
        QVERIFY(reads(app, "gameHeadline", "You win"));
        QVERIFY(app.text("gameStory").startsWith("White forfeits. sh printed “rubbish”"));
        QCOMPARE(app.board().count('X'), 1);
        QCOMPARE(detail(app, "RE"), "B+F");
    }

    void theDialogNamesWhatIsWrong()
    {
        Driver app("5x5");
        setUpMatch(app, {std::nullopt, "engine 'open"});
        QVERIFY(app.text("matchProblem").contains("is no command"));
    }

    void theUserCanLoseOnTime()
    {
        Driver app("5x5");
        setUpMatch(app, {std::nullopt, ""}, 1);
        QVERIFY(reads(app, "gameStory", "Black has run out of time."));
        QCOMPARE(app.text("blackClock"), "0:00 overtime");
        QCOMPARE(detail(app, "RE"), "W+T");
        app.click("C3");
        QCOMPARE(app.board().count('X'), 0);
    }
};

const liberty::test::Suite<ReviewTest> reviewSuite("review_test");

#include "ReviewTest.moc"
