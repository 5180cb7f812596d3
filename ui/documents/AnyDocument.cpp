#include "ui/documents/AnyDocument.h"

#include <QFileInfo>

namespace liberty::ui {

AnyDocument::AnyDocument(const Snapshot &snapshot, QString id, QObject *parent)
    : QObject(parent), m_origin(snapshot.origin), m_id(std::move(id))
{
    if (snapshot.isModified)
        m_undoStack.resetClean();
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &AnyDocument::snapshotChanged);
    connect(&m_undoStack, &QUndoStack::indexChanged, this, [this] {
        ++m_revision;
        emit snapshotChanged();
    });
}

AnyDocument::~AnyDocument()
{
    m_undoStack.disconnect(this); // It clears itself as it goes.
}

Snapshot AnyDocument::snapshot() const
{
    Snapshot now = content();
    now.origin = m_origin;
    now.isModified = isModified();
    return now;
}

void AnyDocument::markSaved(const QString &path, std::uint64_t revision)
{
    m_origin = {path, QFileInfo(path).lastModified(), false, m_origin.games};
    if (revision == m_revision)
        m_undoStack.setClean();
    else
        m_undoStack.resetClean();
    emit snapshotChanged();
}

} // namespace liberty::ui
