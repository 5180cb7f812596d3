#pragma once

#include "ui/documents/DocumentManager.h"
#include "ui/jobs/Job.h"
#include <QPointer>

class QAction;
class QMenu;
class QMimeData;

namespace liberty::ui {

class Tabs;
class MessageBar;

/// Every way in: Open, the recent files, a drop and a paste. Each makes a new tab.
class Opener : public QObject {
    Q_OBJECT
public:
    /// Whether Save goes back to the file that was opened.
    enum class As { Itself, Copy };

    Opener(Tabs &tabs, Session &session, DocumentManager &documents, MessageBar &messages);

    /// Opens what was read, with any news about it. Throws InputError.
    void show(Snapshot read);
    void open(const QString &path, As as = As::Itself);
    void askForFile(const QString &folder, As as);

    QAction *openAction() const { return m_open; }
    QAction *pasteAction() const { return m_paste; }
    /// Open, the recent files, and what applies to the file on show.
    QList<QAction *> fileActions() const;
    void refresh();

protected:
    bool eventFilter(QObject *receiver, QEvent *event) override;

private:
    using Read = std::function<Snapshot(const Budget &)>;

    void fillRecentMenu();
    void fillEncodingMenu();
    void reopen(const QString &encoding);
    void openNextGame();
    /// A large input is read on a worker.
    /// It takes the place of `outdated`, unless that has changes.
    void load(qint64 bytes, Read read, AnyDocument *outdated = nullptr);
    void take(const QMimeData &data);
    void deliver(const Snapshot &read);
    void refuse(const QString &reason);

    QWidget &m_window;
    Tabs &m_tabs;
    DocumentManager &m_documents;
    MessageBar &m_messages;
    QAction *m_open;
    QAction *m_paste;
    QAction *m_nextGame;
    QAction *m_stop;
    QMenu *m_recent;
    QMenu *m_encodings;
    bool m_isPasting = false;
    QPointer<AnyDocument> m_outdated;
    Job<Snapshot> m_reading;
};

} // namespace liberty::ui
