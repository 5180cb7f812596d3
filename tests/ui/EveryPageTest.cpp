#include "tests/ui/Driver.h"
#include "tests/ui/Suite.h"

#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/shell/Language.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QHeaderView>

using namespace liberty;
using test::Driver;

namespace {

QString accessibleNameOf(QWidget *widget)
{
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

template <class Widget>
QList<Widget *> shownIn(const QWidget &parent)
{
    QList<Widget *> widgets = parent.findChildren<Widget *>();
    widgets.removeIf([](const Widget *widget) { return widget->visibleRegion().isEmpty(); });
    return widgets;
}

/// Opens the page of the present row by keys alone, and gives its first answers a moment.
void openByKeys(Driver &app)
{
    QFETCH_GLOBAL(int, page);
    QFETCH_GLOBAL(int, key);
    QFETCH_GLOBAL(QString, game);
    if (game.isEmpty())
        app.key(static_cast<Qt::Key>(Qt::Key_1 + page), Qt::AltModifier);
    else
        app.paste(game);
    if (key != 0)
        app.key(static_cast<Qt::Key>(key), key <= Qt::Key_9 ? Qt::ControlModifier : Qt::NoModifier);
    QTest::qWait(game == "9x9" ? 400 : 100);
}

QStringList clippedTexts(const QWidget &window)
{
    QStringList texts;
    for (const QLabel *label : shownIn<QLabel>(window))
        if (!label->text().isEmpty() && (label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                                           : label->sizeHint().width() > label->width()))
            texts.append(label->text());
    for (const QAbstractButton *button : shownIn<QAbstractButton>(window))
        if (!button->text().isEmpty() &&
            button->width() < std::min(button->sizeHint().width(),
                                       button->fontMetrics().size(Qt::TextShowMnemonic, button->text()).width() +
                                           button->iconSize().width() * !button->icon().isNull()))
            texts.append(button->text());
    for (const QComboBox *box : shownIn<QComboBox>(window))
        if (box->width() < box->fontMetrics().horizontalAdvance(box->currentText()) + 20)
            texts.append(box->currentText());
    for (const QHeaderView *header : shownIn<QHeaderView>(window))
        for (int section = 0; header->orientation() == Qt::Horizontal && section < header->count(); ++section)
            if (const QString text = header->model()->headerData(section, Qt::Horizontal).toString();
                !header->isSectionHidden(section) &&
                header->sectionSize(section) < header->fontMetrics().size(0, text).width() + 8)
                texts.append(text);
    return texts;
}

/// By the pixels: the commonest colour of each widget against the one that differs most from it.
QStringList faintTexts(QWidget &window)
{
    constexpr int scale = 3; // So that the strokes of letters cover whole pixels.
    QImage picture(window.size() * scale, QImage::Format_RGB32);
    picture.setDevicePixelRatio(scale);
    window.render(&picture);
    QStringList texts;
    for (QWidget *widget : shownIn<QWidget>(window)) {
        const QString text =
            qobject_cast<ui::Badge *>(widget) ? widget->accessibleName() : widget->property("text").toString();
        if (text.trimmed().size() < 2 || !widget->isEnabled() ||
            widget->visibleRegion().boundingRect() != widget->rect() ||
            !widget->property("icon").value<QIcon>().isNull())
            continue;
        const QImage part = picture.copy(QRect(widget->mapTo(&window, QPoint()) * scale, widget->size() * scale));
        QHash<QRgb, int> counts;
        for (int y = 0; y < part.height(); y += 2)
            for (int x = 0; x < part.width(); ++x)
                ++counts[part.pixel(x, y)];
        const QRgb ground = std::max_element(counts.cbegin(), counts.cend()).key();
        if (std::ranges::none_of(counts.keys(), [&](QRgb ink) { return test::contrastOf(ink, ground) >= 4.5; }))
            texts.append(text);
    }
    return texts;
}

QStringList keysWithTwoMeanings(const QWidget &window)
{
    QStringList clashes;
    QHash<QKeySequence, const QAction *> owners;
    for (const QAction *action : window.actions())
        for (const QKeySequence &key : action->isEnabled() ? action->shortcuts() : QList<QKeySequence>())
            owners[key] = action;
    for (const QWidget *widget : window.findChildren<QWidget *>())
        for (const QAction *action : widget->isVisible() ? widget->actions() : QList<QAction *>())
            for (const QKeySequence &key : action->shortcuts())
                if (const QAction *other = std::exchange(owners[key], action);
                    other && other != action && action->shortcutContext() == Qt::WindowShortcut)
                    clashes.append(action->text() + " / " + other->text());
    return clashes;
}

} // namespace

/// What holds for each page.
class EveryPageTest : public QObject {
    Q_OBJECT
private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("page");
        QTest::addColumn<int>("key");
        QTest::addColumn<QString>("game");
        QTest::addColumn<QString>("title");
        int page = 0;
        for (const char *title : {"NoGo 1×5", "No-pass Go 4×5", "Long game 19×19", "Study", "Lessons",
                                  "Gallery of eyes", "Quiz", "Tiny board 2×2", "Legal positions"})
            QTest::newRow(title) << page++ << 0 << "" << title;
        int key = Qt::Key_1;
        for (const char *name : {"Criteria", "Walls", "Atlas"})
            QTest::newRow(name) << 3 << ++key << "" << "Study";
        QTest::newRow("table") << 3 << int{Qt::Key_6} << "" << "Study";
        QTest::newRow("worksheet") << 0 << 0 << "// Liberty Lab worksheet 1\nG := nogo(.X...)\n[G, ^]" << "Worksheet";
        QTest::newRow("side by side") << 0 << 0 << "// Liberty Lab comparison 1\nnogo(.X...)\ncol(2x2)\ncram(2x3)"
                                      << "Side by side";
        QTest::newRow("large form") << 0 << 0 << "1x11" << "NoGo 1×11";
        QTest::newRow("opponent") << 0 << int{Qt::Key_O} << "" << "NoGo 1×5";
        QTest::newRow("estimate") << 0 << 0 << "9x9" << "NoGo 9×9";
        QTest::newRow("replay") << 0 << 0 << "(;SZ[9]PB[Black]PW[White];B[cc];W[gg]C[A comment])" << "Go 9×9";
    }

    void init()
    {
        ui::applyLanguage("en");
        ui::applyTheme(ui::Theme::Light);
    }

    void theKeyboardAloneWorksIt()
    {
        QFETCH_GLOBAL(QString, title);
        Driver app;
        openByKeys(app);
        QCOMPARE(app.tab(), title);
        QVERIFY(app.page().isAncestorOf(QApplication::focusWidget()));
        QCOMPARE(keysWithTwoMeanings(app.window()).join("; "), "");

        QSet<QWidget *> reached;
        QSet<QAbstractButton *> steady; // A job's buttons come and go.
        const auto usable = [&] {
            QSet<QAbstractButton *> buttons;
            for (QAbstractButton *button : shownIn<QAbstractButton>(app.page()))
                if (button->isEnabled() && !accessibleNameOf(button).isEmpty())
                    buttons.insert(button);
            return buttons;
        };
        for (steady = usable(); !reached.contains(QApplication::focusWidget()); steady &= usable()) {
            QWidget *widget = QApplication::focusWidget();
            QVERIFY2(!accessibleNameOf(widget).isEmpty(), widget->metaObject()->className());
            reached.insert(widget);
            app.key(Qt::Key_Tab);
        }
        for (QAbstractButton *button : std::as_const(steady))
            QVERIFY2(reached.contains(button), qPrintable(accessibleNameOf(button)));

        app.key(Qt::Key_W, Qt::ControlModifier);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        QCOMPARE(app.tabs(), QStringList{"NoGo 1×5"});
    }

    void noTextIsClippedOnASmallLaptop()
    {
        QStringList faults;
        for (const char *language : {"en", "zh_CN", "ja"}) {
            ui::applyLanguage(language);
            Driver app;
            openByKeys(app);
            for (const QSize size : {QSize(1280, 720), QSize(1024, 640)}) {
                app.window().resize(size);
                QTest::qWait(30);
                QCoreApplication::sendPostedEvents();
                const QSize got = app.window().size();
                const QString where = QString("%1 at %2x%3: ").arg(language).arg(got.width()).arg(got.height());
                if (got != size)
                    faults.append(where + "too large");
                // An answer that has just come has not been laid out yet.
                if (!QTest::qWaitFor([&] { return clippedTexts(app.window()).isEmpty(); }, 1000))
                    for (const QString &text : clippedTexts(app.window()))
                        faults.append(where + text.left(30));
            }
        }
        QVERIFY2(faults.isEmpty(), qPrintable(faults.join("; ")));
    }

    void allTextHasContrastInBothThemes()
    {
        for (const ui::Theme theme : {ui::Theme::Light, ui::Theme::Dark}) {
            ui::applyTheme(theme);
            Driver app;
            openByKeys(app);
            QCOMPARE(faintTexts(app.window()).join("; "), "");
        }
    }
};

const liberty::test::Suite<EveryPageTest> everyPageSuite("every_page_test");

#include "EveryPageTest.moc"
