#include "ui/pages/sheets/ResultPanel.h"

#include "core/cgt/Copier.h"
#include "ui/board/BoardView.h"
#include "ui/charts/ThermographView.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/figure/ValueCopy.h"
#include "ui/pages/values/FormTree.h"
#include "ui/pages/values/ValueWords.h"

#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace liberty::ui {

namespace {

constexpr std::size_t longestResultOnPanel = 150;
constexpr std::size_t mostFormsOnPanel = 50;

} // namespace

ResultPanel::ResultPanel(Session &session)
    : m_value(makeLabel("resultValue", 1.4)),
      m_details(makeLabel("resultDetails")),
      m_gist(makeLabel("resultGist")),
      m_tabs(new QTabWidget),
      m_thermographs(new ThermographView),
      m_tree(new FormTree),
      m_board(new BoardView),
      m_gistJob(session, [this](const QString &text) {
          m_gist->setText(text);
          m_gist->show();
      })
{
    m_value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_value->setFocusPolicy(Qt::NoFocus);
    m_value->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_value->setWordWrap(true);
    m_tabs->setAccessibleName(tr("Views of the result"));
    m_tabs->setUsesScrollButtons(false);
    m_tabs->addTab(m_thermographs, tr("Thermograph"));
    m_tabs->addTab(m_tree, tr("Tree"));
    m_tabs->addTab(m_boardTab = makeBoardTab(), tr("Board"));
    m_tabs->addTab(makeFunctionsTab(), tr("Functions"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 14, 8);
    for (QLabel *label : {m_value, m_details, m_gist})
        layout->addWidget(label);
    layout->addWidget(m_tabs, 1);
}

QWidget *ResultPanel::makeBoardTab()
{
    m_board->setObjectName("board");
    auto *open = new QPushButton(tr("Open in a new tab"));
    open->setObjectName("openBoard");
    connect(open, &QPushButton::clicked, this, [this] { emit boardOpened(*m_position); });
    auto *tab = new QWidget;
    auto *layout = new QVBoxLayout(tab);
    layout->addWidget(m_board, 1);
    layout->addWidget(open, 0, Qt::AlignRight);
    return tab;
}

QWidget *ResultPanel::makeFunctionsTab()
{
    auto *list = new QListWidget;
    list->setObjectName("functions");
    list->setAccessibleName(tr("Functions"));
    list->setFrameShape(QFrame::NoFrame);
    list->setWordWrap(true);
    list->setAlternatingRowColors(true);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setResizeMode(QListView::Adjust);
    for (const calc::Topic &topic : calc::topics())
        list->addItem(toQString(topic.usage) + '\n' + translated(topic.help));
    connect(list, &QListWidget::activated, this,
            [this](const QModelIndex &index) { emit functionChosen(toQString(calc::topics()[index.row()].name)); });
    return list;
}

void ResultPanel::declare(Page::Parts &parts) const
{
    parts.board = m_board;
    parts.figures = {m_thermographs};
    parts.tables.append(m_tree);
    parts.values = {m_value};
    parts.tabs = m_tabs->tabBar();
}

void ResultPanel::showResults(const std::vector<Shown> &results)
{
    const calc::LineResult last = results.empty() ? calc::LineResult() : results.back().result;
    showHeading(last);
    m_position = last.position;
    if (m_position)
        m_board->setPosition(m_position->position());
    else if (m_tabs->currentWidget() == m_boardTab)
        m_tabs->setCurrentWidget(m_thermographs);
    m_tabs->setTabEnabled(m_tabs->indexOf(m_boardTab), m_position.has_value());

    std::vector<NamedThermograph> graphs;
    m_tree->clearForms();
    for (const auto &[name, result] : results) {
        if (!result.answer)
            continue;
        int number = 0;
        for (const cgt::Summary &summary : calc::summariesOf(*result.answer)) {
            if (graphs.size() == mostFormsOnPanel)
                break;
            const QString label = valueIn(result.answer) ? name : QString("%1[%2]").arg(name).arg(++number);
            graphs.push_back({label, summary.thermograph});
            m_tree->addForm(QString(label).remove('%') + " = %1", summary.value);
        }
    }
    m_thermographs->setThermographs(std::move(graphs));
}

void ResultPanel::showHeading(const calc::LineResult &result)
{
    const std::optional<cgt::Value> value = valueIn(result.answer);
    m_value->setText(result.answer ? answerText(*result.answer, value ? longestResultOnPanel : 30).left(300)
                                   : QString());
    m_value->setVisible(result.answer.has_value());
    offerValue(*m_value, value);
    m_details->setText(result.answer ? answerDetails(*result.answer) : troubleText(result));
    if (m_details->text().isEmpty())
        m_details->setText(
            tr("Choose a line to see its result, or several to lay their thermographs over each other."));
    m_gist->hide();
    m_gistJob.cancel();
    if (value && value->loop == cgt::Loop::None && !exactText(*value, longestResultOnPanel))
        m_gistJob.start(
            [kept = *value](const Work &work, const auto &) {
                cgt::Arithmetic arithmetic(work);
                const cgt::Gist gist = gistOf(arithmetic, cgt::Copier(work.store)(kept).game);
                const std::optional<QString> text = gistText(gist, longestResultOnPanel);
                const QString meaning = gistMeaning(gist, longestResultOnPanel);
                return text ? tr("It has the %1. %2").arg(*text, meaning) : meaning;
            },
            Seconds(10));
}

} // namespace liberty::ui
