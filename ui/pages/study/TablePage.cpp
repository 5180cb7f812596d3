#include "ui/pages/study/TablePage.h"

#include "core/study/TableFiles.h"
#include "ui/common/SaveDialog.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/study/BoardPicture.h"
#include "ui/pages/study/TableForm.h"
#include "ui/pages/study/Tables.h"
#include "ui/pages/study/ValueTableModel.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QSortFilterProxyModel>

namespace liberty::ui {

TablePage::TablePage(Session &session)
    : m_run(makeAction(this, tr("&Make the table"), Qt::CTRL | Qt::Key_R, [this] { run(); })),
      m_exports{makeExport(tr("Export &CSV…"), "table.csv", tr("CSV files (*.csv)")),
                makeExport(tr("Export &LaTeX…"), "table.tex", tr("LaTeX files (*.tex)"))},
      m_form(new TableForm(m_run, m_exports)),
      m_heading(makeLabel("tableHeading", 1.15, QFont::DemiBold)),
      m_badge(new Badge),
      m_model(new ValueTableModel(this)),
      m_sorter(new QSortFilterProxyModel(this)),
      m_table(new QTableView),
      m_totals(makeLabel("tableTotals")),
      m_status(new JobStatus(this)),
      m_job(session, std::bind_front(&TablePage::showNews, this)),
      m_exporter(session, [this](const QString &done) { m_status->setIdleText(done); })
{
    m_exports.front()->setShortcut(Qt::CTRL | Qt::Key_S);
    m_exports.back()->setShortcut(Qt::CTRL | Qt::Key_E);
    m_badge->setObjectName("tableBadge");
    m_sorter->setSourceModel(m_model);
    m_sorter->setSortRole(ValueTableModel::sortRole);
    m_table->setModel(m_sorter);
    makeStudyTable(m_table, "valueTable", tr("Table of values"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->verticalHeader()->hide();
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->sortByColumn(-1, Qt::AscendingOrder);
    m_table->setSortingEnabled(true);
    onOpen(m_table, [this](const QModelIndex &index) {
        emit opened(Game(*m_request->rules, m_model->rowAt(m_sorter->mapToSource(index).row()).board.position()));
    });

    auto *top = new QHBoxLayout;
    top->addWidget(m_heading, 1);
    top->addWidget(m_badge);
    auto *foot = new QHBoxLayout;
    foot->addWidget(m_totals, 2);
    foot->addWidget(m_status, 1);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_form);
    layout->addLayout(top);
    layout->addWidget(m_table, 1);
    layout->addLayout(foot);
    setFocusProxy(m_table);

    m_status->watch(m_exporter, tr("Writing the file"));
    m_status->watch(m_job, tr("Making the table"));
    connect(&m_job, &AnyJob::failed, m_totals, &QLabel::setText);
    connect(&m_exporter, &AnyJob::failed, this, [this](const QString &reason) { m_status->setIdleText(reason); });
}

QAction *TablePage::makeExport(const QString &text, const QString &file, const QString &filter)
{
    QAction *action = makeAction(this, text, {}, [=, this] {
        askWhereToSave(this, tr("Export the table"), file, filter, [=, this](const QString &path) {
            file.endsWith("csv") ? exportTo(path, {}) : exportTo({}, path);
        });
    });
    action->setObjectName(file);
    return action;
}

QList<QAction *> TablePage::actionsFor(Menu menu) const
{
    return menu == Menu::File ? m_exports
           : menu == Menu::Go ? QList{m_run, m_status->stopAction()}
                              : QList<QAction *>();
}

void TablePage::setProjector(bool isOn)
{
    m_form->setVisible(!isOn);
}

void TablePage::showEvent(QShowEvent *)
{
    if (!std::exchange(m_hasRun, true))
        run();
}

void TablePage::run()
{
    m_job.cancel();
    m_request.reset();
    m_badge->setKind(Badge::Kind::None);
    m_status->setIdleText({});
    try {
        const study::TableRequest request = m_form->request();
        requireSound(request);
        m_request = request;
        m_heading->setText(translated(describe(request)));
        m_totals->setText(request.isOfStrips() ? QString()
                                               : translated(forecast(request.familyOf(request.sizes.back()))));
        m_job.start(
            [request](const Work &work, const auto &publish) { return makeTable(request, work.budget, publish); });
    } catch (const InputError &error) {
        m_heading->setText(translated(error.message()));
        m_totals->clear();
    }
    m_model->start(m_request ? m_request->columns : std::vector<std::string>());
    m_table->sortByColumn(-1, Qt::AscendingOrder);
    m_lease.reset();
    for (QAction *action : std::as_const(m_exports))
        action->setEnabled(m_request.has_value());
    if (m_request)
        fitColumns();
}

TablePage::News TablePage::makeTable(const study::TableRequest &request, const Budget &budget,
                                     const Job<News>::Publisher &publish)
{
    News news{.lease = std::make_shared<MemoryLease>(budget.memory())};
    bool hasRoom = true;
    const auto take = [&](const study::Row &row) {
        hasRoom = hasRoom && news.rowsSoFar < mostRowsShown && news.lease->bytes() < budget.memory()->cap() / 8 &&
                  news.lease->tryDraw(sizeof(row) + row.valuation->bytes());
        if (hasRoom)
            news.rows.push_back(row);
        ++news.rowsSoFar;
        return true;
    };
    std::uint64_t told = 0;
    const study::TableTotals totals = tabulate(request, budget, take, [&] {
        if (std::exchange(told, news.rowsSoFar) != news.rowsSoFar)
            publish(news);
        news.rows.clear();
    });
    news.totals = totals;
    return news;
}

void TablePage::fitColumns()
{
    QSize picture;
    for (const study::Size size : m_request->sizes)
        picture = picture.expandedTo(thumbnailSize(size.rows, size.columns));
    m_table->verticalHeader()->setDefaultSectionSize(std::max(picture.height(), fontMetrics().height() + 8));
    QHeaderView *header = m_table->horizontalHeader();
    const int digit = fontMetrics().horizontalAdvance('0');
    const int outcome = fontMetrics().horizontalAdvance(translated(describe(cgt::Outcome::Right))) + 20;
    const std::array widths{picture.width() + 10, 28 * digit, outcome, 8 * digit, 8 * digit};
    for (int column = 0; column < header->count(); ++column)
        header->resizeSection(column, std::max(header->sectionSizeHint(column),
                                               column < std::ssize(widths) ? widths[column] : 14 * digit));
}

void TablePage::showNews(const News &news)
{
    m_lease = news.lease;
    m_model->append(news.rows);
    QStringList sentences;
    if (news.totals) {
        for (const Message &sentence : describe(*m_request, *news.totals))
            sentences.append(translated(sentence));
        const std::optional<Interrupted> &end = news.totals->interruption;
        m_badge->setKind(end ? Badge::Kind::None : Badge::Kind::Exact);
        m_status->setIdleText(end ? translated(end->message()) : QString());
    } else {
        sentences.append(tr("Rows so far: %L1.").arg(news.rowsSoFar));
    }
    if (std::cmp_less(m_model->rowCount(), news.rowsSoFar))
        sentences.append(tr("The first %L1 are shown, and an export has all.").arg(m_model->rowCount()));
    m_totals->setText(sentences.join(' '));
    m_table->setAccessibleDescription(m_heading->text() + ". " + m_totals->text());
}

void TablePage::exportTo(const QString &csvPath, const QString &latexPath)
{
    m_exporter.start([shown = *m_request, csvPath, latexPath](const Work &work, const auto &) {
        study::TableRequest request = shown;
        request.notation.reset();
        study::TableFiles files(request, csvPath.toStdString(), latexPath.toStdString());
        const study::TableTotals totals = tabulate(request, work.budget, [&](const study::Row &row) {
            files.write(row);
            return true;
        });
        files.commit(totals);
        return (totals.interruption ? tr("Incomplete. Rows written to %1: %L2") : tr("Rows written to %1: %L2"))
            .arg(QFileInfo(csvPath + latexPath).fileName())
            .arg(totals.rows);
    });
}

} // namespace liberty::ui
