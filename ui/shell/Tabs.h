#pragma once

#include "ui/documents/DocumentManager.h"
#include "ui/shell/PageKinds.h"

#include <QTabWidget>

namespace liberty::ui {

/// A tab for each open document, with the page that suits it, and for each study that has been asked for.
class Tabs : public QTabWidget {
    Q_OBJECT

public:
    Tabs(Session &session, DocumentManager &documents);
    ~Tabs() override;

    /// The one on show. Null before the first tab.
    Page *page() const { return pageAt(currentIndex()); }
    AnyDocument *document() const { return page() ? page()->anyDocument() : nullptr; }
    /// A tab goes by the id of its document, or of its kind of study.
    QString idAt(int index) const;

    /// Shows that tab. For the id of a kind it is the latest of that kind, or else a new one.
    void showTab(const QString &id);
    /// When the last one goes, the first kind takes its place.
    void closeTab(int index);
    /// Takes the position of the latest game on show to the lesson that is being written. False if there is none.
    bool addPositionToLesson();
    void step(int tabs) { setCurrentIndex((currentIndex() + tabs + count()) % count()); }

signals:
    void pageMade(liberty::ui::Page *page, const QString &kind);
    /// Another page is on show, or it has other actions.
    void pageChanged();
    /// The tabs, their order, or which is on show.
    void rearranged();
    void positionWanted();

private:
    Page *pageAt(int index) const { return static_cast<Page *>(widget(index)); }
    int indexOfDocument(const AnyDocument *document) const;
    void addPage(int index, const PageKind &kind, AnyDocument *document);
    void removePage(int index);
    void addDocument(AnyDocument *document);
    void fitPage(Document *document);
    QString titleAt(int index) const;
    std::vector<Page::OpenGame> openGames() const;
    void refreshTitle(int index);

    Session &m_session;
    DocumentManager &m_documents;
    QHash<const QWidget *, const PageKind *> m_kinds;
    QList<Page *> m_visited; ///< The latest first.
};

} // namespace liberty::ui
