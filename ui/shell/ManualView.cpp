#include "ui/shell/ManualView.h"

#include "ui/common/Theme.h"
#include "ui/shell/Manual.h"

#include <QAbstractTextDocumentLayout>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace liberty::ui {
namespace {

constexpr int pageMargin = 22;

} // namespace

ManualView::ManualView()
{
    setObjectName("page");
    setAccessibleName(tr("Help"));
    setOpenLinks(false);
    setFrameShape(QFrame::NoFrame);
}

void ManualView::showHtml(const QString &html)
{
    setHtml(html);
    styleBlocks();
}

void ManualView::showMarkdown(const QString &markdown)
{
    setMarkdown(markdown);
    styleTables();
    styleBlocks();
}

void ManualView::styleTables()
{
    for (QTextFrame *frame : document()->rootFrame()->childFrames()) {
        auto *table = qobject_cast<QTextTable *>(frame);
        if (!table)
            continue;
        QTextTableFormat format = table->format();
        format.setBorderCollapse(true);
        format.setBorder(1);
        format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
        format.setBorderBrush(palette().mid());
        format.setCellSpacing(0);
        format.setCellPadding(5);
        format.setBottomMargin(10);
        table->setFormat(format);
    }
    // Qt leaves the backslash of a bar that is escaped inside code in a table.
    for (QTextCursor bar = document()->find("\\|"); !bar.isNull(); bar = document()->find("\\|", bar))
        bar.insertText("|");
}

void ManualView::styleBlocks()
{
    document()->setDocumentMargin(pageMargin);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 0) {
            format.setTopMargin(18);
            format.setBottomMargin(8);
        } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
            format.setBackground(palette().window());
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    moveCursor(QTextCursor::Start);
}

bool ManualView::scrollToHeading(const QString &anchor)
{
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && manual::anchorOf(block.text()) == anchor) {
            moveCursor(QTextCursor::End); // Lays the whole page out, so that the scroll bar has its range.
            setTextCursor(QTextCursor(block));
            verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()) - 10);
            return true;
        }
    }
    return false;
}

void ManualView::highlight(const QString &words)
{
    QTextCharFormat marked;
    marked.setBackground(ink::yellow);
    marked.setForeground(Qt::black);
    QList<ExtraSelection> marks;
    for (QTextCursor found = document()->find(words); !found.isNull(); found = document()->find(words, found))
        marks.append({found, marked});
    setExtraSelections(marks);
    if (!marks.isEmpty() && !find(words))
        setTextCursor(marks.front().cursor);
}

/// The screenshots are scaled here, since the document would do it without smoothing.
QVariant ManualView::loadResource(int, const QUrl &name)
{
    QImage image(":/docs/" + name.path());
    const qreal room = (width() - verticalScrollBar()->sizeHint().width() - 2 * pageMargin - 4) * devicePixelRatioF();
    if (image.width() > room)
        image = image.scaledToWidth(qRound(room), Qt::SmoothTransformation);
    image.setDevicePixelRatio(devicePixelRatioF());
    return image;
}

} // namespace liberty::ui
