#include "ui/shell/MainWindow.h"

#include "ui/common/Widgets.h"
#include "ui/export/ExportActions.h"
#include "ui/shell/HelpDialog.h"
#include "ui/shell/KeyGuard.h"
#include "ui/shell/PreferencesDialog.h"
#include "ui/shell/TabOrder.h"
#include "ui/shell/files/MessageBar.h"
#include "ui/shell/session/Layout.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QStandardPaths>
#include <QTabBar>

namespace liberty::ui {

MainWindow::MainWindow(Session &session)
    : m_session(session),
      m_tabs(makeTabs()),
      m_messages(new MessageBar(this)),
      m_export(new ExportActions(this, session)),
      m_opener(*m_tabs, session, m_documents, *m_messages),
      m_saver(*m_tabs, m_writer, *m_messages)
{
    setWindowIcon(QIcon(":/icons/liberty-lab.svg"));
    new KeyGuard(this);
    new TabOrder(this);
    makeMenus();
    connect(m_export, &ExportActions::exported, m_messages, &MessageBar::mention);
    connect(m_tabs, &Tabs::pageChanged, this, &MainWindow::followPage);
    connect(&m_documents, &DocumentManager::opened, this, [this](const AnyDocument *document) {
        connect(document, &AnyDocument::snapshotChanged, this, &MainWindow::followDocument);
    });

    const QSize comfortable(1440, 900);
    const QSize size = comfortable.boundedTo(screen()->availableSize() * 0.92);
    resize(size);
    if (size != comfortable)
        setWindowState(Qt::WindowMaximized);
}

MainWindow::~MainWindow()
{
    m_recovery.reset();
    delete m_tabs; // The pages go before their documents.
}

Tabs *MainWindow::makeTabs()
{
    auto *tabs = new Tabs(m_session, m_documents);
    setCentralWidget(tabs);
    return tabs;
}

void MainWindow::resume()
{
    keepLayout(*m_tabs);
    m_recovery.emplace(m_documents, m_writer, *m_messages,
                       QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + "/liberty-lab");
    keepTabs(*m_tabs);
    m_shelf->menuAction()->setVisible(true);
    connect(m_shelf, &QMenu::aboutToShow, this, [this] { m_recovery->shelf().fill(*m_shelf, m_opener); });
}

void MainWindow::setVisible(bool isVisible)
{
    if (isVisible && m_tabs->count() == 0)
        m_tabs->showTab(pageKinds().front().id);
    QMainWindow::setVisible(isVisible);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    event->setAccepted(!m_recovery || m_recovery->mayQuit());
}

void MainWindow::makeMenus()
{
    m_menus[Menu::File] = menuBar()->addMenu(tr("&File"));
    m_menus[Menu::Edit] = menuBar()->addMenu(tr("&Edit"));
    m_menus[Menu::View] = menuBar()->addMenu(tr("&View"));
    m_menus[Menu::Go] = menuBar()->addMenu(tr("&Go"));
    makePageMenus();
    QMenu *help = menuBar()->addMenu(tr("&Help"));
    help->addAction(makeAction(this, tr("&Help and keys"), Qt::Key_F1,
                               [this] { (new HelpDialog(m_tabs->page()->help(), *menuBar(), this))->show(); }));
    help->addAction(makeAction(this, tr("&About Liberty Lab"), {}, [this] { showAbout(); }));

    QAction *undo = m_undoGroup.createUndoAction(this, tr("&Undo"));
    QAction *redo = m_undoGroup.createRedoAction(this, tr("&Redo"));
    undo->setShortcut(Qt::CTRL | Qt::Key_Z);
    redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
    for (QAction *action : {undo, redo}) {
        action->setWhatsThis(action->text()); // For the help, since the text will name the latest change.
        addAction(action);
    }
    QAction *fresh = makeAction(this, tr("&New"), {}, [this] {
        std::optional<record::GameFile> blank = m_tabs->page()->blank();
        m_documents.open(blank ? Snapshot(std::move(*blank)) : pageKinds().front().sample());
    });
    fresh->setShortcuts({Qt::CTRL | Qt::Key_N, Qt::CTRL | Qt::Key_T});
    explain(fresh, tr("Opens an empty board in a new tab."));
    fresh->setObjectName("newTab");
    fresh->setIconText("+");
    QToolButton *plus = makeButton(fresh, Qt::ToolButtonTextOnly);
    plus->setAccessibleName(tr("New tab"));
    m_tabs->setCornerWidget(plus, Qt::TopLeftCorner);
    m_shelf = new QMenu(tr("&Unsaved work"), this);
    m_shelf->setObjectName("shelf");
    m_shelf->menuAction()->setVisible(false);
    m_projector = makeAction(this, tr("&Projector"), Qt::Key_F11, [this] { setProjector(m_projector->isChecked()); });
    m_projector->setCheckable(true);

    m_leading[Menu::File] = QList{fresh} + m_opener.fileActions() + QList{m_shelf->menuAction()} +
                            m_saver.fileActions() +
                            QList{makeAction(this, tr("&Close the tab"), Qt::CTRL | Qt::Key_W,
                                             [this] { m_tabs->closeTab(m_tabs->currentIndex()); })};
    QAction *addToLesson =
        makeAction(this, tr("Add this position to a &lesson"), Qt::CTRL | Qt::SHIFT | Qt::Key_A, [this] {
            if (!m_tabs->addPositionToLesson())
                m_messages->mention(tr("Set up a position in another tab first."));
        });
    connect(m_tabs, &Tabs::positionWanted, addToLesson, &QAction::trigger);
    m_leading[Menu::Edit] = {undo, redo, makeSeparator(this), m_opener.pasteAction(), addToLesson};
    m_trailing[Menu::File] = {makeAction(this, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { close(); })};
    m_trailing[Menu::Edit] = {makeAction(this, tr("Pre&ferences…"), Qt::CTRL | Qt::Key_Comma,
                                         [this] { (new PreferencesDialog(m_session, this))->open(); })};
    m_trailing[Menu::View] = {m_projector};
}

/// The Tabs menu lists every page, and the corner of the menu bar has them too, by group.
void MainWindow::makePageMenus()
{
    QMenu *all = menuBar()->addMenu(tr("&Tabs"));
    all->setObjectName("tabsMenu");
    std::vector<std::pair<QString, QList<QAction *>>> groups;
    int key = Qt::Key_1;
    for (const PageKind &kind : pageKinds()) {
        if (!kind.group)
            continue;
        QAction *action = makeAction(this, translatedPageName(kind.name),
                                     key <= Qt::Key_9 ? QKeySequence(Qt::ALT | Qt::Key(key++)) : QKeySequence(),
                                     [this, &kind] { m_tabs->showTab(kind.id); });
        const QString title = translatedPageName(kind.group);
        const auto group = std::ranges::find(groups, title, &decltype(groups)::value_type::first);
        (group == groups.end() ? groups.emplace_back(title, QList<QAction *>()) : *group).second.append(action);
    }
    auto *corner = new QWidget;
    auto *row = new QHBoxLayout(corner);
    row->setContentsMargins(0, 0, 4, 0);
    row->setSpacing(0);
    for (const auto &[title, actions] : groups) {
        all->addActions(actions);
        all->addSeparator();
        QAction *face = actions.front();
        if (actions.size() > 1) {
            auto *menu = new QMenu(title, this);
            menu->addActions(actions);
            face = menu->menuAction();
        }
        QToolButton *button = makeButton(face, Qt::ToolButtonTextOnly);
        if (actions.size() > 1)
            button->setPopupMode(QToolButton::InstantPopup);
        row->addWidget(button);
    }
    menuBar()->setCornerWidget(corner);

    QAction *next = makeAction(this, tr("&Next tab"), {}, [this] { m_tabs->step(1); });
    QAction *previous = makeAction(this, tr("&Previous tab"), {}, [this] { m_tabs->step(-1); });
    next->setShortcuts({Qt::CTRL | Qt::Key_PageDown, Qt::CTRL | Qt::Key_Tab});
    previous->setShortcuts({Qt::CTRL | Qt::Key_PageUp, Qt::CTRL | Qt::SHIFT | Qt::Key_Tab});
    all->addActions({next, previous});
}

void MainWindow::followPage()
{
    Page &page = *m_tabs->page();
    m_export->setPage(&page);
    // A key that the page uses stays with it.
    for (const auto &[action, which, key] :
         {std::tuple(m_opener.openAction(), Menu::File, QKeySequence(Qt::CTRL | Qt::Key_O)),
          {m_opener.pasteAction(), Menu::Edit, Qt::CTRL | Qt::Key_V}})
        action->setShortcut(std::ranges::count(page.actionsFor(which), key, &QAction::shortcut) > 0 ? QKeySequence()
                                                                                                    : key);
    for (const auto &[which, menu] : m_menus) {
        menu->clear();
        menu->addActions(m_leading[which]);
        menu->addSeparator();
        menu->addActions(page.actionsFor(which));
        menu->addSeparator();
        m_export->addTo(*menu, which);
        menu->addActions(m_trailing[which]);
    }
    m_menus[Menu::Go]->setEnabled(!m_menus[Menu::Go]->isEmpty());

    QUndoStack *stack = page.anyDocument() ? &page.anyDocument()->undoStack() : nullptr;
    if (stack)
        m_undoGroup.addStack(stack);
    m_undoGroup.setActiveStack(stack);
    followDocument();
    page.setProjector(m_projector->isChecked());
    page.setFocus();
}

void MainWindow::followDocument()
{
    m_opener.refresh();
    m_saver.refresh();
    const AnyDocument *document = m_tabs->document();
    const QString name = document ? QFileInfo(document->origin().path).fileName() : QString();
    const QString product = tr("Liberty Lab");
    setWindowTitle(name.isEmpty() ? product
                                  : QString("%1%2 — %3").arg(name, document->isModified() ? "*" : "", product));
}

void MainWindow::setProjector(bool isOn)
{
    menuBar()->setVisible(!isOn);
    m_tabs->tabBar()->setVisible(!isOn);
    m_tabs->cornerWidget(Qt::TopLeftCorner)->setVisible(!isOn);
    m_tabs->page()->setProjector(isOn);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isOn));
}

/// Esc gets here only when there is no work for it to stop.
void MainWindow::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Escape)
        m_tabs->page()->setFocus();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::showAbout()
{
    QMessageBox::about(this, tr("About Liberty Lab"),
                       tr("<h3>Liberty Lab %1</h3><p>The mathematics of Go-like games, computed exactly.</p>")
                           .arg(QApplication::applicationVersion()));
}

} // namespace liberty::ui
