#include "ui/shell/session/Recovery.h"

#include "ui/shell/files/MessageBar.h"
#include "ui/shell/session/RecoveryFile.h"

#include <QElapsedTimer>
#include <QMessageBox>
#include <QUuid>

#include <QRegularExpression>
#include <list>

namespace liberty::ui {

namespace {

constexpr qint64 shortestDelayMs = 300;

QString lockPathOf(const QString &folder)
{
    return folder + ".lock";
}

/// The system's lock on the file decides, not its age or the process number in it, which may have been reused.
bool acquire(QLockFile &lock)
{
    lock.setStaleLockTime(0);
    return lock.tryLock(0) || (lock.removeStaleLockFile() && lock.tryLock(0));
}

} // namespace

Recovery::Recovery(DocumentManager &documents, Writer &writer, MessageBar &messages, const QDir &home)
    : m_documents(documents),
      m_writer(writer),
      m_messages(messages),
      m_folders(home.filePath("recovery")),
      m_own(m_folders.filePath(QUuid::createUuid().toString(QUuid::Id128))),
      m_lock(lockPathOf(m_own.path())),
      m_shelf(home.filePath("unsaved"))
{
    m_timer.setSingleShot(true);
    m_timer.setInterval(shortestDelayMs);
    connect(&m_timer, &QTimer::timeout, this, &Recovery::writeChanges);
    connect(&documents, &DocumentManager::opened, this, &Recovery::follow);
    connect(&documents, &DocumentManager::closed, this, [this](AnyDocument *document) {
        m_changed.remove(document);
        const Snapshot work = document->snapshot();
        shelve(work, pathFor(document->id(), work));
    });
    // The lock comes before the folder, so that no other window ever finds this one unlocked.
    if (m_folders.mkpath(".") && acquire(m_lock))
        m_own.mkpath(".");
    takeOverFolders();
}

Recovery::~Recovery()
{
    writeChanges();
    m_writer.finish();
    m_folders.rmdir(m_own.dirName()); // If it is empty.
}

void Recovery::takeOverFolders()
{
    std::list<QLockFile> locks;
    for (const QFileInfo &entry : m_folders.entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)) {
        if (entry.fileName() == m_own.dirName() || !acquire(locks.emplace_back(lockPathOf(entry.filePath()))))
            continue;
        QDir folder(entry.filePath());
        for (const QFileInfo &file : folder.entryInfoList(Snapshot::patterns(), QDir::Files, QDir::Name))
            restore(file);
        for (const QString &halfWritten :
             folder.entryList(Snapshot::patterns().replaceInStrings(QRegularExpression("$"), ".*"), QDir::Files))
            folder.remove(halfWritten);
        m_folders.rmdir(folder.dirName());
    }
}

void Recovery::restore(const QFileInfo &file)
{
    std::optional<Snapshot> work;
    if (const std::optional<QString> failure = failureOf([&] { work = readRecoveryFile(file.filePath()); })) {
        m_shelf.takeDamaged(file.filePath());
        return m_messages.tell(
            tr("Some of the last work could not be restored, and its file was set aside. %1").arg(*failure));
    }
    // A document with nothing unsaved follows its file, if that has changed in the meantime.
    if (const QFileInfo own(work->origin.path);
        !work->isModified && own.isFile() && own.lastModified() != work->origin.fileTime)
        failureOf([&] {
            if (Snapshot newer = Snapshot::readFile(own.filePath());
                newer.suffix() == work->suffix() && (newer.sheet() || newer.game()->rules))
                work = std::move(newer);
        });
    // The first release named these files after its pages.
    const QString id = file.fileName().front().isDigit() ? file.completeBaseName() : DocumentManager::newId();
    QFile::rename(file.filePath(), pathFor(id, *work));
    m_documents.open(std::move(*work), id);
}

void Recovery::follow(AnyDocument *document)
{
    connect(document, &AnyDocument::snapshotChanged, this, [this, document] { noteChange(document); });
    connect(document, &AnyDocument::aboutToStartOver, this, [this, document] { shelve(document->snapshot()); });
    noteChange(document);
}

void Recovery::noteChange(AnyDocument *document)
{
    m_changed.insert(document);
    if (!m_timer.isActive() && m_writes == 0)
        m_timer.start();
}

void Recovery::writeChanges()
{
    QElapsedTimer clock;
    clock.start();
    for (const AnyDocument *document : std::exchange(m_changed, {})) {
        ++m_writes;
        const Snapshot work = document->snapshot();
        m_writer.write(
            std::bind_front(writeRecoveryFile, pathFor(document->id(), work), work),
            [this, clock, id = document->id()](const std::optional<QString> &failure) {
                if (failure && m_failures.isEmpty())
                    m_messages.tell(
                        tr("Your work cannot be kept for the next start, so save it yourself. %1").arg(*failure));
                if (failure)
                    m_failures[id] = *failure;
                else
                    m_failures.remove(id);
                // A huge record is written less often, so that it never takes more than a fifth of a core.
                m_timer.setInterval(static_cast<int>(std::max(shortestDelayMs, 4 * clock.elapsed())));
                if (--m_writes == 0 && !m_changed.isEmpty())
                    m_timer.start();
            });
    }
}

void Recovery::shelve(const Snapshot &work, const QString &recoveryFile)
{
    const auto task = [shelf = m_shelf, work, recoveryFile] {
        if (work.isUnsaved())
            shelf.keep(work);
        if (!recoveryFile.isEmpty())
            QFile::remove(recoveryFile);
    };
    m_writer.write(task, [this, work, recoveryFile](const std::optional<QString> &failure) {
        if (!failure) {
            if (work.isUnsaved())
                m_messages.mention(tr("That work was not saved. It is kept under File, Unsaved work."));
            return;
        }
        if (!mayDiscard(tr("Close without saving?"),
                        tr("That work is not saved, and it cannot be kept. %1").arg(*failure)))
            m_documents.open(work);
        if (!recoveryFile.isEmpty())
            QFile::remove(recoveryFile);
    });
}

bool Recovery::mayQuit()
{
    m_writer.finish();
    for (AnyDocument *document : m_documents.documents())
        if (m_failures.contains(document->id()))
            m_changed.insert(document);
    writeChanges();
    m_writer.finish();
    for (const AnyDocument *document : m_documents.documents())
        if (m_failures.contains(document->id()) && document->snapshot().isUnsaved())
            return mayDiscard(tr("Quit without saving?"),
                              tr("There is unsaved work, and it cannot be kept for the next start. %1")
                                  .arg(m_failures[document->id()]));
    return true;
}

bool Recovery::mayDiscard(const QString &title, const QString &problem) const
{
    QMessageBox question(QMessageBox::Warning, title, problem, QMessageBox::Discard | QMessageBox::Cancel,
                         m_messages.window());
    question.setTextFormat(Qt::PlainText);
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Discard;
}

} // namespace liberty::ui
