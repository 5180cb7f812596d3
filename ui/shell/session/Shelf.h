#pragma once

#include "ui/documents/Snapshot.h"

#include <QCoreApplication>
#include <QDir>

class QMenu;

namespace liberty::ui {

class Opener;

/// The folder of unsaved work whose tab was closed. It takes the place of a question before each closing.
class Shelf {
    Q_DECLARE_TR_FUNCTIONS(Shelf)

public:
    /// Removes the oldest files of a full shelf.
    explicit Shelf(QString folder);

    /// On any thread. Throws InputError.
    void keep(const Snapshot &work) const;
    void takeDamaged(const QString &path) const;
    void fill(QMenu &menu, Opener &opener) const;

private:
    QString newPath(const QString &name, const QString &suffix) const;
    QFileInfoList newestFirst() const;

    QString m_folder;
};

} // namespace liberty::ui
