#include "ui/common/WrapLayout.h"

#include <QWidget>

namespace liberty::ui {
namespace {

constexpr int wrappedRowGap = 3;

} // namespace

WrapLayout::WrapLayout(QWidget *parent)
{
    setContentsMargins({});
    if (parent)
        parent->setLayout(this);
}

bool WrapLayout::grows(int index) const
{
    return stretch(index) > 0 || itemAt(index)->expandingDirections().testFlag(Qt::Horizontal);
}

/// With the spacing after it.
int WrapLayout::widthOf(int index) const
{
    const QLayoutItem &item = *itemAt(index);
    return (grows(index) ? item.minimumSize() : item.sizeHint()).width() + (item.isEmpty() ? 0 : spacing());
}

WrapLayout::Row WrapLayout::rowOf(int first, int end) const
{
    Row row{first, end, {-spacing(), 0}};
    for (int index = first; index < end; ++index)
        row.size = {row.size.width() + widthOf(index), std::max(row.size.height(), itemAt(index)->sizeHint().height())};
    return row;
}

QList<WrapLayout::Row> WrapLayout::rowsFor(int width) const
{
    QList<Row> rows;
    for (int first = 0, end = 0; first < count(); first = end + 1) {
        end = first;
        while (end < count() && !itemAt(end)->spacerItem())
            ++end;
        if (!rows.isEmpty() && rowOf(rows.back().first, end).size.width() <= width)
            rows.back() = rowOf(rows.back().first, end);
        else if (first < end)
            rows.append(rowOf(first, end));
    }
    return rows;
}

QSize WrapLayout::minimumSize() const
{
    QSize size(0, 0);
    for (const Row &row : rowsFor(0))
        size = size.expandedTo(row.size);
    return size;
}

int WrapLayout::heightForWidth(int width) const
{
    int height = 0;
    for (const Row &row : rowsFor(width))
        height += row.size.height() + (height > 0 ? wrappedRowGap : 0);
    return height;
}

void WrapLayout::setGeometry(const QRect &area)
{
    QLayout::setGeometry(area); // NOLINT(bugprone-parent-virtual-call): the box's own would place the items.
    int top = area.top();
    for (const Row &row : rowsFor(area.width())) {
        int left = area.left();
        int spare = std::max(0, area.width() - row.size.width());
        for (int index = row.first; index < row.end; ++index) {
            const int width = widthOf(index) + (grows(index) ? std::exchange(spare, 0) : 0);
            itemAt(index)->setGeometry({left, top, width - spacing(), row.size.height()});
            left += width;
        }
        top += row.size.height() + wrappedRowGap;
    }
}

} // namespace liberty::ui
