#pragma once

#include <QComboBox>
#include <QTableWidget>

namespace liberty::ui {

/// Sets up a read-only table whose rows are all of one height.
void makeStudyTable(QTableView *view, const char *name, const QString &accessibleName);

/// With the entries of shortGames().
QComboBox *makeShortGameBox();

/// Puts centred text into a cell.
QTableWidgetItem *setCentredCell(QTableWidget *table, int row, int column, const QString &text);

/// Calls `open` on a double click or Enter, whatever the style takes for activation.
void onOpen(QTableView *view, std::function<void(const QModelIndex &)> open);

} // namespace liberty::ui
