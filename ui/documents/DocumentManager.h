#pragma once

#include "ui/documents/AnyDocument.h"

namespace liberty::ui {

/// Owns the open documents. The tabs, the files and the recovery each follow its signals.
class DocumentManager : public QObject {
    Q_OBJECT

public:
    const QList<AnyDocument *> &documents() const { return m_documents; }

    /// Ids sort by age, and no two windows make the same.
    static QString newId();
    /// Never takes the place of another document.
    AnyDocument &open(Snapshot snapshot, const QString &id = newId());
    void close(AnyDocument &document);

signals:
    void opened(liberty::ui::AnyDocument *document);
    /// It lasts until the event loop is back.
    void closed(liberty::ui::AnyDocument *document);

private:
    QList<AnyDocument *> m_documents;
};

} // namespace liberty::ui
