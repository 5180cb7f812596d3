#include "ui/shell/session/Shelf.h"

#include "core/record/OutputFile.h"
#include "ui/common/Text.h"
#include "ui/shell/files/Opener.h"
#include "ui/shell/session/RecoveryFile.h"

#include <QMenu>

namespace liberty::ui {
namespace {

constexpr int mostShelved = 200;
constexpr int mostInMenu = 15;

QString nameForUnsaved(const Snapshot &work)
{
    if (work.sheet())
        return toQString(keywordOf(work.sheet()->kind));
    const Board &board = work.game()->record.board();
    return QString("%1 %2x%3").arg(toQString(work.game()->rules->keyword())).arg(board.rows()).arg(board.columns());
}

} // namespace

Shelf::Shelf(QString folder) : m_folder(std::move(folder))
{
    for (const QFileInfo &old : newestFirst().mid(mostShelved))
        QFile::remove(old.filePath());
}

void Shelf::takeDamaged(const QString &path) const
{
    QDir().mkpath(m_folder);
    QFile::rename(path, newPath(tr("damaged"), QFileInfo(path).suffix()));
}

void Shelf::keep(const Snapshot &work) const
{
    const QString name =
        work.origin.path.isEmpty() ? nameForUnsaved(work) : QFileInfo(work.origin.path).completeBaseName();
    makeFolder(m_folder);
    record::writeFile(newPath(name, work.suffix()).toStdString(), work.toText());
}

QString Shelf::newPath(const QString &name, const QString &suffix) const
{
    constexpr int longestName = 60;
    const QString stem =
        QDir(m_folder).filePath(QDateTime::currentDateTime().toString("yyyy-MM-dd HH.mm.ss ") + name.left(longestName));
    QString path = stem + '.' + suffix;
    for (int copy = 2; QFile::exists(path); ++copy)
        path = stem + QString("_%1.").arg(copy) + suffix;
    return path;
}

QFileInfoList Shelf::newestFirst() const
{
    return QDir(m_folder).entryInfoList(Snapshot::patterns(), QDir::Files, QDir::Name | QDir::Reversed);
}

void Shelf::fill(QMenu &menu, Opener &opener) const
{
    const QFileInfoList files = newestFirst();
    menu.clear();
    for (const QFileInfo &file : files.mid(0, mostInMenu))
        menu.addAction(file.completeBaseName().replace('&', "&&"), &opener,
                       [&opener, path = file.filePath()] { opener.open(path, Opener::As::Copy); });
    if (files.isEmpty())
        menu.addAction(tr("Work that is closed before it is saved is kept here"))->setEnabled(false);
    if (files.size() > mostInMenu)
        menu.addAction(tr("&Older…"), &opener, [this, &opener] { opener.askForFile(m_folder, Opener::As::Copy); });
}

} // namespace liberty::ui
