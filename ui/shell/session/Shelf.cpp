#include "ui/shell/session/Shelf.h"

#include "core/record/OutputFile.h"
#include "core/record/Sgf.h"
#include "ui/common/Text.h"
#include "ui/shell/files/FileMenu.h"
#include "ui/shell/files/MessageBar.h"

#include <QMenu>

namespace liberty::ui {
namespace {

constexpr int mostShelved = 200;
constexpr int mostInMenu = 15;

} // namespace

Shelf::Shelf(FileMenu &files, const QDir &folder) : m_files(files), m_folder(folder)
{
    for (DocumentPage *page : files.documents().pages())
        connect(&page->link(), &FileLink::aboutToBeReplaced, this, [this, page] { keep(*page); });
    connect(&files.shelfMenu(), &QMenu::aboutToShow, this, &Shelf::fillMenu);
    files.shelfMenu().menuAction()->setVisible(true);
    for (const QFileInfo &old : newestFirst().mid(mostShelved))
        QFile::remove(old.filePath());
}

bool Shelf::take(const QString &path, const QString &name)
{
    return QFile::rename(path, newPath(name));
}

void Shelf::keep(DocumentPage &page)
{
    const std::optional<record::GameFile> file = page.link().isModified() ? Documents::fileOf(page) : std::nullopt;
    if (!file)
        return;
    const Board &board = file->record.board();
    const QString path = page.link().origin().path;
    const QString name =
        path.isEmpty()
            ? QString("%1 %2x%3").arg(toQString(keywordOf(*file->rules))).arg(board.rows()).arg(board.columns())
            : QFileInfo(path).completeBaseName();
    try {
        record::writeFile(newPath(name).toStdString(), toSgf(*file));
    } catch (const InputError &error) {
        m_files.messages().tell(
            tr("The earlier work was not saved, and only Undo can bring it back. %1").arg(translated(error.message())));
    }
}

QString Shelf::newPath(const QString &name) const
{
    constexpr int longestName = 60;
    m_folder.mkpath(".");
    const QString stem =
        m_folder.filePath(QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss ") + name.left(longestName));
    QString path = stem + ".sgf";
    for (int copy = 2; QFile::exists(path); ++copy)
        path = stem + QString("_%1.sgf").arg(copy);
    return path;
}

QFileInfoList Shelf::newestFirst() const
{
    return QDir(m_folder.path()).entryInfoList({"*.sgf"}, QDir::Files, QDir::Name | QDir::Reversed);
}

void Shelf::fillMenu()
{
    QMenu &menu = m_files.shelfMenu();
    Opener &opener = m_files.opener();
    const QFileInfoList files = newestFirst();
    menu.clear();
    for (const QFileInfo &file : files.mid(0, mostInMenu))
        menu.addAction(file.completeBaseName().replace('&', "&&"), this,
                       [&opener, path = file.filePath()] { opener.open(path, Opener::As::Copy); });
    if (files.isEmpty())
        menu.addAction(tr("Work that is replaced before it is saved is kept here"))->setEnabled(false);
    if (files.size() > mostInMenu)
        menu.addAction(tr("&Older…"), this, [this, &opener] { opener.askForFile(m_folder.path(), Opener::As::Copy); });
}

} // namespace liberty::ui
