#include "ui/pages/study/AtlasPage.h"

#include "core/cgt/Parser.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/pages/study/BoardPicture.h"
#include "ui/pages/study/Tables.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>

namespace liberty::ui {
namespace {

constexpr int stripsInARow = 12;
constexpr int stripPeriod = 3;

int heightOfRows(const QTableWidget &table)
{
    return table.horizontalHeader()->sizeHint().height() + table.verticalHeader()->length() + 2 * table.frameWidth();
}

QLabel *makeAtlasHeading(const QString &text)
{
    QLabel *heading = makeLabel("atlasHeading", 1.25, QFont::DemiBold);
    heading->setText(text);
    return heading;
}

} // namespace

AtlasPage::AtlasPage(Session &session)
    : m_strips(new QTableWidget(2, stripsInARow)),
      m_rectangles(new QTableWidget),
      m_stripsNote(makeLabel("stripsNote")),
      m_legend(makeLabel("atlasLegend")),
      m_board(new BoardButton("atlasBoard")),
      m_title(makeLabel("atlasTitle", 1.25, QFont::DemiBold)),
      m_details(makeLabel("atlasDetails")),
      m_loader(session, std::bind_front(&AtlasPage::showSizes, this))
{
    makeStudyTable(m_strips, "stripsTable", tr("Values of the empty strips"));
    makeStudyTable(m_rectangles, "atlasTable", tr("Empty boards by rows and columns"));
    m_strips->setVerticalHeaderLabels({tr("value"), tr("with period 3")});
    m_strips->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_strips->setTextElideMode(Qt::ElideNone);
    m_strips->setWordWrap(false);
    m_rectangles->horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance(tr("value unknown")) + 12);
    m_rectangles->verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 12);
    buildLayout();

    const auto follow = [this](QTableWidget *table, QTableWidget *other) {
        connect(table, &QTableWidget::currentCellChanged, this, [this, table, other](int row, int column) {
            if (row < 0)
                return;
            other->setCurrentItem(nullptr);
            showDetails(table == m_strips ? 1 : row + 1, column + 1);
        });
        onOpen(table, [this](const QModelIndex &) { m_board->click(); });
    };
    follow(m_strips, m_rectangles);
    follow(m_rectangles, m_strips);
    connect(m_board, &BoardButton::opened, this, &AtlasPage::opened);
    connect(&m_loader, &AnyJob::failed, m_details, &QLabel::setText);
}

void AtlasPage::buildLayout()
{
    m_legend->setText(tr("Rows down, columns across. Shaded cells were computed by this program."));
    m_rectangles->setAccessibleDescription(m_legend->text());
    m_details->setAlignment(Qt::AlignTop);
    m_details->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto *words = new QVBoxLayout;
    words->addWidget(m_title);
    words->addWidget(m_details, 1);
    auto *chosen = new QHBoxLayout;
    chosen->setSpacing(16);
    chosen->addWidget(m_board, 1);
    chosen->addLayout(words, 2);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(4);
    layout->addWidget(makeAtlasHeading(tr("NoGo on empty strips")));
    layout->addWidget(m_stripsNote);
    layout->addWidget(m_strips);
    layout->addSpacing(8);
    layout->addWidget(makeAtlasHeading(tr("NoGo on empty rectangles")));
    layout->addWidget(m_legend);
    layout->addWidget(m_rectangles, 100);
    layout->addSpacing(8);
    layout->addLayout(chosen, 1);
    setFocusProxy(m_strips);
}

void AtlasPage::showEvent(QShowEvent *)
{
    if (m_sizes.empty())
        m_loader.start([](const Work &work, const auto &) { return load(Work::fresh(work.budget)); });
}

AtlasPage::Sizes AtlasPage::load(const Work &work)
{
    cgt::Arithmetic arithmetic(work);
    Sizes sizes;
    for (const study::AtlasEntry &entry : study::readAtlas(builtInText("atlas.tsv"))) {
        Known known{entry};
        if (!entry.value.empty())
            known.value = valueOf(arithmetic, std::get<cgt::Loopy>(evaluate(entry.value, arithmetic)));
        sizes[{entry.rows, entry.columns}] = sizes[{entry.columns, entry.rows}] = known;
    }
    for (const study::AtlasCost &cost : study::readAtlasCosts(builtInText("atlas-costs.tsv")))
        sizes.at({cost.rows, cost.columns}).cost = sizes.at({cost.columns, cost.rows}).cost = cost;
    return sizes;
}

QString AtlasPage::briefValue(const Known &known, std::size_t maxLength)
{
    if (known.entry.formSize == 0)
        return known.entry.isQuoted ? tr("quoted") : tr("value unknown");
    return (known.value ? exactText(*known.value, maxLength) : std::nullopt).value_or(tr("long form"));
}

void AtlasPage::showSizes(const Sizes &sizes)
{
    m_sizes = sizes;
    showRectangles();
    showStrips();
}

void AtlasPage::showStrips()
{
    std::optional<int> firstBreak;
    for (int column = 0; column < stripsInARow; ++column) {
        const Known &strip = m_sizes[{1, column + 1}];
        const Known &expected = m_sizes[{1, column % stripPeriod + 1}];
        const bool fits = strip.entry.value == expected.entry.value;
        if (!fits && !firstBreak)
            firstBreak = column;
        m_strips->setHorizontalHeaderItem(column, new QTableWidgetItem(QString("1x%1").arg(column + 1)));
        const QString guess = (fits ? tr("%1, right") : tr("%1, wrong")).arg(briefValue(expected, 16));
        for (QTableWidgetItem *cell :
             {setCentredCell(m_strips, 0, column, briefValue(strip, 16)), setCentredCell(m_strips, 1, column, guess)})
            cell->setBackground(withAlpha(fits ? ink::green : ink::vermilion, 56));
    }
    m_strips->setFixedHeight(heightOfRows(*m_strips));
    if (firstBreak)
        m_stripsNote->setText(tr("The values seem to repeat in threes, until the strip of %1.").arg(*firstBreak + 1));
    m_strips->setCurrentCell(0, firstBreak.value_or(0));
}

void AtlasPage::showRectangles()
{
    for (const auto &[size, known] : m_sizes) {
        m_rectangles->setRowCount(std::max(m_rectangles->rowCount(), known.entry.rows));
        m_rectangles->setColumnCount(std::max(m_rectangles->columnCount(), known.entry.columns));
    }
    for (const auto &[size, known] : m_sizes) {
        if (size.first > m_rectangles->rowCount())
            continue;
        const bool firstWins = known.entry.firstPlayerWins;
        const QString text = (firstWins ? tr("first wins") : tr("second wins")) + '\n' + briefValue(known, 12);
        const QColor tint = withAlpha(firstWins ? ink::skyBlue : ink::orange, known.entry.isQuoted ? 130 : 80);
        setCentredCell(m_rectangles, size.first - 1, size.second - 1, text)
            ->setBackground(QBrush(tint, known.entry.isQuoted ? Qt::BDiagPattern : Qt::SolidPattern));
    }
    if (std::ranges::any_of(m_sizes, [](const auto &size) { return size.second.entry.isQuoted; }))
        m_legend->setText(m_legend->text() + ' ' +
                          tr("Hatched ones are quoted from Martin Müller's group at the University of Alberta."));
    m_rectangles->setMaximumHeight(heightOfRows(*m_rectangles) +
                                   m_rectangles->horizontalScrollBar()->sizeHint().height());
}

void AtlasPage::showDetails(int rows, int columns)
{
    m_board->setPosition(Position(Board(rows, columns)));
    const QString size = QString("%1x%2").arg(rows).arg(columns);
    const auto found = m_sizes.find({rows, columns});
    if (found == m_sizes.end()) {
        m_title->setText(tr("%1: not known").arg(size));
        m_details->setText(tr("It is out of the atlas's reach, and we know of no published result."));
        return;
    }
    const auto &[entry, value, cost] = found->second;
    const cgt::Outcome outcome = entry.firstPlayerWins ? cgt::Outcome::Next : cgt::Outcome::Previous;
    m_title->setText(QString("%1: %2").arg(size, translated(describe(outcome))));
    QStringList lines;
    if (const std::optional<QString> text = value ? exactText(*value, 200) : std::nullopt)
        lines.append(tr("Value %1").arg(*text));
    if (entry.formSize > 0)
        lines.append(tr("Left stop %1, temperature %2. Subgames in the canonical form: %L3.")
                         .arg(toQString(entry.leftStop), toQString(entry.temperature))
                         .arg(entry.formSize));
    if (cost)
        lines.append(tr("On %1x%2 a first move at %3 wins. Proving that took %L4 million nodes.")
                         .arg(cost->rows)
                         .arg(cost->columns)
                         .arg(toQString(cost->move))
                         .arg(cost->millionNodes));
    lines.append(entry.isQuoted ? tr("Quoted: this outcome is published, and was not computed for the atlas.")
                                : tr("Exact, and computed by this program. A click on the board opens it."));
    m_details->setText(lines.join('\n'));
}

} // namespace liberty::ui
