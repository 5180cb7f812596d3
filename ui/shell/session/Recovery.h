#pragma once

#include "ui/documents/DocumentManager.h"
#include "ui/shell/files/Writer.h"
#include "ui/shell/session/Shelf.h"

#include <QLockFile>
#include <QSet>
#include <QTimer>

namespace liberty::ui {

class MessageBar;

/// Keeps every document on disk as it changes, and brings them all back at the next start, after a kill or not.
/// Each running window has a locked folder of its own, and a new one takes over the folders that are no longer locked.
class Recovery : public QObject {
    Q_OBJECT

public:
    /// Restores the last work. `home` is for all of the user's windows.
    Recovery(DocumentManager &documents, Writer &writer, MessageBar &messages, const QDir &home);
    ~Recovery() override;

    const Shelf &shelf() const { return m_shelf; }
    /// Writes what has changed and waits for that. Asks before unsaved work is lost, and is false if it must not be.
    bool mayQuit();

private:
    void takeOverFolders();
    void restore(const QFileInfo &file);
    QString pathFor(const QString &id, const Snapshot &work) const { return m_own.filePath(id + '.' + work.suffix()); }
    void follow(AnyDocument *document);
    void noteChange(AnyDocument *document);
    void writeChanges();
    void shelve(const Snapshot &work, const QString &recoveryFile = {});
    bool mayDiscard(const QString &title, const QString &problem) const;

    DocumentManager &m_documents;
    Writer &m_writer;
    MessageBar &m_messages;
    QDir m_folders;
    QDir m_own;
    QLockFile m_lock;
    Shelf m_shelf;
    QSet<AnyDocument *> m_changed;
    QHash<QString, QString> m_failures; ///< Of the latest write, by document.
    int m_writes = 0;                   ///< In progress.
    QTimer m_timer;
};

} // namespace liberty::ui
