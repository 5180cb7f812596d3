#include "ui/shell/files/Saver.h"

#include "core/record/OutputFile.h"
#include "core/record/Sgf.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/shell/files/Documents.h"
#include "ui/shell/files/MessageBar.h"
#include "ui/shell/files/RecentFiles.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QPushButton>

namespace liberty::ui {

Saver::Saver(QWidget &window, Documents &documents, MessageBar &messages)
    : m_window(window),
      m_documents(documents),
      m_messages(messages),
      m_save(makeAction(&window, tr("&Save"), Qt::CTRL | Qt::Key_S, [this] { save(); })),
      m_saveAs(makeAction(&window, tr("Save &as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, [this] { askForFile(); }))
{
}

void Saver::refresh()
{
    for (QAction *action : fileActions())
        action->setVisible(m_documents.current());
}

void Saver::save()
{
    DocumentPage &page = *m_documents.current();
    if (const QString path = page.link().origin().path; !path.isEmpty())
        saveTo(page, path);
    else
        askForFile();
}

void Saver::askForFile()
{
    DocumentPage *page = m_documents.current();
    if (!page)
        return;
    const QString path = page->link().origin().path;
    auto *dialog = new QFileDialog(&m_window, tr("Save as SGF"),
                                   path.isEmpty() ? QDir(recentFolder()).filePath(page->documentName() + ".sgf") : path,
                                   tr("SGF files (*.sgf)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("sgf");
    connect(dialog, &QFileDialog::fileSelected, this, [this, page](const QString &chosen) { saveTo(*page, chosen); });
    dialog->open();
}

void Saver::saveTo(DocumentPage &page, const QString &path)
{
    const Origin &origin = page.link().origin();
    const QFileInfo target(path);
    if (!target.exists() || target != QFileInfo(origin.path) ||
        (!origin.isGarbled && target.lastModified() == origin.fileTime))
        return write(page, path);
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
    connect(overwrite, &QAbstractButton::clicked, this, [this, &page, path] { write(page, path); });
    connect(question->addButton(m_saveAs->text(), QMessageBox::AcceptRole), &QAbstractButton::clicked, this,
            &Saver::askForFile, Qt::QueuedConnection);
    question->setDefaultButton(QMessageBox::Cancel);
    question->open();
}

void Saver::write(DocumentPage &page, const QString &path)
{
    const auto refuse = [this](const Error &error) {
        m_messages.tell(tr("Nothing was saved, and any old file is as it was. %1").arg(translated(error.message())),
                        m_saveAs);
    };
    try {
        const auto task = [&] { record::writeFile(path.toStdString(), toSgf(Documents::fileOf(page).value())); };
        if (const std::optional<Interrupted> interrupted = attempt(task))
            return refuse(*interrupted);
    } catch (const InputError &error) {
        return refuse(error);
    }
    page.link().markSaved(QFileInfo(path).absoluteFilePath());
    rememberFile(path);
    m_messages.mention(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
}

} // namespace liberty::ui
