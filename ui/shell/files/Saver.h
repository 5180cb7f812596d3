#pragma once

#include "ui/shell/files/Writer.h"

class QAction;

namespace liberty::ui {

class AnyDocument;
class Tabs;
class MessageBar;

/// Save and Save as, in the background. A failure gives a message, and leaves the old file whole.
class Saver : public QObject {
    Q_OBJECT
public:
    Saver(Tabs &tabs, Writer &writer, MessageBar &messages);

    QList<QAction *> fileActions() const { return {m_save, m_saveAs}; }
    void refresh();

private:
    void save();
    void askForFile();
    /// Asks first if the file holds something that the document does not.
    void saveTo(AnyDocument &document, const QString &path);
    void write(AnyDocument &document, const QString &path);

    QWidget &m_window;
    Tabs &m_tabs;
    Writer &m_writer;
    MessageBar &m_messages;
    QAction *m_save;
    QAction *m_saveAs;
    int m_writes = 0; ///< In progress.
};

} // namespace liberty::ui
