#pragma once

#include "ui/documents/Snapshot.h"

#include <QUndoStack>

namespace liberty::ui {

/// What the shell saves, recovers and undoes. Every change is a command on the undo stack.
class AnyDocument : public QObject {
    Q_OBJECT

public:
    ~AnyDocument() override;

    const QString &id() const { return m_id; }
    QUndoStack &undoStack() { return m_undoStack; }
    const Origin &origin() const { return m_origin; }
    bool isModified() const { return !m_undoStack.isClean(); }
    Snapshot snapshot() const;
    /// Grows with each change that Save would have to write.
    std::uint64_t revision() const { return m_revision; }
    /// After that revision has been written to `path`.
    void markSaved(const QString &path, std::uint64_t revision);

signals:
    void aboutToStartOver();
    /// Anything in snapshot().
    void snapshotChanged();

protected:
    /// `id` lasts from one start of the program to the next.
    AnyDocument(const Snapshot &snapshot, QString id, QObject *parent);
    /// Without its origin.
    virtual Snapshot content() const = 0;

    Origin m_origin;
    QUndoStack m_undoStack;
    std::uint64_t m_revision = 0;

private:
    QString m_id;
};

} // namespace liberty::ui
