#include "ui/documents/DocumentManager.h"
#include "ui/documents/Document.h"
#include "ui/documents/SheetDocument.h"

#include <QUuid>

namespace liberty::ui {

QString DocumentManager::newId()
{
    static qint64 latest = 0;
    latest = std::max(latest + 1, QDateTime::currentMSecsSinceEpoch());
    return QString("%1-%2").arg(latest, 15, 10, QChar('0')).arg(QUuid::createUuid().toString(QUuid::Id128));
}

AnyDocument &DocumentManager::open(Snapshot snapshot, const QString &id)
{
    AnyDocument *document = nullptr;
    if (snapshot.sheet())
        document = new SheetDocument(snapshot, id, this);
    else
        document = new Document(std::move(snapshot), id, this);
    m_documents.append(document);
    emit opened(document);
    return *document;
}

void DocumentManager::close(AnyDocument &document)
{
    if (!m_documents.removeOne(&document))
        return;
    emit closed(&document);
    document.disconnect();
    document.deleteLater(); // After its view.
}

} // namespace liberty::ui
