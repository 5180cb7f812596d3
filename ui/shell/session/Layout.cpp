#include "ui/shell/session/Layout.h"

#include "ui/board/OverlayBar.h"
#include "ui/common/Settings.h"
#include "ui/common/Workspace.h"

#include <QAction>
#include <QEvent>
#include <QSplitter>
#include <QTabBar>
#include <QTimer>

namespace liberty::ui {
namespace {

constexpr const char *geometryKey = "window/geometry";

/// "window/NoGoWorkspace/splitter": a page has at most one of each kind.
QString keyFor(const QWidget *widget, const QString &kind)
{
    while (widget->parentWidget() && !qobject_cast<const Workspace *>(widget))
        widget = widget->parentWidget();
    return QString("window/%1/%2").arg(QString(widget->metaObject()->className()).section(':', -1), kind);
}

class GeometryKeeper : public QObject {
public:
    explicit GeometryKeeper(QWidget &window) : QObject(&window), m_window(window)
    {
        const Qt::WindowStates defaultState = window.windowState();
        window.setWindowState(Qt::WindowNoState);
        if (!window.restoreGeometry(Settings().value(geometryKey).toByteArray()) || window.isFullScreen())
            window.setWindowState(defaultState);
        m_timer.setSingleShot(true);
        m_timer.setInterval(300);
        connect(&m_timer, &QTimer::timeout, this, &GeometryKeeper::store);
        window.installEventFilter(this);
    }

protected:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::Move || event->type() == QEvent::Resize)
            m_timer.start();
        else if (event->type() == QEvent::Close)
            store();
        return false;
    }

private:
    void store()
    {
        if (m_window.isVisible() && !m_window.isFullScreen()) // The projector is for one lecture.
            Settings().setValue(geometryKey, m_window.saveGeometry());
    }

    QWidget &m_window;
    QTimer m_timer;
};

void keepSplitter(QSplitter *splitter)
{
    constexpr int widest = 100'000;
    const QString key = keyFor(splitter, splitter->orientation() == Qt::Horizontal ? "columns" : "rows");
    QList<int> sizes;
    for (const QString &size : Settings().value(key).toStringList())
        sizes.append(size.toInt());
    if (sizes.size() == splitter->count() &&
        std::ranges::all_of(sizes, [](int size) { return size > 0 && size < widest; })) {
        // Before a splitter is first shown, it multiplies each size by its stretch factor.
        for (int index = 0; index < splitter->count(); ++index)
            splitter->setStretchFactor(index, 1);
        splitter->setSizes(sizes);
    }
    auto *pause = new QTimer(splitter);
    pause->setSingleShot(true);
    pause->setInterval(100);
    QObject::connect(splitter, &QSplitter::splitterMoved, pause, qOverload<>(&QTimer::start));
    pause->callOnTimeout(splitter, [splitter, key] {
        QStringList moved;
        for (const int size : splitter->sizes())
            moved.append(QString::number(size));
        Settings().setValue(key, moved);
    });
}

void keepToggle(QAction *toggle, const QString &key)
{
    if (const QString stored = Settings().value(key).toString();
        toggle->isEnabled() && (stored == "true" || stored == "false"))
        toggle->setChecked(stored == "true");
    QObject::connect(toggle, &QAction::triggered, toggle, [key](bool isOn) { Settings().setValue(key, isOn); });
}

} // namespace

void keepLayout(QWidget &window)
{
    new GeometryKeeper(window);
    for (QSplitter *splitter : window.findChildren<QSplitter *>())
        keepSplitter(splitter);
    for (const OverlayBar *bar : window.findChildren<OverlayBar *>())
        for (QAction *toggle : bar->toggles())
            keepToggle(toggle, keyFor(bar, toggle->objectName()));
}

void keepTabs(QWidget &window)
{
    for (QTabBar *tabs : window.findChildren<QTabBar *>()) {
        const QString key = keyFor(tabs, "tab");
        if (const int index = Settings().value(key).toInt();
            index > 0 && index < tabs->count() && tabs->isTabVisible(index))
            tabs->setCurrentIndex(index);
        // Queued, so that tabs which go with the window do not count.
        QObject::connect(
            tabs, &QTabBar::currentChanged, tabs, [tabs, key] { Settings().setValue(key, tabs->currentIndex()); },
            Qt::QueuedConnection);
    }
}

} // namespace liberty::ui
