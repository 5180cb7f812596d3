#pragma once

#include <QObject>

class QAction;

namespace liberty::ui {

class DocumentPage;
class Documents;
class MessageBar;

/// Save and Save as. A failure gives a message, and leaves the old file whole.
class Saver : public QObject {
    Q_OBJECT
public:
    Saver(QWidget &window, Documents &documents, MessageBar &messages);

    QList<QAction *> fileActions() const { return {m_save, m_saveAs}; }
    void refresh();

private:
    void save();
    void askForFile();
    /// Asks first if the file holds something that the document does not.
    void saveTo(DocumentPage &page, const QString &path);
    void write(DocumentPage &page, const QString &path);

    QWidget &m_window;
    Documents &m_documents;
    MessageBar &m_messages;
    QAction *m_save;
    QAction *m_saveAs;
};

} // namespace liberty::ui
