#include "ui/pages/study/StudyPage.h"

#include "core/board/BoardText.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/pages/study/AtlasPage.h"
#include "ui/pages/study/CensusPage.h"
#include "ui/pages/study/CriteriaPage.h"
#include "ui/pages/study/OpeningsPage.h"
#include "ui/pages/study/TablePage.h"
#include "ui/pages/study/WallsPage.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QStackedWidget>
#include <QTabBar>
#include <QTableWidget>

namespace liberty::ui {

StudyPage::StudyPage(Session &session)
    : m_tabs(new QTabBar),
      m_placements(new CensusBar(session, {study::Placements{.rows = 1, .columns = 7, .maxStones = 3}})),
      m_walls(new CensusBar(session, {study::Walls{.rows = 2, .maxSide = 2, .maxThickness = 3}})),
      m_table(new TablePage(session)),
      m_pages(new QStackedWidget)
{
    m_tabs->setAccessibleName(tr("Pages of Study"));
    m_tabs->setExpanding(false);
    m_placements->setObjectName("censusBar");
    m_walls->setObjectName("wallsBar");
    auto *rule = new QWidget;
    rule->setFixedHeight(1);
    rule->setStyleSheet("background: palette(mid)");
    auto *outer = new QVBoxLayout(this);
    outer->setContentsMargins({});
    outer->setSpacing(0);
    outer->addWidget(m_tabs);
    outer->addWidget(rule);
    auto *layout = new QVBoxLayout;
    outer->addLayout(layout);
    layout->setSpacing(6);
    layout->setContentsMargins(14, 8, 14, 10);
    layout->addWidget(m_placements);
    layout->addWidget(m_walls);
    layout->addWidget(m_pages, 1);

    auto *census = new CensusPage(session, *m_placements);
    addPage(tr("Census"), census, m_placements);
    addPage(tr("Criteria"), new CriteriaPage(*m_placements), m_placements);
    auto *walls = new WallsPage(*m_walls);
    addPage(tr("Walls"), walls, m_walls);
    auto *atlas = new AtlasPage(session);
    addPage(tr("Atlas"), atlas, nullptr);
    auto *openings = new OpeningsPage;
    addPage(tr("First moves"), openings, nullptr);
    addPage(tr("Table"), m_table, nullptr);
    m_parts.tables = {m_table->table(), census->table(),     walls->table(),
                      atlas->strips(),  atlas->rectangles(), openings->table()};
    m_parts.figures = census->totals().figures() + walls->totals().figures();
    m_parts.tabs = m_tabs;
    m_copy = makeAction(census, tr("&Copy the board"), Qt::CTRL | Qt::Key_C, [census] {
        if (const std::optional<Position> board = census->currentBoard())
            QApplication::clipboard()->setText(toQString(toText(*board)));
    });
    connect(m_tabs, &QTabBar::currentChanged, this, &StudyPage::followPage);
    followPage();
}

template <class Sheet>
void StudyPage::addPage(const QString &title, Sheet *page, CensusBar *bar)
{
    const int index = m_tabs->addTab(title);
    m_pages->addWidget(page);
    m_barOfPage.append(bar);
    m_pageActions.append(makeAction(this, title, Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                                    [this, index] { m_tabs->setCurrentIndex(index); }));
    if constexpr (std::is_invocable_v<decltype(&Sheet::opened), Sheet, Game>)
        connect(page, &Sheet::opened, this, [this](const Game &game) { openPosition(game); });
    else
        connect(page, &Sheet::opened, this, [this, bar](const Position &position) {
            openPosition(bar ? *bar->census().family.rules : defaultGame(), position);
        });
}

CensusBar *StudyPage::currentBar() const
{
    return m_barOfPage[m_tabs->currentIndex()];
}

void StudyPage::followPage()
{
    for (CensusBar *bar : {m_placements, m_walls})
        bar->setVisible(bar == currentBar());
    m_pages->setCurrentIndex(m_tabs->currentIndex());
    setFocusProxy(m_pages->currentWidget());
    emit actionsChanged();
}

QString StudyPage::help() const
{
    return tr("<h2>Study</h2>"
              "<p>Stones can split a board into regions. The regions <b>add</b> if their values sum to the value of "
              "the whole. A <b>bare</b> region is cut out as an empty board of its shape; a <b>walled</b> one keeps "
              "the chains that touch it.</p>"
              "<p><b>Census</b> values every split board of a family. A click on a heading sorts the table, as does "
              "the S key for the current column. A double click or Enter opens a board. The filters apply to the "
              "charts and to the export too.</p>"
              "<p><b>Criteria</b> asks of each trait whether it is enough for the regions to add, and whether it is "
              "needed. <b>Walls</b> sets the thickness of a wall against its colours. <b>Atlas</b> shows what is "
              "known of the empty boards.</p>"
              "<p>Where the rules look only one step away, as in Col or Cram, walled regions always add.</p>") +
           tr("<p><b>First moves</b> is the atlas of no-pass Go and its relatives.</p>") +
           tr("<p><b>Table</b> lists every legal board of some sizes with its value, or only those that answer a "
              "question. "
              "Its condition and its columns are expressions of the worksheet, in which <code>board</code> is the "
              "value. "
              "Start from one of the examples.</p>");
}

QList<QAction *> StudyPage::actionsFor(Menu menu) const
{
    const CensusBar *bar = currentBar();
    if (menu == Menu::View)
        return m_pageActions;
    if (m_pages->currentWidget() == m_table)
        return m_table->actionsFor(menu);
    if (menu == Menu::Edit && m_copy->parent() == m_pages->currentWidget())
        return {m_copy};
    if (menu == Menu::File && bar)
        return {bar->exportAction()};
    if (menu == Menu::Go && bar)
        return {bar->runAction(), bar->stopAction()};
    return {};
}

void StudyPage::setProjector(bool isOn)
{
    m_tabs->setVisible(!isOn);
    m_table->setProjector(isOn);
    for (CensusBar *bar : {m_placements, m_walls})
        bar->setProjector(isOn);
}

} // namespace liberty::ui
