#pragma once

#include "ui/documents/AnyDocument.h"

namespace liberty::ui {

/// A worksheet, or boards side by side.
class SheetDocument : public AnyDocument {
    Q_OBJECT

public:
    SheetDocument(const Snapshot &snapshot, QString id, QObject *parent);

    const calc::Sheet &sheet() const { return m_sheet; }
    /// Adds a line, or puts it in the place of another. Throws InputError past a limit.
    void setLine(std::size_t index, calc::Line line, const QString &description);
    void removeLine(std::size_t index, const QString &description);
    /// `description` is for the Undo menu.
    void replace(const calc::Sheet &sheet, const QString &description);

signals:
    void changed();

private:
    class Replace;

    Snapshot content() const override { return m_sheet; }

    calc::Sheet m_sheet;
};

} // namespace liberty::ui
