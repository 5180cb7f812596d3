#include "ui/pages/study/ValueTableModel.h"

#include "ui/common/Text.h"
#include "ui/pages/study/BoardPicture.h"

namespace liberty::ui {

void ValueTableModel::start(const std::vector<std::string> &expressions)
{
    beginResetModel();
    m_headings = {tr("Board"), tr("Value"), tr("Who wins"), tr("Mean"), tr("Temperature")};
    for (const std::string &expression : expressions)
        m_headings.append(toQString(expression));
    m_rows.clear();
    endResetModel();
}

void ValueTableModel::append(const std::vector<study::Row> &rows)
{
    if (rows.empty())
        return;
    beginInsertRows({}, rowCount(), rowCount() + static_cast<int>(rows.size()) - 1);
    m_rows.insert(m_rows.end(), rows.begin(), rows.end());
    endInsertRows();
}

int ValueTableModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int ValueTableModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_headings.size());
}

QString ValueTableModel::textOf(const study::Row &row, int column, bool isFull) const
{
    const study::Valuation &valuation = *row.valuation;
    switch (column) {
    case BoardColumn: return toQString(toText(row.board));
    case OutcomeColumn: return translated(describe(valuation.outcome));
    case MeanColumn: return numberText(valuation.mean);
    case TemperatureColumn: return numberText(valuation.temperature);
    default: break;
    }
    const study::TableCell &cell =
        column == ValueColumn ? valuation.value : valuation.columns[column - FirstExpression];
    if (cell.whyUndefined)
        return isFull ? translated(*cell.whyUndefined) : tr("undefined");
    if (cell.truth)
        return *cell.truth ? tr("true") : tr("false");
    return cell.forPeople ? toQString(*cell.forPeople) : tr("too long to show");
}

QVariant ValueTableModel::data(const QModelIndex &index, int role) const
{
    const study::Row &row = m_rows[index.row()];
    const int column = index.column();
    switch (role) {
    case Qt::DecorationRole: return column == BoardColumn ? thumbnail(row.board.position()) : QVariant();
    case Qt::DisplayRole: return column == BoardColumn ? QString() : textOf(row, column, false);
    case Qt::AccessibleTextRole: return textOf(row, column, true);
    case Qt::ToolTipRole: return toolTipText(textOf(row, column, true));
    case sortRole:
        return column == BoardColumn         ? QVariant(index.row())
               : column == OutcomeColumn     ? QVariant(static_cast<int>(row.valuation->outcome))
               : column == TemperatureColumn ? QVariant(row.valuation->temperature.toDouble())
               : column < FirstExpression    ? QVariant(row.valuation->mean.toDouble())
                                             : QVariant(textOf(row, column, false));
    default: return {};
    }
}

QVariant ValueTableModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_headings.value(section) : QVariant();
}

} // namespace liberty::ui
