#include "ui/shell/files/Documents.h"

#include <QFileInfo>
#include <QTabWidget>

namespace liberty::ui {

Documents::Documents(QTabWidget &workspaces) : m_workspaces(workspaces)
{
    for (int index = 0; index < workspaces.count(); ++index) {
        if (auto *page = qobject_cast<DocumentPage *>(workspaces.widget(index)))
            m_pages += page;
        // The order of children is that of their stacking, which is not that of the tabs.
        for (const QTabWidget *tabs : workspaces.widget(index)->findChildren<QTabWidget *>(Qt::FindDirectChildrenOnly))
            for (int inner = 0; inner < tabs->count(); ++inner)
                if (auto *page = qobject_cast<DocumentPage *>(tabs->widget(inner)))
                    m_pages += page;
    }
    for (DocumentPage *page : std::as_const(m_pages))
        connect(&page->link(), &FileLink::changed, this, &Documents::refresh);
    refresh();
}

DocumentPage *Documents::current() const
{
    const auto found =
        std::ranges::find_if(m_pages, [this](const DocumentPage *page) { return page->isVisibleTo(&m_workspaces); });
    return found == m_pages.end() ? nullptr : *found;
}

DocumentPage &Documents::pageFor(const record::GameFile &file) const
{
    if (DocumentPage *shown = current(); shown && !file.rules && shown->canOpen(file))
        return *shown;
    // The last page, the replay view, takes whatever has rules, and the first whatever has none.
    return **std::ranges::find_if(m_pages, [&](const DocumentPage *page) { return page->canOpen(file); });
}

void Documents::open(const Origin &origin)
{
    DocumentPage &page = pageFor(*origin.file);
    page.open(origin);
    for (QWidget *widget = page.parentWidget(), *shown = &page; widget; widget = widget->parentWidget())
        if (auto *tabs = qobject_cast<QTabWidget *>(widget)) {
            tabs->setCurrentWidget(shown);
            shown = tabs->parentWidget();
        }
    page.setFocus();
}

void Documents::refresh()
{
    for (DocumentPage *page : std::as_const(m_pages))
        if (const int index = m_workspaces.indexOf(page);
            index >= 0 && m_workspaces.isTabVisible(index) == page->isEmpty()) {
            if (page == m_workspaces.currentWidget())
                m_workspaces.setCurrentIndex(0);
            m_workspaces.setTabEnabled(index, !page->isEmpty());
            m_workspaces.setTabVisible(index, !page->isEmpty());
        }
    DocumentPage *page = current();
    const QString name = page ? QFileInfo(page->link().origin().path).fileName() : QString();
    const QString product = tr("Liberty Lab");
    m_workspaces.window()->setWindowTitle(
        name.isEmpty() ? product : QString("%1%2 — %3").arg(name, page->link().isModified() ? "*" : "", product));
}

std::optional<record::GameFile> Documents::fileOf(DocumentPage &page)
{
    if (page.isEmpty())
        return std::nullopt;
    record::GameFile file = page.document();
    if (page.link().origin().file)
        file.collection = page.link().origin().file->collection;
    return file;
}

} // namespace liberty::ui
