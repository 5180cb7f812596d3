#include "ui/pages/nopass/GalleryPage.h"

#include "ui/board/BoardView.h"
#include "ui/board/Legend.h"
#include "ui/charts/ThermographView.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/figure/ValueCopy.h"
#include "ui/pages/nopass/EyeWords.h"
#include "ui/pages/nopass/ShapeList.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QClipboard>
#include <QFormLayout>
#include <QGuiApplication>

namespace liberty::ui {

GalleryPage::GalleryPage(Session &session)
    : m_exhibition(session),
      m_settings(new QActionGroup(this)),
      m_steps{makeAction(this, tr("&Previous shape"), Qt::Key_Left, [this] { step(-1); }),
              makeAction(this, tr("&Next shape"), Qt::Key_Right, [this] { step(1); })},
      m_copy(makeAction(this, tr("&Copy the shape"), Qt::CTRL | Qt::Key_C,
                        [this] {
                            if (const nopass::Exhibit *exhibit = m_list->currentExhibit())
                                QGuiApplication::clipboard()->setText(toQString(exhibit->shape));
                        })),
      m_browser(new QWidget),
      m_tally(makeLabel("tally")),
      m_list(new ShapeList),
      m_details(new QWidget),
      m_view(new BoardView),
      m_value(makeLabel("shapeValue", 1.5, QFont::Bold)),
      m_badge(new Badge),
      m_bounds(makeLabel("bounds")),
      m_ownerMoves(makeLabel("ownerMoves")),
      m_invaderMoves(makeLabel("invaderMoves")),
      m_standard(makeLabel("withNeither", 1, QFont::DemiBold)),
      m_suicide(makeLabel("withSuicide", 1, QFont::DemiBold)),
      m_prisonerReturn(makeLabel("withPrisonerReturn", 1, QFont::DemiBold)),
      m_lowerGraph(new ThermographView),
      m_upperGraph(new ThermographView)
{
    buildBrowser();
    buildDetails();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    m_parts.splitter = makeSplitter(m_browser, m_details);
    layout->addWidget(m_parts.splitter);
    m_details->hide();
    setFocusProxy(m_list);
    m_parts.board = m_view;
    m_parts.figures = {m_lowerGraph, m_upperGraph};
    m_parts.values = {m_value};
    connect(&m_exhibition, &Exhibition::ready, this, &GalleryPage::fillList);
    connect(m_list, &QListWidget::currentRowChanged, this, &GalleryPage::showExhibit);
}

void GalleryPage::buildBrowser()
{
    auto *top = new QHBoxLayout;
    top->setSpacing(3);
    for (const auto &[id, name] :
         {std::pair("centre", tr("In the centre")), {"side", tr("On a side")}, {"corner", tr("In a corner")}}) {
        const int key = Qt::Key_1 + static_cast<int>(m_settings->actions().size());
        QAction *setting = m_settings->addAction(makeAction(this, name, key, [this] { fillList(); }));
        setting->setObjectName(id);
        setting->setCheckable(true);
        explain(setting, tr("The edge of the board is no wall, so an eye's place can change its value."));
        top->addWidget(makeButton(setting, Qt::ToolButtonTextOnly));
    }
    m_settings->actions().front()->setChecked(true);
    m_tally->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_tally->setForegroundRole(QPalette::PlaceholderText);
    top->addWidget(m_tally, 1);
    auto *layout = new QVBoxLayout(m_browser);
    layout->setContentsMargins(8, 6, 8, 6);
    layout->addLayout(top);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_exhibition.makeStatus(this));
}

void GalleryPage::buildDetails()
{
    m_view->setObjectName("galleryBoard");
    m_view->setOverlays({&m_overlay});
    m_overlay.show({}, {true, true});
    auto *legend = new Legend;
    legend->setOverlays({&m_overlay});
    auto *top = new QHBoxLayout;
    top->addWidget(m_value, 1);
    top->addWidget(m_badge);
    auto *facts = new QFormLayout;
    facts->setVerticalSpacing(2);
    const auto captionFor = [&](QLabel *label, const QString &name, const QString &explanation) {
        auto *caption = new QLabel(name);
        caption->setForegroundRole(QPalette::PlaceholderText);
        caption->setToolTip(toolTipText(explanation));
        label->setToolTip(caption->toolTip());
        return caption;
    };
    const auto addFact = [&](const QString &name, QLabel *label, const QString &explanation) {
        facts->addRow(captionFor(label, name, explanation), label);
    };
    auto *rules = new QGridLayout;
    rules->setVerticalSpacing(0);
    int column = 0;
    const auto addRule = [&](const QString &name, QLabel *label, const QString &explanation) {
        label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
        rules->addWidget(captionFor(label, name, explanation), 0, column, Qt::AlignHCenter);
        rules->addWidget(label, 1, column);
        rules->setColumnStretch(column++, 1);
    };
    addFact(tr("Black starts at"), m_ownerMoves, tr("The owner's best moves, and how each changes the owner's store."));
    addFact(tr("White starts at"), m_invaderMoves, tr("The invader's best moves, from the invader's side."));
    addRule(tr("Plain"), m_standard, tr("The value without suicide or prisoner return."));
    addRule(tr("Suicide"), m_suicide, tr("The value if a chain of two or more stones may take its own last liberty."));
    addRule(tr("Prisoner return"), m_prisonerReturn,
            tr("The value if a prisoner may be handed back in place of a move."));
    auto *graphs = new QHBoxLayout;
    for (ThermographView *graph : {m_lowerGraph, m_upperGraph}) {
        graph->setMaximumHeight(8 * fontMetrics().height());
        graphs->addWidget(graph);
    }
    auto *layout = new QVBoxLayout(m_details);
    layout->setContentsMargins(14, 12, 14, 8);
    layout->addLayout(top);
    layout->addWidget(m_bounds);
    layout->addLayout(rules);
    layout->addWidget(m_view, 3);
    layout->addWidget(legend);
    layout->addLayout(facts);
    layout->addLayout(graphs, 1);
}

QString GalleryPage::help() const
{
    return tr("<h2>The gallery of eyes</h2>"
              "<p>Every eye of up to six points, with what it is worth to Black, its owner, in no-pass Go. The wall is "
              "taken to be safe. The values are computed when the gallery opens.</p>"
              "<p>{3 | 2} is an eye that Black can move to 3, and White to 2. ↑ is a little more than nothing, ↓ a "
              "little less, and * is one move for either player.</p>"
              "<p>Where a point is not next to the wall, White can capture too, and play may go round in a cycle. The "
              "<b>lower bound</b> counts endless play as a loss for Black, and the <b>upper bound</b> as a win. Mostly "
              "they agree.</p>"
              "<p>Under each shape stand its values by the plain rules, with suicide, and with prisoner return.</p>");
}

QList<QAction *> GalleryPage::actionsFor(Menu menu) const
{
    switch (menu) {
    case Menu::File: return {};
    case Menu::Edit: return {m_copy};
    case Menu::View: return m_settings->actions();
    case Menu::Go: break;
    }
    return m_steps;
}

void GalleryPage::setProjector(bool isOn)
{
    m_browser->setVisible(!isOn || m_exhibition.exhibits().empty());
    setFocusProxy(isOn ? static_cast<QWidget *>(m_view) : m_list);
}

void GalleryPage::showEvent(QShowEvent *)
{
    m_exhibition.prepare();
}

void GalleryPage::step(int shapes)
{
    if (const int row = m_list->currentRow() + shapes; row >= 0 && row < m_list->count())
        m_list->setCurrentRow(row);
}

void GalleryPage::fillList()
{
    const auto setting = static_cast<nopass::Setting>(m_settings->actions().indexOf(m_settings->checkedAction()));
    std::vector<const nopass::Exhibit *> shown;
    for (const nopass::Exhibit &exhibit : m_exhibition.exhibits())
        if (exhibit.setting == setting)
            shown.push_back(&exhibit);
    m_tally->setText(
        shown.empty() ? QString() : tr("%1 shapes of up to %2 points").arg(shown.size()).arg(nopass::maxGalleryPoints));
    m_list->setExhibits(std::move(shown));
}

QString GalleryPage::movesText(const nopass::Exhibit &exhibit, const std::vector<nopass::EyeMove> &moves) const
{
    std::vector<std::pair<QString, Points>> byCost;
    for (const nopass::EyeMove &move : moves) {
        if (!move.isBest)
            continue;
        const QString cost = costText(move.incentive, 30);
        auto known = std::ranges::find(byCost, cost, &std::pair<QString, Points>::first);
        (known == byCost.end() ? byCost.emplace_back(cost, Points()) : *known).second.push_back(move.point);
    }
    QStringList lines;
    for (const auto &[cost, points] : byCost)
        lines.append(tr("%1, which %2")
                         .arg(toQString(exhibit.eye.position.board().namesOf(points)).replace(' ', tr(" or ")), cost));
    return lines.isEmpty() ? tr("no legal move") : lines.join('\n');
}

void GalleryPage::showExhibit()
{
    const nopass::Exhibit *exhibit = m_list->currentExhibit();
    if (!exhibit)
        return;
    const nopass::EyeReport &report = exhibit->standard;
    const bool isSingle = report.value.isExact();
    m_overlay.show(*exhibit, {true, true}, true);
    m_view->setPosition(exhibit->eye.position);
    m_value->setText(isSingle ? tr("Worth %1").arg(intervalText(report.value)) : tr("No one value: play can cycle"));
    offerValue(*m_value, report.value.value());
    m_badge->setKind(report.value.isRough ? Badge::Kind::Estimate : Badge::Kind::Exact);
    m_bounds->setText(report.value.isRough ? intervalText(report.value)
                                           : tr("Lower bound, left graph: %1\nUpper bound, right graph: %2")
                                                 .arg(valueText(report.value.lowerValue(), 120),
                                                      valueText(report.value.upperValue(), 120)));
    m_bounds->setVisible(!isSingle);
    m_ownerMoves->setText(movesText(*exhibit, report.ownerMoves));
    m_invaderMoves->setText(movesText(*exhibit, report.invaderMoves));
    for (const auto &[label, value] : {std::pair(m_standard, &report.value),
                                       {m_suicide, &exhibit->withSuicide},
                                       {m_prisonerReturn, &exhibit->withPrisonerReturn}})
        label->setText(value->isExact() ? intervalText(*value, 40) : briefText(*value, 40) + '\n' + tr("(not exact)"));
    m_lowerGraph->setThermograph(report.lowerThermograph);
    m_upperGraph->setThermograph(report.upperThermograph);
    m_lowerGraph->setAccessibleName(isSingle ? tr("Thermograph") : tr("Thermograph of the lower bound"));
    m_upperGraph->setAccessibleName(tr("Thermograph of the upper bound"));
    m_upperGraph->setVisible(!isSingle);
    m_details->show();
}

} // namespace liberty::ui
