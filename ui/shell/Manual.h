#pragma once

#include <QList>
#include <QString>

/// The pages of docs/, which are built into the program.
namespace liberty::ui::manual {

struct Page {
    QString file; ///< "nogo.md"
    QString title;
    QString markdown;
};

/// The index, and then the pages in the order that it links to them.
const QList<Page> &pages();

/// What follows the # in a link to that heading.
QString anchorOf(const QString &heading);

} // namespace liberty::ui::manual
