#include "ui/documents/SheetDocument.h"

namespace liberty::ui {

/// Keeps only the lines from the first that differs, so that a long sheet is not kept once for each line.
class SheetDocument::Replace : public QUndoCommand {
public:
    Replace(SheetDocument &document, const std::vector<calc::Line> &lines, const QString &description)
        : QUndoCommand(description),
          m_document(document),
          m_same(std::ranges::mismatch(lines, document.m_sheet.lines).in1 - lines.begin()),
          m_other(lines.begin() + m_same, lines.end())
    {
    }

    void redo() override
    {
        std::vector<calc::Line> &lines = m_document.m_sheet.lines;
        std::vector<calc::Line> old(lines.begin() + m_same, lines.end());
        lines.resize(m_same);
        std::ranges::move(std::exchange(m_other, std::move(old)), std::back_inserter(lines));
        emit m_document.changed();
    }
    void undo() override { redo(); }

private:
    SheetDocument &m_document;
    std::ptrdiff_t m_same;
    std::vector<calc::Line> m_other;
};

SheetDocument::SheetDocument(const Snapshot &snapshot, QString id, QObject *parent)
    : AnyDocument(snapshot, std::move(id), parent), m_sheet(*snapshot.sheet())
{
}

void SheetDocument::setLine(std::size_t index, calc::Line line, const QString &description)
{
    calc::Sheet edited = m_sheet;
    calc::setLine(edited, index, std::move(line));
    replace(edited, description);
}

void SheetDocument::removeLine(std::size_t index, const QString &description)
{
    calc::Sheet edited = m_sheet;
    edited.lines.erase(edited.lines.begin() + static_cast<std::ptrdiff_t>(index));
    replace(edited, description);
}

void SheetDocument::replace(const calc::Sheet &sheet, const QString &description)
{
    if (sheet != m_sheet)
        m_undoStack.push(new Replace(*this, sheet.lines, description));
}

} // namespace liberty::ui
