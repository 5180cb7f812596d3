#include "ui/pages/study/CensusBar.h"

#include "core/record/OutputFile.h"
#include "core/study/CensusCsv.h"
#include "ui/common/ActionButton.h"
#include "ui/common/SaveDialog.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/study/Tables.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QPushButton>
#include <QSpinBox>

namespace liberty::ui {
namespace {

Message saveCsv(const study::Listing &listing, const QString &path, const Budget &budget)
{
    record::OutputFile file(path.toStdString());
    writeCsv(listing, [&](std::string_view line) { file.write(line); }, budget);
    file.commit();
    const std::string name = QFileInfo(path).fileName().toStdString();
    return {translatable("study", "Boards written to %1: %2"), name, listing.entries.size()};
}

} // namespace

CensusBar::CensusBar(Session &session, const study::Family &first)
    : m_census{first},
      m_run(makeAction(this, tr("&Run the census"), Qt::CTRL | Qt::Key_R, [this] { run(); })),
      m_export(makeAction(this, tr("Export &CSV…"), Qt::CTRL | Qt::Key_S, [this] { askForExportFile(); })),
      m_controls(new QWidget),
      m_fields(new QHBoxLayout(m_controls)),
      m_game(makeShortGameBox()),
      m_forecast(makeLabel("forecast")),
      m_heading(makeLabel("family", 1.25, QFont::DemiBold)),
      m_count(makeLabel("count")),
      m_badge(new Badge),
      m_status(new JobStatus(this)),
      m_job(session, std::bind_front(&CensusBar::showCensus, this)),
      m_exporter(session, [this](const Message &done) { m_status->setIdleText(translated(done)); })
{
    m_run->setObjectName("run");
    m_export->setObjectName("export");
    m_export->setIconText(tr("Export CSV…"));
    explain(m_run, tr("Values every split board of the chosen family."));
    explain(m_export, tr("Writes the boards that pass the filters to a file, one on each line."));
    buildFields();

    m_count->setWordWrap(false);
    auto *countLine = new QHBoxLayout;
    countLine->setSpacing(8);
    countLine->addWidget(m_count);
    countLine->addWidget(m_badge);
    countLine->addStretch();
    auto *headings = new QVBoxLayout;
    headings->setSpacing(2);
    headings->addWidget(m_heading);
    headings->addLayout(countLine);
    auto *result = new QHBoxLayout;
    result->addLayout(headings, 3);
    result->addWidget(m_status, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_controls);
    layout->addLayout(result);
    setFocusProxy(m_game);

    m_status->watch(m_exporter, tr("Writing the file"));
    m_status->watch(m_job, tr("Taking the census"));
    for (const AnyJob *job : std::initializer_list<const AnyJob *>{&m_job, &m_exporter})
        connect(job, &AnyJob::failed, this, [this](const QString &reason) { m_status->setIdleText(reason); });
    showForecast();
}

void CensusBar::buildFields()
{
    m_fields->setContentsMargins(0, 0, 0, 0);
    m_fields->addWidget(m_game);
    connect(m_game, &QComboBox::currentIndexChanged, this, &CensusBar::showForecast);

    if (const auto *walls = std::get_if<study::Walls>(&m_census.family.boards)) {
        m_rows = addField(tr("Rows"), "rows", walls->rows, 8);
        m_columns = addField(tr("Columns beside the wall, up to"), "side", walls->maxSide, 31);
        m_stones = addField(tr("Thickness, up to"), "thickness", walls->maxThickness, 32);
    } else {
        const auto &placements = std::get<study::Placements>(m_census.family.boards);
        m_rows = addField(tr("Rows"), "rows", placements.rows, 8);
        m_columns = addField(tr("Columns"), "columns", placements.columns, study::maxFamilyPoints);
        m_stones = addField(tr("Stones, up to"), "stones", placements.maxStones, study::maxFamilyPoints);
        m_stones->setToolTip(toolTipText(tr("In a game of dominoes, the number of dominoes.")));
        m_enclosing = new QCheckBox(tr("Enclosing only"));
        m_enclosing->setToolTip(toolTipText(tr("Takes only the boards with a region that touches no edge.")));
        m_fields->addSpacing(8);
        m_fields->addWidget(m_enclosing);
    }
    m_forecast->setForegroundRole(QPalette::PlaceholderText);
    m_fields->addSpacing(8);
    m_fields->addWidget(makeFramedButton(m_run));
    m_fields->addWidget(m_forecast, 1);
    m_fields->addWidget(makeFramedButton(m_export));
    m_fields->addStrut(2 * fontMetrics().lineSpacing());

    QAction *enter = makeAction(m_controls, {}, {}, [this] { m_run->trigger(); });
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    enter->setShortcutContext(Qt::WidgetWithChildrenShortcut);
}

QSpinBox *CensusBar::addField(const QString &label, const char *name, int value, int maximum)
{
    auto *field = new QSpinBox;
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setRange(1, maximum);
    field->setValue(value);
    m_fields->addSpacing(8);
    m_fields->addWidget(new QLabel(label));
    m_fields->addWidget(field);
    connect(field, &QSpinBox::valueChanged, this, &CensusBar::showForecast);
    return field;
}

QAction *CensusBar::stopAction() const
{
    return m_status->stopAction();
}

void CensusBar::setExported(const study::Filter &filter, study::Order order)
{
    m_exportFilter = filter;
    m_exportOrder = order;
}

void CensusBar::setProjector(bool isOn)
{
    m_controls->setVisible(!isOn);
}

void CensusBar::showEvent(QShowEvent *)
{
    if (!m_hasRun)
        run();
}

study::Family CensusBar::chosenFamily() const
{
    const ShortRules *rules = shortGames()[m_game->currentIndex()]->asShort();
    if (std::holds_alternative<study::Walls>(m_census.family.boards))
        return {study::Walls{m_rows->value(), m_columns->value(), m_stones->value()}, rules};
    return {study::Placements{m_rows->value(), m_columns->value(), m_stones->value(), m_enclosing->isChecked()}, rules};
}

void CensusBar::showForecast()
{
    try {
        requireInLimits(chosenFamily());
        m_forecast->setText(translated(forecast(chosenFamily())));
        m_run->setEnabled(true);
    } catch (const InputError &error) {
        m_forecast->setText(translated(error.message()));
        m_run->setEnabled(false);
    }
}

void CensusBar::run()
{
    m_hasRun = true;
    showCensus({chosenFamily()});
    m_job.start([family = m_census.family](const Work &work, const auto &publish) {
        // On a store of its own, since the table keeps it.
        return takeCensus(family, study::Keep::Boards, Work::fresh(work.budget), publish);
    });
}

void CensusBar::showCensus(const study::Census &census)
{
    m_census = census;
    const quint64 boards = census.totals.boards();
    m_heading->setText(translated(describe(census.family)));
    m_count->setText((census.isComplete ? tr("Boards with two regions or more: %L1")
                      : isWorking()     ? tr("Boards with two regions or more, so far: %L1")
                                        : tr("Incomplete. Boards with two regions or more that were finished: %L1"))
                         .arg(boards));
    m_badge->setKind(census.isComplete ? Badge::Kind::Exact : Badge::Kind::None);
    m_status->setIdleText(census.interruption ? translated(census.interruption->message()) : QString());
    m_export->setEnabled(boards > 0);
    emit changed();
}

void CensusBar::askForExportFile()
{
    askWhereToSave(this, tr("Export the census"), "census.csv", tr("CSV files (*.csv)"),
                   std::bind_front(&CensusBar::exportTo, this));
}

void CensusBar::exportTo(const QString &path)
{
    m_exporter.start(
        [census = m_census, filter = m_exportFilter, order = m_exportOrder, path](const Work &work, const auto &) {
            return saveCsv(list(census, filter, order, work.budget), path, work.budget);
        });
}

} // namespace liberty::ui
