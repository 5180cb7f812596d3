#include "ui/shell/Manual.h"

#include "ui/common/Text.h"

#include <QRegularExpression>

namespace liberty::ui::manual {
namespace {

Page readPage(const QString &name, const QString &title)
{
    return {name, title, toQString(builtInText("docs/" + name))};
}

QList<Page> readPages()
{
    QList<Page> all{readPage("README.md", "Contents")};
    for (const QRegularExpressionMatch &link :
         QRegularExpression(R"(\[(.+?)\]\(([\w-]+\.md)\))").globalMatch(all[0].markdown))
        if (std::ranges::find(all, link.captured(2), &Page::file) == all.end())
            all.append(readPage(link.captured(2), link.captured(1)));
    return all;
}

} // namespace

const QList<Page> &pages()
{
    static const QList<Page> all = readPages();
    return all;
}

QString anchorOf(const QString &heading)
{
    static const QRegularExpression punctuation(R"([^\w -])");
    return heading.toLower().remove(punctuation).replace(' ', '-');
}

} // namespace liberty::ui::manual
