#include "ui/lessons/PageText.h"

#include "ui/common/Text.h"
#include "ui/common/Theme.h"

#include <QScrollBar>
#include <QTextList>

namespace liberty::ui {

PageText::PageText()
{
    setObjectName("pageText");
    setAccessibleName(tr("Lesson text"));
    setReadOnly(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setStyleSheet("QTextEdit { background: transparent; }");
    document()->setDocumentMargin(0);
    document()->setIndentWidth(22);
}

void PageText::showPage(const lesson::Page &page, bool isSolved)
{
    clear();
    appendParagraphs(page.paragraphs);
    const bool hasAfterword = isSolved && page.task && !page.task->afterwards.empty();
    if (hasAfterword)
        appendParagraphs(page.task->afterwards, readable(ink::green, palette()));
    moveCursor(hasAfterword ? QTextCursor::End : QTextCursor::Start);
}

void PageText::appendParagraphs(const std::vector<lesson::Paragraph> &paragraphs, const QColor &colour)
{
    using Style = lesson::Span::Style;
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    for (const lesson::Paragraph &paragraph : paragraphs) {
        QTextBlockFormat block;
        block.setLineHeight(115, QTextBlockFormat::ProportionalHeight);
        block.setBottomMargin(paragraph.isBullet ? 6 : 11);
        if (document()->isEmpty())
            cursor.setBlockFormat(block);
        else
            cursor.insertBlock(block, {});
        if (paragraph.isBullet)
            cursor.createList(QTextListFormat::ListDisc);
        for (const lesson::Span &span : paragraph.text) {
            QTextCharFormat format;
            format.setFontWeight(span.style == Style::Plain ? QFont::Normal : QFont::Bold);
            if (colour.isValid())
                format.setForeground(colour);
            // A value is not broken across lines.
            cursor.insertText(span.style == Style::Value
                                  ? toQString(span.text).replace(' ', QChar::Nbsp).replace('/', "\u2060/\u2060")
                                  : toQString(span.text),
                              format);
        }
    }
}

} // namespace liberty::ui
