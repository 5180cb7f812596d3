#pragma once

#include "core/study/RowMaker.h"

#include <QAbstractTableModel>

namespace liberty::ui {

/// The rows of a table of values, as they come.
class ValueTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { BoardColumn, ValueColumn, OutcomeColumn, MeanColumn, TemperatureColumn, FirstExpression };
    static constexpr int sortRole = Qt::UserRole;

    using QAbstractTableModel::QAbstractTableModel;

    void start(const std::vector<std::string> &expressions);
    void append(const std::vector<study::Row> &rows);
    const study::Row &rowAt(int row) const { return m_rows[row]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString textOf(const study::Row &row, int column, bool isFull) const;

    QStringList m_headings;
    std::vector<study::Row> m_rows;
};

} // namespace liberty::ui
