#pragma once

#include <QDir>
#include <QObject>

namespace liberty::ui {

class DocumentPage;
class FileMenu;

/// Unsaved work that had to give way, to another document or to the work of another window. It takes the place of a
/// question before each New and Open.
class Shelf : public QObject {
    Q_OBJECT
public:
    Shelf(FileMenu &files, const QDir &folder);

    /// Moves a recovery file here, and says whether it could. `name` follows the time in the file's name.
    bool take(const QString &path, const QString &name);

private:
    void keep(DocumentPage &page);
    QString newPath(const QString &name) const;
    QFileInfoList newestFirst() const;
    void fillMenu();

    FileMenu &m_files;
    QDir m_folder;
};

} // namespace liberty::ui
