#include "ui/pages/study/TableForm.h"

#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"
#include "ui/pages/study/Tables.h"
#include "ui/pages/values/ExpressionEdit.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QSpinBox>

namespace liberty::ui {

namespace {

constexpr int anyStones = -1;

QLineEdit *makeExpressionField(const char *name, const QString &label, const QString &example, const QString &help)
{
    auto *field = new ExpressionEdit(name, label);
    field->setPlaceholderText(example);
    field->setToolTip(toolTipText(help));
    field->setNames([] { return QStringList{"board", "bare", "walled", "regions", "stones", "rows", "columns"}; });
    return field;
}

void addLabelled(QBoxLayout *row, QWidget *field, int stretch = 0)
{
    row->addSpacing(8);
    row->addWidget(new QLabel(field->accessibleName()));
    row->addWidget(field, stretch);
}

} // namespace

struct TableForm::Example {
    QString title;
    study::Ask ask;
    const char *sizes;
    int stones = anyStones;
    const char *value = "";
    const char *condition = "";
    const char *columns = "";
    const char *strip = "";
};

std::vector<TableForm::Example> TableForm::examples()
{
    using enum study::Ask;
    return {
        {.title = tr("The infinitesimals on short strips, with their atomic weights"),
         .ask = All,
         .sizes = "1x2..1x8",
         .condition = "board.IsInfinitesimal and not board.IsNimber",
         .columns = "board.AtomicWeight"},
        {.title = tr("The smallest board worth up"), .ask = Smallest, .sizes = "1x1..4x4", .value = "^"},
        {tr("The hottest board of each size"), Hottest, "1x1..1x10, 2x2..2x5, 3x3"},
        {tr("The numbers on small boards"), Numbers, "1x1..1x10, 2x2..2x5, 3x3"},
        {tr("The nimbers on small boards"), Nimbers, "1x1..1x10, 2x2..2x5, 3x3"},
        {tr("The period of the empty strips, and where it breaks"), Repeats, "1x1..1x12"},
        {.title = tr("Strips with a black stone at one end"), .ask = Repeats, .sizes = "1x1..1x12", .strip = "X(.)"},
        {.title = tr("118 small split boards, of which 24 add"),
         .ask = All,
         .sizes = "1x5, 1x6, 2x2, 2x3",
         .stones = 2,
         .condition = "regions > 1",
         .columns = "bare; board == bare"}};
}

TableForm::TableForm(QAction *run, const QList<QAction *> &exports)
    : m_ask(new QComboBox),
      m_game(makeShortGameBox()),
      m_sizes(new QLineEdit),
      m_stones(new QSpinBox),
      m_isUpToSymmetry(new QCheckBox(tr("Up to symmetry"))),
      m_strip(new QLineEdit),
      m_value(makeExpressionField("tableValue", tr("Worth"), tr("any value"),
                                  tr("Only the boards of this value, such as ^ or *2."))),
      m_condition(
          makeExpressionField("tableCondition", tr("Where"), tr("such as %1").arg("board > 0"),
                              tr("A condition about board (its value), bare and walled (the sums of its regions), "
                                 "regions, stones, rows and columns."))),
      m_columns(makeExpressionField("tableColumns", tr("Columns"), tr("such as %1").arg("board.Birthday"),
                                    tr("Expressions about the same names, with a semicolon between two.")))
{
    m_ask->setObjectName("tableAsk");
    m_ask->setAccessibleName(tr("Question"));
    for (const study::Ask ask : study::allAsks)
        m_ask->addItem(translated(nameOf(ask)));
    m_sizes->setObjectName("tableSizes");
    m_sizes->setAccessibleName(tr("Sizes"));
    m_sizes->setToolTip(toolTipText(tr("Rows by columns, as in 1x2..1x9 or 3x3, 3x4.")));
    m_stones->setObjectName("tableStones");
    m_stones->setAccessibleName(tr("Stones, up to"));
    m_stones->setRange(anyStones, study::maxFamilyPoints);
    m_stones->setSpecialValueText(tr("any"));
    m_strip->setObjectName("tableStrip");
    m_strip->setAccessibleName(tr("Family"));
    m_strip->setPlaceholderText(tr("such as %1").arg("X(.)O"));
    m_strip->setToolTip(toolTipText(tr("Only the strips that come from repeating the part in parentheses.")));
    auto *menu = new QMenu(tr("Examples"), this);
    menu->setObjectName("tableExamples");
    for (const Example &example : examples())
        menu->addAction(example.title, this, [this, example, run] {
            take(example);
            run->trigger();
        });
    QToolButton *examplesButton = makeButton(menu->menuAction(), Qt::ToolButtonTextOnly);
    examplesButton->setPopupMode(QToolButton::InstantPopup);

    std::array rows{new QHBoxLayout, new QHBoxLayout, new QHBoxLayout};
    rows[0]->addWidget(m_ask);
    rows[0]->addWidget(m_game);
    addLabelled(rows[0], m_sizes, 1);
    addLabelled(rows[0], m_stones);
    rows[0]->addWidget(m_isUpToSymmetry);
    addLabelled(rows[1], m_value, 1);
    addLabelled(rows[1], m_condition, 4);
    addLabelled(rows[1], m_strip, 1);
    addLabelled(rows[2], m_columns, 1);
    rows[2]->addWidget(examplesButton);
    for (QAction *action : QList{run} + exports)
        rows[2]->addWidget(makeFramedButton(action));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QHBoxLayout *row : rows)
        layout->addLayout(row);
    for (const QLineEdit *field : {m_sizes, m_strip, m_value, m_condition, m_columns})
        connect(field, &QLineEdit::returnPressed, run, &QAction::trigger);
    connect(m_ask, &QComboBox::activated, run, &QAction::trigger);
    take(examples().front());
}

void TableForm::take(const Example &example)
{
    m_ask->setCurrentIndex(static_cast<int>(example.ask));
    m_game->setCurrentIndex(0);
    m_sizes->setText(example.sizes);
    m_stones->setValue(example.stones);
    m_isUpToSymmetry->setChecked(false);
    m_strip->setText(example.strip);
    m_value->setText(example.value);
    m_condition->setText(example.condition);
    m_columns->setText(example.columns);
}

study::TableRequest TableForm::request() const
{
    const auto textOf = [](const QLineEdit *field) { return field->text().trimmed().toStdString(); };
    study::TableRequest request{.rules = shortGames()[m_game->currentIndex()]->asShort(),
                                .sizes = study::readSizes(textOf(m_sizes)),
                                .ask = study::allAsks[m_ask->currentIndex()],
                                .maxStones =
                                    m_stones->value() == anyStones ? study::maxFamilyPoints : m_stones->value(),
                                .isUpToSymmetry = m_isUpToSymmetry->isChecked(),
                                .strip = textOf(m_strip),
                                .value = textOf(m_value),
                                .condition = textOf(m_condition),
                                .notation = currentNotation()};
    for (const QString &column : m_columns->text().split(';'))
        if (!column.trimmed().isEmpty())
            request.columns.push_back(column.trimmed().toStdString());
    return request;
}

} // namespace liberty::ui
