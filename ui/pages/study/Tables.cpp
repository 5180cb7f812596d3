#include "ui/pages/study/Tables.h"

#include "core/games/Registry.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"

#include <QCoreApplication>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace liberty::ui {
namespace {

/// Qt tints the picture of a selected row, which would turn the white stones blue.
class UntintedPictures : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!option->icon.isNull())
            option->icon.addPixmap(index.data(Qt::DecorationRole).value<QPixmap>(), QIcon::Selected);
    }
};

} // namespace

void makeStudyTable(QTableView *view, const char *name, const QString &accessibleName)
{
    view->setObjectName(name);
    view->setItemDelegate(new UntintedPictures(view));
    view->setAccessibleName(accessibleName);
    view->setEditTriggers(QAbstractItemView::NoEditTriggers);
    view->setSelectionMode(QAbstractItemView::SingleSelection);
    view->setTabKeyNavigation(false);
    view->setCornerButtonEnabled(false);
    view->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view->horizontalHeader()->setHighlightSections(false);
    view->verticalHeader()->setHighlightSections(false);
    view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
}

QComboBox *makeShortGameBox()
{
    auto *box = new QComboBox;
    box->setObjectName("game");
    box->setAccessibleName(QCoreApplication::translate("study", "Game"));
    for (const Rules *rules : shortGames()) {
        box->addItem(translated(rules->name()));
        box->setItemData(box->count() - 1, toolTipText(translated(rules->rule())), Qt::ToolTipRole);
    }
    return box;
}

QTableWidgetItem *setCentredCell(QTableWidget *table, int row, int column, const QString &text)
{
    auto *item = new QTableWidgetItem(text);
    item->setTextAlignment(Qt::AlignCenter);
    table->setItem(row, column, item);
    return item;
}

void onOpen(QTableView *view, std::function<void(const QModelIndex &)> open)
{
    const auto openCurrent = [view, open = std::move(open)] {
        if (view->currentIndex().isValid())
            open(view->currentIndex());
    };
    QObject::connect(view, &QTableView::doubleClicked, view, openCurrent);
    QAction *enter = makeAction(view, {}, {}, openCurrent);
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    enter->setShortcutContext(Qt::WidgetShortcut);
}

} // namespace liberty::ui
