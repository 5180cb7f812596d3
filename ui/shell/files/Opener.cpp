#include "ui/shell/files/Opener.h"

#include "ui/board/BoardView.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/shell/Tabs.h"
#include "ui/shell/files/MessageBar.h"
#include "ui/shell/files/RecentFiles.h"
#include "ui/shell/files/Writer.h"

#include <QClipboard>
#include <QDropEvent>
#include <QFileDialog>
#include <QGuiApplication>
#include <QInputDialog>
#include <QMenu>
#include <QMimeData>

namespace liberty::ui {
namespace {

/// Up to this size, reading is over before a message about it could be read.
constexpr qint64 mostBytesAtOnce = 256 << 10;

qint64 bytesToRead(const QFileInfo &file)
{
    return file.isFile() ? file.size() : mostBytesAtOnce + 1;
}

} // namespace

Opener::Opener(Tabs &tabs, Session &session, DocumentManager &documents, MessageBar &messages)
    : m_window(*tabs.window()),
      m_tabs(tabs),
      m_documents(documents),
      m_messages(messages),
      m_open(makeAction(&m_window, tr("&Open…"), Qt::CTRL | Qt::Key_O,
                        [this] { askForFile(recentFolder(), As::Itself); })),
      m_paste(makeAction(&m_window, tr("&Paste a position or a game"), Qt::CTRL | Qt::Key_V,
                         [this] {
                             if (const QMimeData *data = QGuiApplication::clipboard()->mimeData())
                                 take(*data);
                         })),
      m_nextGame(
          makeAction(&m_window, tr("Next &game in this file"), Qt::CTRL | Qt::Key_J, [this] { openNextGame(); })),
      m_stop(new QAction(tr("Stop"), this)),
      m_recent(new QMenu(tr("Open &recent"), &m_window)),
      m_encodings(new QMenu(tr("Reopen &with an encoding"), &m_window)),
      m_reading(session, std::bind_front(&Opener::deliver, this))
{
    m_recent->setObjectName("recent");
    m_recent->setToolTipsVisible(true);
    fillEncodingMenu();
    connect(m_recent, &QMenu::aboutToShow, this, &Opener::fillRecentMenu);
    connect(m_stop, &QAction::triggered, &m_reading, &AnyJob::cancel);
    connect(&m_reading, &AnyJob::failed, this, &Opener::refuse);
    m_window.setAcceptDrops(true);
    m_window.installEventFilter(this);
}

QList<QAction *> Opener::fileActions() const
{
    return {m_open, m_recent->menuAction(), m_encodings->menuAction(), m_nextGame};
}

void Opener::refresh()
{
    const Origin origin = m_tabs.document() ? m_tabs.document()->origin() : Origin();
    m_encodings->menuAction()->setVisible(!origin.path.isEmpty() && m_tabs.page()->document());
    m_nextGame->setVisible(origin.games->count > 1);
    if (!origin.isGarbled)
        m_messages.withdraw(m_encodings->menuAction());
    if (!m_nextGame->isVisible())
        m_messages.withdraw(m_nextGame);
}

void Opener::fillRecentMenu()
{
    m_recent->clear();
    for (const QString &path : recentFiles())
        m_recent->addAction(QFileInfo(path).fileName().replace('&', "&&"), this, [this, path] { open(path); })
            ->setToolTip(toolTipText(path));
    m_recent->addSeparator();
    m_recent->addAction(tr("&Clear this list"), forgetRecentFiles)->setEnabled(!recentFiles().isEmpty());
}

void Opener::fillEncodingMenu()
{
    m_encodings->setObjectName("encodings");
    for (const auto &[script, name] : {std::pair(tr("Unicode"), "UTF-8"),
                                       {tr("Simplified Chinese"), "GB18030"},
                                       {tr("Traditional Chinese"), "Big5"},
                                       {tr("Japanese"), "Shift_JIS"},
                                       {tr("Korean"), "EUC-KR"},
                                       {tr("Western European"), "Windows-1252"},
                                       {tr("Cyrillic"), "Windows-1251"}})
        m_encodings->addAction(QString("%1 (%2)").arg(script, name), this, [this, name = name] { reopen(name); });
    m_encodings->addAction(tr("&Another…"), this, [this] {
        const QString name =
            QInputDialog::getText(&m_window, m_encodings->menuAction()->iconText(), tr("The name of the encoding:"));
        if (!name.trimmed().isEmpty())
            reopen(name.trimmed());
    });
}

void Opener::askForFile(const QString &folder, As as)
{
    QStringList filters{tr("SGF files, diagrams, boards and worksheets (*.sgf *.txt *.calc)")};
    for (const PageKind &kind : pageKinds())
        if (kind.fileFilter)
            filters += kind.fileFilter();
    filters += tr("All files (*)");
    auto *dialog = new QFileDialog(&m_window, tr("Open a game or a position"), folder, filters.join(";;"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, [this, as](const QString &path) { open(path, as); });
    dialog->open();
}

void Opener::open(const QString &path, As as)
{
    m_isPasting = false;
    const QFileInfo info(path);
    if (as == As::Itself && info.isFile()) // Here, since the origin of a text file has no path.
        rememberFile(path);
    if (const PageKind *study = studyFor(path)) {
        m_reading.cancel();
        m_messages.hide();
        m_tabs.showTab(study->id);
        return m_tabs.page()->openFile(path);
    }
    load(bytesToRead(info), [path, as](const Budget &budget) {
        Snapshot read = Snapshot::readFile(path, {}, budget);
        if (as == As::Copy)
            read.origin = {.games = read.origin.games};
        return read;
    });
}

void Opener::reopen(const QString &encoding)
{
    m_isPasting = false;
    const QString path = m_tabs.document()->origin().path;
    load(
        bytesToRead(QFileInfo(path)),
        [path, encoding](const Budget &budget) { return Snapshot::readFile(path, encoding, budget); },
        m_tabs.document());
}

void Opener::openNextGame()
{
    const Snapshot now = m_tabs.document()->snapshot();
    if (now.isModified)
        return m_messages.tell(tr("Save this game before going on to the next."));
    m_isPasting = false;
    const record::Collection &games = *now.origin.games;
    load(
        std::ssize(games.before) + std::ssize(games.after) + static_cast<qint64>(now.game()->record.size()),
        [now, index = (games.index + 1) % games.count](const Budget &budget) {
            Snapshot next = Snapshot::readSgf(now.toText(), index, budget);
            next.origin = {now.origin.path, now.origin.fileTime, now.origin.isGarbled, next.origin.games};
            return next;
        },
        m_tabs.document());
}

bool Opener::eventFilter(QObject *, QEvent *event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop)
        return false;
    auto *drop = static_cast<QDropEvent *>(event);
    if (!drop->mimeData()->hasUrls() && !drop->mimeData()->hasText())
        return false;
    drop->setDropAction(Qt::CopyAction); // A file manager would delete what was moved.
    drop->accept();
    if (event->type() == QEvent::Drop)
        take(*drop->mimeData());
    return true;
}

void Opener::take(const QMimeData &data)
{
    if (const QList<QUrl> urls = data.urls(); !urls.isEmpty() && urls.front().isLocalFile())
        return open(urls.front().toLocalFile());
    m_isPasting = true;
    const QString text = data.text();
    load(text.size(), [text](const Budget &budget) { return Snapshot::readText(text, budget); });
}

void Opener::load(qint64 bytes, Read read, AnyDocument *outdated)
{
    m_reading.cancel();
    m_outdated = outdated;
    if (bytes > mostBytesAtOnce) {
        m_messages.tell(tr("Reading…"), m_stop);
        return m_reading.start([read = std::move(read)](const Work &work, const auto &) { return read(work.budget); });
    }
    if (const std::optional<QString> failure = failureOf([&] { deliver(read({})); }))
        refuse(*failure);
}

void Opener::deliver(const Snapshot &read)
{
    if (const std::optional<QString> failure = failureOf([&] { show(read); }))
        refuse(*failure);
}

void Opener::show(Snapshot read)
{
    giveRules(read, m_isPasting ? m_tabs.page()->document() : nullptr);
    m_messages.hide();
    const Origin &origin = read.origin;
    if (!origin.path.isEmpty())
        rememberFile(origin.path);
    // Two tabs of one file would save over each other.
    for (const AnyDocument *open : m_documents.documents())
        if (const Origin &other = open->origin(); !m_outdated && !origin.path.isEmpty() && other.path == origin.path &&
                                                  other.fileTime == origin.fileTime &&
                                                  other.games->index == origin.games->index)
            return m_tabs.showTab(open->id());
    m_documents.open(read);
    if (AnyDocument *outdated = std::exchange(m_outdated, nullptr); outdated && !outdated->isModified())
        m_documents.close(*outdated);

    if (!read.game())
        return;
    const record::GameFile &file = *read.game();
    QStringList news;
    QAction *offer = nullptr;
    for (const Message &notice : file.notices)
        news.append(translated(notice));
    if (file.decodingFault) {
        news.append(tr("%1 The moves are all there.").arg(translated(*file.decodingFault)));
        offer = origin.path.isEmpty() ? nullptr : m_encodings->menuAction();
    } else if (origin.games->count > 1) {
        news.append(tr("This is game %1 of %2 in the file. Saving keeps them all.")
                        .arg(origin.games->index + 1)
                        .arg(origin.games->count));
        offer = m_nextGame;
    }
    if (!news.isEmpty())
        m_messages.tell(news.join(' '), offer);
}

void Opener::refuse(const QString &reason)
{
    if (!m_isPasting)
        return m_messages.tell(tr("Nothing was opened. %1").arg(reason));
    const QString text = tr("Nothing was pasted. %1").arg(reason);
    if (BoardView *view = m_tabs.page()->parts().board; view && view->isVisible()) {
        m_messages.hide();
        view->setNotice(Notice{text});
    } else {
        m_messages.tell(text);
    }
}

} // namespace liberty::ui
