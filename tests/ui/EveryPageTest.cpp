#include "tests/ui/Driver.h"

#include "ui/common/Theme.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>

using namespace liberty;
using test::Driver;

namespace {

QString nameOf(QWidget *widget)
{
    return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
}

} // namespace

/// What holds for each page of each workspace.
class EveryPageTest : public QObject {
    Q_OBJECT
    QTemporaryDir m_settings;
    std::optional<Driver> m_app;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<int>("workspace");
        QTest::addColumn<int>("page");
        QTest::addColumn<QString>("title");
        const QList<QStringList> pages{{"NoGo"},
                                       {"Count and play", "Gallery of eyes", "Quiz"},
                                       {"Constructions", "Tiny boards", "Legal positions"},
                                       {"Census", "Criteria", "Walls", "Atlas"},
                                       {"Lessons"}};
        for (int workspace = 0; workspace < pages.size(); ++workspace)
            for (int page = 0; page < pages[workspace].size(); ++page)
                QTest::newRow(qPrintable(pages[workspace][page])) << workspace << page << pages[workspace][page];
    }

    void initTestCase()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, m_settings.path());
        ui::applyTheme(ui::Theme::Light);
        m_app.emplace();
    }

    void cleanupTestCase() { m_app.reset(); }

    void init()
    {
        QFETCH_GLOBAL(int, workspace);
        QFETCH_GLOBAL(int, page);
        m_app->key(static_cast<Qt::Key>(Qt::Key_1 + workspace), Qt::AltModifier);
        m_app->key(static_cast<Qt::Key>(Qt::Key_1 + page), Qt::ControlModifier);
        QCoreApplication::processEvents();
    }

    void keysAloneOpenIt()
    {
        QFETCH_GLOBAL(QString, title);
        QVERIFY(std::ranges::any_of(m_app->window().findChildren<QTabBar *>(), [&](const QTabBar *bar) {
            return bar->isVisible() && bar->tabText(bar->currentIndex()) == title;
        }));
        QVERIFY(m_app->workspace().isAncestorOf(QApplication::focusWidget()));
    }

    void itFitsAnOldProjector()
    {
        const QSize least = m_app->window().minimumSizeHint();
        QVERIFY2(least.width() <= 1024 && least.height() <= 700,
                 qPrintable(QString("%1x%2").arg(least.width()).arg(least.height())));
    }

    void tabReachesEveryControlAndEachHasAName()
    {
        QSet<QWidget *> reached;
        for (int press = 0; press < 80; ++press) {
            reached.insert(QApplication::focusWidget());
            m_app->key(Qt::Key_Tab);
        }
        for (QWidget *widget : std::as_const(reached))
            QVERIFY2(!nameOf(widget).isEmpty(), widget->metaObject()->className());
        for (QAbstractButton *button : m_app->workspace().findChildren<QAbstractButton *>())
            if (button->isVisible() && button->isEnabled() && !nameOf(button).isEmpty())
                QVERIFY2(reached.contains(button), qPrintable(nameOf(button)));
    }

    void noKeyHasTwoMeanings()
    {
        QStringList clashes;
        QHash<QKeySequence, const QAction *> owners;
        for (const QAction *action : m_app->window().actions())
            for (const QKeySequence &key : action->isEnabled() ? action->shortcuts() : QList<QKeySequence>())
                owners[key] = action;
        for (const QWidget *widget : m_app->window().findChildren<QWidget *>())
            for (const QAction *action : widget->isVisible() ? widget->actions() : QList<QAction *>())
                for (const QKeySequence &key : action->shortcuts())
                    if (const QAction *other = std::exchange(owners[key], action);
                        other && other != action && action->shortcutContext() == Qt::WindowShortcut)
                        clashes.append(action->text() + " / " + other->text());
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join("; ")));
    }
};

QTEST_MAIN(EveryPageTest)
#include "EveryPageTest.moc"
