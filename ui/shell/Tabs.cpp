#include "ui/shell/Tabs.h"

#include "ui/common/Text.h"
#include "ui/common/Widgets.h"

#include <QFileInfo>
#include <QTabBar>

namespace liberty::ui {

Tabs::Tabs(Session &session, DocumentManager &documents) : m_session(session), m_documents(documents)
{
    setObjectName("tabs");
    setAccessibleName(tr("Tabs"));
    setMovable(true);
    connect(&documents, &DocumentManager::opened, this, &Tabs::addDocument);
    connect(&documents, &DocumentManager::closed, this,
            [this](const AnyDocument *closed) { removePage(indexOfDocument(closed)); });
    connect(this, &QTabWidget::currentChanged, this, [this] {
        m_visited.removeOne(page());
        m_visited.prepend(page());
        emit pageChanged();
        emit rearranged();
    });
    connect(tabBar(), &QTabBar::tabMoved, this, &Tabs::rearranged);
}

Tabs::~Tabs()
{
    disconnect();
}

QString Tabs::idAt(int index) const
{
    const Page *page = pageAt(index);
    return page->anyDocument() ? page->anyDocument()->id() : m_kinds[page]->id;
}

int Tabs::indexOfDocument(const AnyDocument *document) const
{
    int index = 0;
    while (pageAt(index)->anyDocument() != document)
        ++index;
    return index;
}

void Tabs::showTab(const QString &id)
{
    for (Page *page : std::as_const(m_visited))
        if (id == idAt(indexOf(page)) || id == m_kinds[page]->id)
            return setCurrentIndex(indexOf(page));
    for (const PageKind &kind : pageKinds()) {
        if (id == kind.id && kind.sample)
            m_documents.open(kind.sample());
        else if (id == kind.id && !kind.canShow)
            addPage(count(), kind, nullptr);
    }
}

bool Tabs::addPositionToLesson()
{
    const auto source = std::ranges::find_if(
        m_visited, [](const Page *page) { return page->document() && page->document()->record().board().isGrid(); });
    if (source == m_visited.end())
        return false;
    const record::GameFile game = (*source)->document()->file();
    showTab(lessonsKind);
    page()->takePosition(game);
    return true;
}

void Tabs::closeTab(int index)
{
    if (AnyDocument *document = pageAt(index)->anyDocument())
        m_documents.close(*document);
    else
        removePage(index);
}

void Tabs::addPage(int index, const PageKind &kind, AnyDocument *document)
{
    Page *page = kind.make(m_session, document);
    m_kinds[page] = &kind;
    connect(page, &Page::openRequested, this, [this](const record::GameFile &game) { m_documents.open(game); });
    connect(page, &Page::sheetRequested, this, [this](const calc::Sheet &sheet) { m_documents.open(sheet); });
    page->setOpenGames(std::bind_front(&Tabs::openGames, this));
    connect(page, &Page::actionsChanged, this, &Tabs::pageChanged);
    connect(page, &Page::positionWanted, this, &Tabs::positionWanted);
    emit pageMade(page, kind.id);

    auto *closer = new QToolButton;
    closer->setText(tr("×"));
    closer->setToolTip(tr("Close this tab (Ctrl+W)"));
    closer->setAccessibleName(closer->toolTip());
    closer->setFocusPolicy(Qt::NoFocus);
    connect(closer, &QToolButton::clicked, page, [this, page] { closeTab(indexOf(page)); });
    insertTab(index, page, {});
    tabBar()->setTabButton(index, QTabBar::RightSide, closer);
    refreshTitle(index);
    setCurrentIndex(index);
}

void Tabs::removePage(int index)
{
    if (count() == 1)
        m_documents.open(pageKinds().front().sample());
    Page *page = pageAt(index);
    m_visited.removeOne(page);
    setCurrentWidget(m_visited.front());
    removeTab(index);
    m_kinds.remove(page);
    page->disconnect(this);
    page->deleteLater(); // One of its own buttons may have led here.
    emit rearranged();
}

void Tabs::addDocument(AnyDocument *document)
{
    addPage(count(), kindFor(*document), document);
    if (auto *game = qobject_cast<Document *>(document))
        connect(game, &Document::replaced, this, [this, game] { fitPage(game); });
    connect(document, &AnyDocument::snapshotChanged, this,
            [this, document] { refreshTitle(indexOfDocument(document)); });
}

void Tabs::fitPage(Document *document)
{
    const int index = indexOfDocument(document);
    if (const PageKind &kind = kindFor(*document); &kind != m_kinds[widget(index)]) {
        document->dropViews();
        addPage(index, kind, document);
        removePage(index + 1);
    }
}

QString Tabs::titleAt(int index) const
{
    const AnyDocument *document = pageAt(index)->anyDocument();
    const QString path = document ? document->origin().path : QString();
    return path.isEmpty() ? pageAt(index)->title() : QFileInfo(path).fileName();
}

std::vector<Page::OpenGame> Tabs::openGames() const
{
    std::vector<Page::OpenGame> games;
    for (Page *page : m_visited) {
        if (!page->document() || !page->document()->record().board().isGrid())
            continue;
        const QString title = titleAt(indexOf(page));
        int namesakes = 1;
        for (int index = 0; index < indexOf(page); ++index)
            namesakes += titleAt(index) == title;
        games.push_back(
            {namesakes == 1 ? title : QString("%1 #%2").arg(title).arg(namesakes), asTerm(page->document()->game())});
    }
    return games;
}

void Tabs::refreshTitle(int index)
{
    constexpr int widestTitle = 220;
    const AnyDocument *document = pageAt(index)->anyDocument();
    const QString path = document ? document->origin().path : QString();
    const QString text = fontMetrics().elidedText(titleAt(index), Qt::ElideMiddle, widestTitle).replace('&', "&&") +
                         (document && document->isModified() ? "*" : "");
    if (text != tabText(index))
        setTabText(index, text);
    setTabToolTip(index, path.isEmpty() ? path : toolTipText(path));
}

} // namespace liberty::ui
