#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "ui/charts/BarChart.h"

#include <QAbstractButton>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QSpinBox>
#include <QTableView>
#include <QTemporaryDir>

using namespace liberty;
using test::Driver;
using test::patience;

namespace {

QTableView &censusTable(const Driver &app)
{
    return app.find<QTableView>("censusTable");
}

QList<ui::BarChart::Bar> barsOf(const Driver &app, const char *chart)
{
    return app.find<QWidget>("censusPage").findChild<ui::BarChart *>(chart)->bars();
}

bool lists(const Driver &app, int boards)
{
    return QTest::qWaitFor([&] { return censusTable(app).model()->rowCount() == boards; }, patience);
}

QString cellText(const QTableView &table, int row, int column)
{
    const QModelIndex cell = table.model()->index(row, column);
    const QVariant text = cell.data();
    return (text.toString().isEmpty() ? cell.data(Qt::AccessibleTextRole) : text).toString();
}

void doubleClickRow(QTableView &table, int row)
{
    const QPoint place = table.visualRect(table.model()->index(row, 0)).center();
    QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, place);
    QTest::mouseDClick(table.viewport(), Qt::LeftButton, {}, place);
}

void choose(const Driver &app, const char *name, const QString &item)
{
    const QList<QComboBox *> named = app.page().findChildren<QComboBox *>(name);
    QComboBox &choice = **std::ranges::find_if(named, &QWidget::isVisible);
    QTest::keyClick(&choice, Qt::Key_Home);
    for (int steps = choice.findText(item, Qt::MatchStartsWith); steps > 0; --steps)
        QTest::keyClick(&choice, Qt::Key_Down);
}

void typeFamily(Driver &app, const char *rows, const char *columns, const char *stones)
{
    for (const auto &[name, text] : {std::pair("rows", rows), {"columns", columns}, {"stones", stones}}) {
        auto *field = app.find<QWidget>("censusBar").findChild<QSpinBox *>(name);
        field->setFocus();
        field->selectAll();
        app.type(text);
    }
}

} // namespace

class StudyPageTest : public QObject {
    Q_OBJECT
private slots:
    void aCensusIsSortedFilteredGroupedAndOpened()
    {
        Driver app;
        app.openPage("Study");
        QVERIFY(lists(app, 300));
        QCOMPARE(app.text("family"), "NoGo on 1x7: every legal placement of 1 to 3 stones");
        QCOMPARE(barsOf(app, "walledChart").front().counts, (QList<quint64>{60, 73, 73, 94}));
        QTableView &table = censusTable(app);
        QCOMPARE(cellText(table, 0, 0), ".X.....");

        const QHeaderView *header = table.horizontalHeader();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {}, QPoint(header->sectionViewportPosition(6) + 20, 8));
        QTRY_COMPARE_WITH_TIMEOUT(cellText(table, 0, 6), "independent", patience);
        choose(app, "verdictFilter", "independent");
        QVERIFY(lists(app, 44));
        choose(app, "addingFilter", "bare regions do");
        QVERIFY(lists(app, 44 - 36));
        choose(app, "grouping", "verdict");
        QCOMPARE(barsOf(app, "bareChart").back().label, "independent");

        const QString board = cellText(table, 1, 0);
        doubleClickRow(table, 1);
        QCOMPARE(app.board(), board);
    }

    void anExportHoldsTheFilteredBoards()
    {
        Driver app;
        app.openPage("Study");
        QVERIFY(lists(app, 300));
        choose(app, "verdictFilter", "independent");
        const QTemporaryDir folder;
        QFile file(folder.filePath("boards.csv"));
        app.press("export");
        app.find<QFileDialog>().selectFile(file.fileName());
        static_cast<QDialog &>(app.find<QFileDialog>()).accept();
        QTRY_COMPARE_WITH_TIMEOUT(app.find<QWidget>("censusBar").findChild<QLabel *>("status")->text(),
                                  "Boards written to boards.csv: 44", patience);
        QVERIFY(file.open(QIODevice::ReadOnly));
        QCOMPARE(file.readAll().count('\n'), 45);
    }

    void theWalledRegionsOfSnortAlwaysAdd()
    {
        Driver app;
        app.openPage("Study");
        choose(app, "game", "Snort");
        typeFamily(app, "2", "3", "2");
        app.key(Qt::Key_Return);
        QVERIFY(lists(app, 18));
        QCOMPARE(barsOf(app, "walledChart").front().counts, (QList<quint64>{18, 0, 0, 0}));
    }

    void aLargeFamilyIsToldItsSizeAndAStopKeepsWhatIsFinished()
    {
        Driver app;
        app.openPage("Study");
        QVERIFY(lists(app, 300));
        typeFamily(app, "8", "9", "2");
        QVERIFY(app.text("forecast").endsWith("a census takes 64 at most."));
        QVERIFY(!app.find<QAbstractButton>("run").isEnabled());

        choose(app, "game", "Col");
        typeFamily(app, "1", "30", "20");
        QVERIFY(app.text("forecast").contains("arrangements"));
        app.press("run");
        QVERIFY(lists(app, 0));
        QTRY_VERIFY_WITH_TIMEOUT(censusTable(app).model()->rowCount() > 0, patience);
        app.key(Qt::Key_Escape);
        QTRY_VERIFY_WITH_TIMEOUT(app.text("count").startsWith("Incomplete"), patience);
        QVERIFY(lists(app, QLocale().toInt(app.text("count").section(' ', -1))));
    }

    void aCounterexampleOpensFromTheCriteria()
    {
        Driver app;
        app.openPage("Study");
        app.openTab("Criteria");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("no_shared_chainEnough"), "Enough? In this family, yes", patience);
        QCOMPARE(app.text("no_shared_chainNeededFigures"), "44 of 60 that add meet it");
        choose(app, "cutout", "bare");
        QCOMPARE(app.text("no_shared_chainEnoughFigures"), "36 of 44 that meet it add");
        const QString board = app.find<QAbstractButton>("no_shared_chainEnoughBoard").text();
        app.press("no_shared_chainEnoughBoard");
        QCOMPARE(app.board(), board);
    }

    void twoColoursNeedNotInsulateOnTwoRows()
    {
        Driver app;
        app.openPage("Study");
        app.key(Qt::Key_3, Qt::ControlModifier);
        auto &table = app.find<QTableView>("wallsTable");
        QTRY_COMPARE_WITH_TIMEOUT(cellText(table, 4, 5), "124", patience);
        const QString board = cellText(table, 0, 6);
        QVERIFY(board.contains('X') && board.contains('O'));
        doubleClickRow(table, 0);
        QCOMPARE(app.board(), board);
    }

    void theAtlasShowsTheBrokenPeriodAndTheBoardsThatWereOpen()
    {
        Driver app;
        app.openPage("Study");
        app.openTab("Atlas");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("stripsNote"), "The values seem to repeat in threes, until the strip of 7.",
                                  patience);
        auto &table = app.find<QTableView>("atlasTable");
        QCOMPARE(cellText(table, 3, 2), "second wins\n0");
        QCOMPARE(cellText(table, 0, 39), "first wins\nvalue unknown");
        QCOMPARE(cellText(table, 1, 13), "first wins\nvalue unknown");
        QTest::keyClick(&table, Qt::Key_Down);
        QTest::keyClick(&table, Qt::Key_Down);
        for (int step = 0; step < 14; ++step)
            if (!app.text("atlasTitle").startsWith("2x14"))
                QTest::keyClick(&table, Qt::Key_Right);
        QVERIFY(app.text("atlasDetails").contains("On 2x14 a first move at B2 wins. Proving that took 480 million"));
        doubleClickRow(table, 2);
        QCOMPARE(app.board(), ".|.|.");
    }
};

const liberty::test::Suite<StudyPageTest> studyPageSuite("study_page_test");

#include "StudyPageTest.moc"
