#include "ui/pages/values/FormTree.h"

#include "ui/board/Stones.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"

#include <QHeaderView>

namespace liberty::ui {

namespace {

constexpr int gameRole = Qt::UserRole;
constexpr int formRole = Qt::UserRole + 1;

QTreeWidgetItem *makeFormItem(const QString &role, const cgt::Value &value, int form)
{
    auto *item = new QTreeWidgetItem({QString(role).replace("%1", valueText(value, 60))});
    item->setData(0, gameRole, idOf(value.game));
    item->setData(0, formRole, form);
    item->setToolTip(0, toolTipText(translated(describe(value.outcome()))));
    if (!value.store->isNumber(value.game) && value.loop == cgt::Loop::None)
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    return item;
}

} // namespace

FormTree::FormTree()
{
    makeTable(this, tr("Canonical form"));
    setObjectName("formTree");
    setRootIsDecorated(true);
    setHeaderHidden(true);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    connect(this, &QTreeWidget::itemExpanded, this, &FormTree::open);
}

void FormTree::addForm(const QString &role, const cgt::Value &value)
{
    m_forms.push_back(value);
    QTreeWidgetItem *item = makeFormItem(role, value, topLevelItemCount());
    addTopLevelItem(item);
    item->setExpanded(value.loop == cgt::Loop::None);
}

void FormTree::clearForms()
{
    clear();
    m_forms.clear();
}

void FormTree::open(QTreeWidgetItem *item)
{
    if (item->childCount() > 0)
        return;
    const int form = item->data(0, formRole).toInt();
    const std::shared_ptr<const cgt::GameStore> &store = m_forms[form].store;
    const cgt::Game game{item->data(0, gameRole).toUInt()};
    for (const Colour colour : bothColours) {
        const bool isBlack = colour == Colour::Black;
        for (const cgt::Game option : inPrintOrder(*store, isBlack ? store->left(game) : store->right(game))) {
            QTreeWidgetItem *child =
                makeFormItem(isBlack ? tr("Black to %1") : tr("White to %1"), {store, option}, form);
            child->setIcon(0, stoneIcon(colour));
            item->addChild(child);
        }
    }
}

} // namespace liberty::ui
