#include "ui/shell/files/RecentFiles.h"

#include "ui/common/Settings.h"

#include <QFileInfo>

namespace liberty::ui {
namespace {

constexpr const char *recentKey = "files/recent";
constexpr int mostRecentFiles = 10;

} // namespace

QStringList recentFiles()
{
    QStringList paths = Settings().value(recentKey).toStringList().mid(0, mostRecentFiles);
    paths.removeIf([](const QString &path) { return !QFileInfo(path).isAbsolute(); });
    return paths;
}

QString recentFolder()
{
    const QStringList paths = recentFiles();
    return paths.isEmpty() ? QString() : QFileInfo(paths.front()).path();
}

void rememberFile(const QString &path)
{
    QStringList paths = QStringList(QFileInfo(path).absoluteFilePath()) + recentFiles();
    paths.removeDuplicates();
    Settings().setValue(recentKey, paths.mid(0, mostRecentFiles));
}

void forgetRecentFiles()
{
    Settings().remove(recentKey);
}

} // namespace liberty::ui
