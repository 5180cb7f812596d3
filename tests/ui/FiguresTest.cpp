#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "core/board/BoardText.h"
#include "core/board/Chains.h"
#include "tests/app/Command.h"
#include "ui/board/Labeller.h"
#include "ui/board/Legend.h"
#include "ui/board/Wood.h"
#include "ui/charts/LinePlot.h"
#include "ui/common/Theme.h"
#include "ui/export/FigureDialog.h"
#include "ui/export/FramesDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>
#include <QSvgRenderer>

using namespace liberty;
using test::bytesOf;
using test::Driver;
using test::patience;
using test::runLiberty;

namespace {

constexpr Qt::KeyboardModifiers ctrlShift = Qt::ControlModifier | Qt::ShiftModifier;

/// The white that surrounds a picture.
QMargins marginsOf(const QImage &image)
{
    QRect ink;
    for (int y = 0; y < image.height(); ++y)
        for (int x = 0; x < image.width(); ++x)
            if (qGray(image.pixel(x, y)) < 245)
                ink |= QRect(x, y, 1, 1);
    return {ink.left(), ink.top(), image.width() - 1 - ink.right(), image.height() - 1 - ink.bottom()};
}

/// Of a picture with three dots to the pixel.
bool hasEvenMargins(const QImage &image)
{
    const QMargins margins = marginsOf(image);
    const auto [least, most] = std::minmax({margins.left(), margins.top(), margins.right(), margins.bottom()});
    return least >= 3 * (ui::Drawing::margin - 1) && most <= 3 * (ui::Drawing::margin + 2);
}

/// The share of the pixels whose greys clearly differ.
double differenceOf(const QImage &a, const QImage &b)
{
    if (a.isNull() || a.size() != b.size())
        return 1;
    int count = 0;
    for (int y = 0; y < a.height(); ++y)
        for (int x = 0; x < a.width(); ++x)
            count += std::abs(qGray(a.pixel(x, y)) - qGray(b.pixel(x, y))) > 48;
    return double(count) / (a.width() * a.height());
}

QImage rasterOfSvg(const QString &path, QSize size)
{
    QImage image(size, QImage::Format_RGB32);
    image.fill(Qt::red);
    QPainter painter(&image);
    QSvgRenderer(path).render(&painter);
    return image;
}

void choose(QWidget &dialog, const char *name, int index)
{
    auto *box = dialog.findChild<QComboBox *>(name);
    QTest::keyClick(box, Qt::Key_Home);
    for (int step = 0; step < index; ++step)
        QTest::keyClick(box, Qt::Key_Down);
}

void fill(QWidget &dialog, const char *name, const QString &text)
{
    auto *field = dialog.findChild<QLineEdit *>(name);
    field->selectAll();
    QTest::keyClicks(field, text);
}

void saveAs(QWidget &dialog, const QString &path)
{
    QTest::mouseClick(dialog.findChild<QPushButton *>("save"), Qt::LeftButton);
    auto *files = dialog.findChildren<QFileDialog *>().back();
    files->findChild<QLineEdit *>("fileNameEdit")->setText(path);
    static_cast<QDialog *>(files)->accept();
}

template <class Dialog>
Dialog &openDialog(Driver &app, Qt::Key key)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    app.window().activateWindow();
    if (QTest::qWaitForWindowActive(&app.window()))
        app.key(key, ctrlShift);
    auto *dialog = app.window().findChild<Dialog *>();
    if (!dialog)
        throw std::runtime_error("The dialog did not open");
    return *dialog;
}

QStringList figuresOnShow(Driver &app)
{
    auto &dialog = openDialog<ui::FigureDialog>(app, Qt::Key_E);
    const auto *box = dialog.findChild<QComboBox *>("figure");
    QStringList names;
    for (int index = 0; index < box->count(); ++index)
        names.append(box->itemText(index));
    dialog.close();
    return names;
}

QString statusOf(const QWidget &dialog)
{
    return dialog.findChild<QLabel *>("status")->text();
}

} // namespace

class FiguresTest : public QObject {
    Q_OBJECT
    QDir m_folder;

    QString exportFigure(Driver &app, int figure, bool isPrint, const QString &name)
    {
        auto &dialog = openDialog<ui::FigureDialog>(app, Qt::Key_E);
        choose(dialog, "figure", figure);
        choose(dialog, "style", isPrint ? 1 : 0);
        saveAs(dialog, m_folder.filePath(name));
        return m_folder.filePath(name);
    }

    QImage render(const QStringList &arguments)
    {
        const QString path = m_folder.filePath("render.png");
        QFile::remove(path);
        const test::CommandRun run = runLiberty(QStringList{"render", "-o", path} + arguments);
        return run.status == 0 && run.out.empty() && run.err.empty() ? QImage(path) : QImage();
    }

private slots:
    void init() { m_folder = test::useFreshHome(); }

    void everyFigureGoesToEveryFormat_data()
    {
        QTest::addColumn<QStringList>("tabs");
        QTest::addColumn<int>("figures");
        QTest::newRow("NoGo") << QStringList{"NoGo"} << 3;
        QTest::newRow("ending") << QStringList{"Count and play"} << 2;
        QTest::newRow("gallery") << QStringList{"Gallery of eyes"} << 2;
        QTest::newRow("long game") << QStringList{"Constructions", "All constructions"} << 3;
        QTest::newRow("tiny") << QStringList{"Tiny boards"} << 2;
        QTest::newRow("census") << QStringList{"Study"} << 4;
        QTest::newRow("lesson") << QStringList{"Lessons"} << 1;
    }

    void everyFigureGoesToEveryFormat()
    {
        QFETCH(QStringList, tabs);
        QFETCH(int, figures);
        Driver app(".X...");
        app.openPage(tabs.front());
        for (const QString &tab : tabs.mid(1))
            app.openTab(tab);
        QTRY_VERIFY_WITH_TIMEOUT(std::ranges::none_of(app.page().findChildren<QAction *>(),
                                                      [](const QAction *action) {
                                                          return action->shortcut() == Qt::Key_Escape &&
                                                                 action->isEnabled();
                                                      }),
                                 patience);
        QCOMPARE(figuresOnShow(app).size(), figures);
        for (int figure = 0; figure < figures; ++figure) {
            const QString name = QString::number(figure);
            const QImage png(exportFigure(app, figure, false, name + ".png"));
            const bool isTable = figure + 1 == figures && !app.page().parts().tables.isEmpty();
            QVERIFY(hasEvenMargins(png) && (isTable || !png.allGray()));
            QVERIFY(QImage(exportFigure(app, figure, true, name + "-print.png")).allGray());
            const QString svg = exportFigure(app, figure, false, name + ".svg");
            QImage blank = png;
            blank.fill(Qt::white);
            const QImage raster = rasterOfSvg(svg, png.size());
            // Qt's reader of SVG sets text a little differently, and a table is nothing but text.
            QVERIFY(isTable ? std::abs(differenceOf(raster, blank) / differenceOf(png, blank) - 1) < 0.25
                            : differenceOf(png, raster) < 0.6 * differenceOf(png, blank));
            QVERIFY(!bytesOf(svg).contains("<image"));
            const QByteArray pdf = bytesOf(exportFigure(app, figure, false, name + ".pdf"));
            QVERIFY(pdf.startsWith("%PDF") && pdf.contains("/FontFile2") && !pdf.contains("/Subtype /Image"));
            QVERIFY(pdf.contains(QString("/MediaBox [0 0 %1").arg(qRound(png.width() / 4.0)).toLatin1()));
        }
    }

    void theLedgerIsAFigureWithItsTotal()
    {
        Driver app;
        app.openGame("no-pass", ".X.X.|XXXXX|OOOOO|.OO..");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("count"), "1/2", patience);
        const QByteArray svg = bytesOf(exportFigure(app, 1, false, "ledger.svg"));
        for (const char *text : {"eye of 2 points at D1", ">3/2<", "Black less White: 1/2 (exact)"})
            QVERIFY2(svg.contains(text), text);
    }

    void theGamesOfTwoPointsAreDrawnWithTheirValues()
    {
        const QString path = m_folder.filePath("game.svg");
        for (const auto &[game, board, value] :
             {std::tuple("domineering", "2x2", ">±1<"), {"clobber", "XXO|...", ">↑<"}}) {
            QCOMPARE(runLiberty({"render", board, "--game", game, "--overlays", "parts,moves", "-o", path}).status, 0);
            QVERIFY2(bytesOf(path).contains(value), game);
        }
    }

    void noLabelCoversAStoneOrACoordinate()
    {
        const Position position = readPosition(".X..O|X.OXX|.XX..|O...X");
        const ui::BoardLayout layout(position.board(), {0, 0, 240, 200});
        QImage image(240, 200, QImage::Format_RGB32);
        image.fill(Qt::black);
        QPainter painter(&image);
        const ui::Canvas canvas{painter, layout, position};
        ui::Labeller labeller(canvas);
        for (const Points &region : emptyRegions(position))
            QVERIFY(labeller.labelArea(region, region.size() > 1 ? "3/2↑" : "1", {Qt::white, Qt::blue}));
        QVERIFY(!labeller.labelArea({Point{0}}, "far too long for one point", {Qt::white, Qt::blue}));
        for (int y = 0; y < image.height(); ++y)
            for (int x = 0; x < image.width(); ++x) {
                const QPointF place(x + 0.5, y + 0.5);
                const std::optional<Point> point = layout.pointAt(place);
                const qreal rim = 0.3 * layout.margin() + 1;
                const bool isTaken = !layout.cells().adjusted(-rim, -rim, rim, rim).contains(place) ||
                                     (point && isStone(position[*point]) &&
                                      QLineF(place, layout.centreOf(*point)).length() < 0.42 * layout.cell());
                QVERIFY(!isTaken || image.pixelColor(x, y) == Qt::black);
            }
    }

    void theFigureHasTheOverlaysThatAreOnButNotTheZoomOrTheTheme()
    {
        Driver app(".X..|.O..");
        QVERIFY(bytesOf(exportFigure(app, 0, false, "on.svg")).contains(">live tie<"));
        app.window().findChild<QAction *>("coupling")->trigger();
        const QByteArray plain = bytesOf(exportFigure(app, 0, false, "off.svg"));
        QVERIFY(plain.contains(">region<") && !plain.contains(">live tie<"));
        const QImage light(exportFigure(app, 0, false, "light.png"));
        app.view().zoomActions().front()->trigger();
        ui::applyTheme(ui::Theme::Dark);
        QCOMPARE(QImage(exportFigure(app, 0, false, "dark.png")), light);
        ui::applyTheme(ui::Theme::Light);
    }

    void aFailedSaveSaysWhyAndKeepsTheDialog()
    {
        Driver app;
        auto &dialog = openDialog<ui::FigureDialog>(app, Qt::Key_E);
        saveAs(dialog, m_folder.filePath("board.gif"));
        QVERIFY(dialog.isVisible());
        QVERIFY(dialog.findChild<QLabel *>("remark")->text().contains("must end in .png, .svg, .pdf or .tex"));
        QVERIFY(!QFile::exists(m_folder.filePath("board.gif")));
    }

    void inGreyNoTwoSignsOrLinesLookAlike()
    {
        Driver app;
        app.key(Qt::Key_5);
        app.key(Qt::Key_6);
        for (const char *page :
             {"Count and play", "Gallery of eyes", "Quiz", "Tiny boards", "Lessons", "Constructions"})
            app.openPage(page);
        app.openTab("All constructions");
        QSet<QString> looks;
        const ui::Plot &plot = app.find<ui::LinePlot>("growthPlot").plot();
        for (const ui::Plot::Series &series : plot.series)
            looks.insert(QString("%1 %2").arg(series.line).arg(series.lineWidth));
        QCOMPARE(looks.size(), plot.series.size());

        int pairs = 0;
        for (const ui::Legend *legend : app.window().findChildren<ui::Legend *>())
            for (const ui::Medium medium : {ui::Medium::Colour, ui::Medium::Print}) {
                QMap<QString, QImage> samples;
                for (const ui::LegendEntry &entry : legend->entries()) {
                    const QRectF cell(0, 0, 40, 40);
                    ui::Drawing drawing = ui::draw(
                        [&](QPainter &painter, const QPalette &) {
                            painter.fillRect(cell, ui::groundFor(painter));
                            entry.sample(painter, cell);
                        },
                        medium);
                    drawing.ink = cell;
                    const QImage sample = toImage(drawing);
                    for (auto other = samples.cbegin(); other != samples.cend(); ++other, ++pairs)
                        QVERIFY2(differenceOf(sample, *other) > 0.012, qPrintable(entry.name + " and " + other.key()));
                    samples[entry.name] = sample;
                }
            }
        QVERIFY(pairs > 100);
    }

    void copiesTheBoardAndTheValue()
    {
        Driver app(".X...");
        QTRY_VERIFY_WITH_TIMEOUT(!app.text("value").isEmpty(), patience);
        const QClipboard &clipboard = *QApplication::clipboard();
        app.key(Qt::Key_P, ctrlShift);
        QVERIFY(hasEvenMargins(clipboard.image()));
        app.key(Qt::Key_D, ctrlShift);
        QVERIFY(clipboard.text().contains("$$ | . X . . . |"));
        QVERIFY(clipboard.text().startsWith("$$B"));
        app.key(Qt::Key_T, ctrlShift);
        QCOMPARE(clipboard.text(), "{2 | *}");
        app.key(Qt::Key_L, ctrlShift);
        QCOMPARE(clipboard.text(), R"(\{2 \mid {\ast}\})");
        app.key(Qt::Key_T);
        app.key(Qt::Key_D, ctrlShift);
        QVERIFY(clipboard.text().startsWith("$$W"));

        app.key(Qt::Key_K, Qt::ControlModifier);
        app.type("1/4 + 1/2\r");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("calculatorValue"), "3/4", patience);
        app.key(Qt::Key_L, ctrlShift);
        QCOMPARE(clipboard.text(), R"(\frac{3}{4})");

        app.openPage("Count and play");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("count"), "1/2", patience);
        app.key(Qt::Key_L, ctrlShift);
        QCOMPARE(clipboard.text(), R"(\frac{1}{2})");
    }

    void theMenusOfferOnlyWhatIsOnShow()
    {
        Driver app;
        app.openPage("Constructions");
        QMenu *edit = app.window().menuBar()->actions()[1]->menu();
        edit->popup({});
        QStringList disabled;
        for (const QAction *action : edit->actions())
            if (!action->isEnabled() && action->text().startsWith("Copy"))
                disabled.append(action->iconText());
        QCOMPARE(disabled,
                 QStringList({"Copy the value as text", "Copy the value as LaTeX", "Copy the value for CGSuite"}));
    }

    void framesOfARecordFollowItsLine()
    {
        Driver app("2x3");
        for (const Qt::Key overlay : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4})
            app.key(overlay);
        app.key(Qt::Key_E, Qt::ControlModifier);
        for (const char *point : {"A1", "C2", "B1"})
            app.click(point);
        app.key(Qt::Key_B); // An edit is no move, and gets no frame of its own.
        app.click("A2");
        auto &dialog = openDialog<ui::FramesDialog>(app, Qt::Key_F);
        choose(dialog, "style", 1);
        saveAs(dialog, m_folder.path());
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(dialog).startsWith("Frames written: 4,"), patience);
        QCOMPARE(QDir(m_folder.filePath("frames")).entryList(QDir::Files),
                 QStringList({"frame-0001.png", "frame-0002.png", "frame-0003.png", "frame-0004.png"}));
        int move = 0;
        for (const auto &[board, last] : {std::pair("...|...", -1), {"...|X..", 3}, {"..O|X..", 2}, {"X.O|XX.", 4}}) {
            ui::ReplayFrames::Still still{readPosition(board), last < 0 ? std::nullopt : std::optional(Point{last})};
            const QImage expected =
                toImage(drawFrame({3, 0, [&](const auto &) { return still; }}, move, ui::Medium::Print));
            QCOMPARE(differenceOf(QImage(m_folder.filePath(QString("frames/frame-000%1.png").arg(++move))), expected),
                     0);
        }
    }

    void framesKeepMarksAndOverlays()
    {
        Driver app("(;SZ[5:1]RU[NoGo];B[ba]LB[da:here])");
        auto &dialog = openDialog<ui::FramesDialog>(app, Qt::Key_F);
        choose(dialog, "format", 1);
        saveAs(dialog, m_folder.path());
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(dialog).startsWith("Frames written: 2,"), patience);
        QVERIFY(!bytesOf(m_folder.filePath("frames/frame-0001.svg")).contains(">here<"));
        const QByteArray last = bytesOf(m_folder.filePath("frames/frame-0002.svg"));
        QVERIFY(last.contains(">here<") && last.contains(">β<"));
    }

    void aFigureOfTheGalleryHasItsValueAndTheExportIsConfirmed()
    {
        Driver app;
        app.openPage("Gallery of eyes");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("shapeValue"), "Worth 1", patience);
        app.key(Qt::Key_Right);
        QVERIFY(bytesOf(exportFigure(app, 0, false, "eye.svg")).contains(">3/2<"));
        QCOMPARE(app.window().findChild<QLabel *>("fileNews")->text().remove(QChar(0x200b)), "Exported as eye.svg.");
    }

    void framesOfALongGameCanBeThinnedAndStopped()
    {
        Driver app;
        app.openPage("Constructions");
        auto &dialog = openDialog<ui::FramesDialog>(app, Qt::Key_F);
        QVERIFY(statusOf(dialog).startsWith("Frames: 100."));
        fill(dialog, "first", "0");
        fill(dialog, "last", "10^6");
        QVERIFY(statusOf(dialog).startsWith("Give two moves in order"));
        fill(dialog, "last", "10^5");
        QVERIFY(statusOf(dialog).startsWith("That is more than 9,999 frames"));
        QVERIFY(!dialog.findChild<QPushButton *>("save")->isEnabled());
        fill(dialog, "step", "50,000");
        choose(dialog, "format", 1);
        saveAs(dialog, m_folder.path());
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(dialog).startsWith("Frames written: 3,"), patience);
        const QString last = m_folder.filePath("frames/frame-0003.svg");
        QVERIFY(bytesOf(last).contains(">Move 100,000: Stage"));
        QCOMPARE(QSvgRenderer(last).viewBox(), QSvgRenderer(m_folder.filePath("frames/frame-0001.svg")).viewBox());

        fill(dialog, "step", "20");
        saveAs(dialog, m_folder.path());
        auto *stop = dialog.findChild<QPushButton *>("stop");
        QTRY_VERIFY_WITH_TIMEOUT(stop->isVisible(), patience);
        QTest::mouseClick(stop, Qt::LeftButton);
        QTRY_VERIFY_WITH_TIMEOUT(statusOf(dialog).startsWith("Stopped."), patience);
        const qsizetype kept = QDir(m_folder.filePath("frames-2")).entryList(QDir::Files).size();
        QVERIFY(statusOf(dialog).remove(',').contains(QString("written: %1 in").arg(kept)));
    }

    void theCommandDrawsWhatTheWindowDoesWithNoDisplay()
    {
        Driver app(".X..|.O..");
        QTRY_COMPARE_WITH_TIMEOUT(app.text("status"), "The analysis is complete.", patience);
        app.key(Qt::Key_5);
        app.key(Qt::Key_6);
        const QByteArray platform = qgetenv("QT_QPA_PLATFORM");
        qputenv("QT_QPA_PLATFORM", "xcb");
        qunsetenv("DISPLAY");
        const QImage all = render({"--overlays", "liberties,legality,regions,coupling,parts,moves", ".X..|.O.."});
        qputenv("QT_QPA_PLATFORM", platform);
        QCOMPARE(differenceOf(all, QImage(exportFigure(app, 0, false, "board.png"))), 0);
        QCOMPARE(differenceOf(render({".X..|.O..", "--thermograph", "--print"}),
                              QImage(exportFigure(app, 1, true, "thermograph.png"))),
                 0);
    }

    void eachOverlayOfTheCommandShowsInGrey()
    {
        const QStringList board{".X.X.|XXXXX|OOOOO|.OO..", "--print", "--no-legend"};
        QList<QImage> pictures{render(board)};
        for (const char *overlay :
             {"liberties", "legality", "regions", "coupling", "parts", "moves", "eyes", "best-moves"}) {
            const QImage picture = render(board + QStringList{"--overlays", overlay});
            QVERIFY2(hasEvenMargins(picture) && picture.allGray(), overlay);
            for (const QImage &other : std::as_const(pictures))
                QVERIFY2(differenceOf(picture, other) > 0.0002, overlay);
            pictures.append(picture);
        }
        for (const char *size : {"1x1", "1x12", "19x19"})
            QVERIFY2(hasEvenMargins(render({size})), size);
    }

    void theCommandRefusesBadInputAndOwnsUpToWhatIsMissing()
    {
        const QString path = m_folder.filePath("board.svg");
        for (const auto &[arguments, complaint] :
             {std::pair(QStringList{"3x3", "-o", path + ".gif"}, ".png, .svg, .pdf or .tex"),
              {{"3x3", "-o", m_folder.filePath("none/board.svg")}, "Cannot write"},
              {{"3x3", "-o", path, "--overlays", "regions,weather"}, "weather"},
              {{"3x3", "-o", path, "--game", "col", "--overlays", "liberties"}, "for NoGo only"},
              {{"XO", "-o", path}, "liberty"},
              {{"3x3"}, "--output"}}) {
            const test::CommandRun run = runLiberty(QStringList{"render"} + arguments);
            QCOMPARE(run.status, 2);
            QVERIFY2(run.err.find(complaint) != std::string::npos, run.err.c_str());
            QVERIFY(!QFile::exists(path));
        }
        QFile record(m_folder.filePath("col.sgf"));
        QVERIFY(record.open(QIODevice::WriteOnly) && record.write("(;SZ[3:1]RU[Col];B[aa])") > 0 && record.flush());
        QCOMPARE(differenceOf(render({record.fileName(), "--overlays", "moves"}),
                              render({"X..", "--overlays", "moves", "--game", "col", "--first", "white"})),
                 0);
        QCOMPARE(runLiberty({"render", "7x7", "-o", path, "--overlays", "parts", "--seconds", "0.05"}).status, 3);
        QVERIFY(bytesOf(path).contains(">?<"));
    }
};

const liberty::test::Suite<FiguresTest> figuresSuite("figures_test");

#include "FiguresTest.moc"
