#pragma once

#include "core/study/Table.h"
#include "ui/common/Menu.h"
#include "ui/jobs/Job.h"

#include <QWidget>

class QLabel;
class QSortFilterProxyModel;
class QTableView;

namespace liberty::ui {

class Badge;
class JobStatus;
class TableForm;
class ValueTableModel;

/// Every board of some sizes with its value, and the boards that answer a question about values.
class TablePage : public QWidget {
    Q_OBJECT

public:
    /// The export has all rows.
    static constexpr std::uint64_t mostRowsShown = 50'000;

    explicit TablePage(Session &session);

    QTableView *table() const { return m_table; }
    QList<QAction *> actionsFor(Menu menu) const;
    void setProjector(bool isOn);

signals:
    void opened(const liberty::Game &game);

protected:
    void showEvent(QShowEvent *event) override;

private:
    /// What has come since the last news.
    struct News {
        std::vector<study::Row> rows;
        std::uint64_t rowsSoFar = 0;
        std::optional<study::TableTotals> totals; ///< At the end.
        std::shared_ptr<MemoryLease> lease;       ///< For all rows that are shown.
    };

    static News makeTable(const study::TableRequest &request, const Budget &budget,
                          const Job<News>::Publisher &publish);
    QAction *makeExport(const QString &text, const QString &file, const QString &filter);
    void run();
    void fitColumns();
    void showNews(const News &news);
    void exportTo(const QString &csvPath, const QString &latexPath);

    std::optional<study::TableRequest> m_request; ///< Of the table on show.
    std::shared_ptr<MemoryLease> m_lease;
    bool m_hasRun = false;
    QAction *m_run;
    QList<QAction *> m_exports;
    TableForm *m_form;
    QLabel *m_heading;
    Badge *m_badge;
    ValueTableModel *m_model;
    QSortFilterProxyModel *m_sorter;
    QTableView *m_table;
    QLabel *m_totals;
    JobStatus *m_status;
    Job<News> m_job;
    Job<QString> m_exporter;
};

} // namespace liberty::ui
