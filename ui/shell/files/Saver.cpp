#include "ui/shell/files/Saver.h"

#include "core/record/OutputFile.h"
#include "ui/common/SaveDialog.h"
#include "ui/common/Widgets.h"
#include "ui/shell/Tabs.h"
#include "ui/shell/files/MessageBar.h"
#include "ui/shell/files/RecentFiles.h"

#include <QDir>
#include <QMessageBox>
#include <QPointer>
#include <QPushButton>

namespace liberty::ui {

Saver::Saver(Tabs &tabs, Writer &writer, MessageBar &messages)
    : m_window(*tabs.window()),
      m_tabs(tabs),
      m_writer(writer),
      m_messages(messages),
      m_save(makeAction(&m_window, tr("&Save"), Qt::CTRL | Qt::Key_S, [this] { save(); })),
      m_saveAs(makeAction(&m_window, tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { askForFile(); }))
{
}

void Saver::refresh()
{
    for (QAction *action : fileActions())
        action->setVisible(m_tabs.document());
}

void Saver::save()
{
    AnyDocument &document = *m_tabs.document();
    if (const QString path = document.origin().path; !path.isEmpty())
        saveTo(document, path);
    else
        askForFile();
}

void Saver::askForFile()
{
    AnyDocument *document = m_tabs.document();
    if (!document)
        return;
    const QString path = document->origin().path;
    const Snapshot now = document->snapshot();
    const QString name = m_tabs.page()->title().replace(u'×', 'x') + '.' + now.suffix();
    askWhereToSave(&m_window, now.game() ? tr("Save as SGF") : tr("Save the sheet"),
                   path.isEmpty() ? QDir(recentFolder()).filePath(name) : path,
                   now.game() ? tr("SGF files (*.sgf)") : tr("Worksheets and boards side by side (*.calc)"),
                   [this, open = QPointer(document)](const QString &chosen) {
                       if (open)
                           saveTo(*open, chosen);
                   });
}

void Saver::saveTo(AnyDocument &document, const QString &path)
{
    const Origin &origin = document.origin();
    const QFileInfo target(path);
    if (!target.exists() || target != QFileInfo(origin.path) ||
        (!origin.isGarbled && (m_writes > 0 || target.lastModified() == origin.fileTime)))
        return write(document, path);
    const QString reason =
        origin.isGarbled
            ? tr("Some text in %1 did not decode, and saving over it would destroy that text. You can "
                 "reopen it with an encoding, or save under another name.")
            : tr("%1 has changed on disk since it was opened here. Saving over it would lose those changes.");
    auto *question = new QMessageBox(QMessageBox::Warning, tr("Overwrite the file?"), reason.arg(target.fileName()),
                                     QMessageBox::Cancel, &m_window);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    QAbstractButton *overwrite = question->addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    overwrite->setObjectName("overwrite");
    connect(overwrite, &QAbstractButton::clicked, &document, [this, &document, path] { write(document, path); });
    connect(question->addButton(m_saveAs->text(), QMessageBox::AcceptRole), &QAbstractButton::clicked, this,
            &Saver::askForFile, Qt::QueuedConnection);
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
}

void Saver::write(AnyDocument &document, const QString &path)
{
    ++m_writes;
    m_messages.tell(tr("Saving…"));
    m_writer.write([snapshot = document.snapshot(), path] { record::writeFile(path.toStdString(), snapshot.toText()); },
                   [this, saved = QPointer(&document), revision = document.revision(), path](const auto &failure) {
                       --m_writes;
                       if (failure)
                           return m_messages.tell(
                               tr("Nothing was saved, and any old file is as it was. %1").arg(*failure), m_saveAs);
                       if (saved)
                           saved->markSaved(QFileInfo(path).absoluteFilePath(), revision);
                       rememberFile(path);
                       m_messages.mention(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
                   });
}

} // namespace liberty::ui
