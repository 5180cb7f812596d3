#include "ui/pages/nopass/LedgerViews.h"

#include "core/games/nopass/Differences.h"
#include "ui/board/Stones.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/pages/nopass/EyeWords.h"

#include <QHeaderView>
#include <QScrollBar>

namespace liberty::ui {

Points pointsOf(const QModelIndex &line)
{
    return line.siblingAtColumn(0).data(Qt::UserRole).value<Points>();
}

LedgerTable::LedgerTable(const Ending &ending) : m_ending(ending)
{
    makeTable(this, tr("Ledger"));
    setObjectName("ledger");
    setAlternatingRowColors(false);
    setItemsExpandable(false);
    setHeaderLabels({tr("Group and eye"), tr("Moves in store")});
    headerItem()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
}

QString LedgerTable::unknownText() const
{
    return m_ending.isCounting ? tr("…") : tr("not known");
}

QTreeWidgetItem *LedgerTable::addLine(QTreeWidgetItem *group, const QString &name, const QString &worth,
                                      const Points &points)
{
    auto *line = new QTreeWidgetItem(group ? group : invisibleRootItem(), QStringList{name, worth});
    line->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    line->setData(0, Qt::UserRole, QVariant::fromValue(points));
    if (!group) {
        QFont bold = font();
        bold.setBold(true);
        for (const int column : {0, 1}) {
            line->setFont(column, bold);
            line->setBackground(column, QColor(128, 128, 128, 36));
        }
    }
    return line;
}

void LedgerTable::addEye(QTreeWidgetItem *group, std::size_t index)
{
    const nopass::Eye &eye = m_ending.count.territory.eyes()[index];
    const auto &[value, whyMissing, estimate] = m_ending.count.eyes[index];
    const bool isHidden = m_ending.isHidden(index);
    QTreeWidgetItem *line = addLine(group, translated(nameOf(eye)),
                                    isHidden   ? tr("?")
                                    : value    ? intervalText(*value, 24)
                                    : estimate ? aboutText(*estimate)
                                               : unknownText(),
                                    eye.points);
    if (!isHidden && (value || whyMissing))
        line->setToolTip(1, toolTipText(value ? intervalText(*value, 600) : translated(*whyMissing)));
}

void LedgerTable::addGroup(std::size_t index)
{
    constexpr std::size_t mostSingleLines = 3;
    const nopass::Count &count = m_ending.count;
    const nopass::Group &group = count.territory.groups()[index];
    const bool isHidden = std::ranges::any_of(group.eyes, [&](std::size_t eye) { return m_ending.isHidden(eye); });
    QTreeWidgetItem *head =
        addLine(nullptr,
                tr("%1's group at %2")
                    .arg(colourText(group.colour), toQString(m_ending.position().board().nameOf(group.stones.front()))),
                isHidden              ? tr("?")
                : count.groups[index] ? intervalText(*count.groups[index], 24)
                : count.lead          ? aboutText(count.estimateOf(group))
                                      : unknownText(),
                group.stones);
    head->setIcon(0, stoneIcon(group.colour));
    if (count.groups[index] && !isHidden)
        head->setToolTip(1, toolTipText(intervalText(*count.groups[index], 600)));

    Points singles;
    for (const std::size_t eye : group.eyes)
        if (const Points &points = count.territory.eyes()[eye].points;
            points.size() == 1 && m_ending.position()[points.front()] == Cell::Empty)
            singles.push_back(points.front());
    if (singles.size() > mostSingleLines)
        addLine(head, tr("%1 eyes of 1 point").arg(singles.size()), QString::number(singles.size()), singles);
    for (const std::size_t eye : group.eyes)
        if (singles.size() <= mostSingleLines ||
            !std::ranges::binary_search(singles, count.territory.eyes()[eye].points.front()))
            addEye(head, eye);
    addLine(head, tr("group tax"), numberText(-nopass::groupTax), group.stones)
        ->setToolTip(0, toolTipText(tr("A group must keep two eyes to live, so two of its moves can never be made.")));
}

/// Stones without an eye belong here, with their tax: they may yet connect or die.
void LedgerTable::addOpenGround()
{
    const nopass::Count &count = m_ending.count;
    double worth = count.openGround;
    for (const nopass::Group &group : count.territory.groups())
        if (group.eyes.empty())
            worth += group.colour == Colour::Black ? -nopass::groupTax : nopass::groupTax;
    addLine(nullptr, tr("Open ground, for Black"),
            m_ending.revealed ? tr("?")
            : count.lead      ? aboutText({worth})
                              : unknownText(),
            count.territory.neutralPoints())
        ->setToolTip(0, toolTipText(tr("What trial games make of the points that nobody has enclosed yet.")));
}

void LedgerTable::refresh()
{
    const int scrolled = verticalScrollBar()->value();
    clear();
    const nopass::Territory &territory = m_ending.count.territory;
    if (m_ending.fault || territory.groups().empty())
        return;
    for (std::size_t index = 0; index < territory.groups().size(); ++index)
        if (!m_ending.isOpenGame() || !territory.groups()[index].eyes.empty())
            addGroup(index);
    if (m_ending.isOpenGame())
        addOpenGround();
    else if (const Points &neutral = territory.neutralPoints(); !neutral.empty())
        addLine(nullptr, tr("Neutral points: %1").arg(neutral.size()), neutral.size() % 2 == 1 ? "*" : "0", neutral)
            ->setToolTip(0, toolTipText(tr("Neutral points cancel in pairs. An odd one is a move for either player.")));
    if (returnsPrisoners(m_ending.count.variant))
        for (const Colour colour : bothColours) {
            QTreeWidgetItem *line = addLine(nullptr, tr("%1's prisoners").arg(colourText(colour)),
                                            QString::number(m_ending.count.prisoners[colour]), {});
            line->setIcon(0, stoneIcon(colour));
            line->setToolTip(0, toolTipText(tr("Each can be handed back, and so is one move.")));
        }
    expandAll();
    verticalScrollBar()->setValue(scrolled);

    // The value that has just been revealed comes into view.
    const std::vector<std::size_t> eyes = m_ending.eyesToGuess();
    if (const int last = m_ending.revealed.value_or(0) - 1; last >= 0 && last < std::ssize(eyes))
        for (QTreeWidgetItemIterator line(this); *line; ++line)
            if (pointsOf(indexFromItem(*line)) == territory.eyes()[eyes[last]].points)
                scrollToItem(*line);
}

DifferenceList::DifferenceList(const Ending &ending) : m_ending(ending), m_sentences(new QStandardItemModel(this))
{
    setObjectName("differences");
    setAccessibleName(tr("Why scores differ"));
    m_sentences->setHorizontalHeaderLabels({accessibleName()});
    setModel(m_sentences);
    setWordWrap(true);
    setSpacing(3);
    setResizeMode(Adjust);
    setEditTriggers(NoEditTriggers);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setFocusPolicy(Qt::TabFocus);
}

void DifferenceList::refresh()
{
    m_sentences->setRowCount(0);
    const auto add = [&](const QString &sentence, const Points &points) {
        auto *line = new QStandardItem(sentence);
        line->setData(QVariant::fromValue(points), Qt::UserRole);
        m_sentences->appendRow(line);
    };
    if (m_ending.revealed)
        add(tr("This would give the values away."), {});
    else if (!m_ending.fault)
        for (const nopass::Difference &difference : differencesOf(m_ending.count))
            add(translated(difference.sentence), difference.points);
}

} // namespace liberty::ui
