#pragma once

#include "core/calc/Worksheet.h"
#include "ui/documents/SheetDocument.h"
#include "ui/jobs/Job.h"
#include "ui/pages/Page.h"

class QTreeWidget;

namespace liberty::ui {

class ExpressionEdit;
class JobStatus;
class ResultPanel;

/// Lines of the calculator, each with its result and with the names of those before it.
class WorksheetPage : public Page {
    Q_OBJECT

public:
    static constexpr calc::Sheet::Kind sheetKind = calc::Sheet::Kind::Worksheet;

    WorksheetPage(Session &session, SheetDocument &document);

    static calc::Sheet sample();

    QString title() const override { return tr("Worksheet"); }
    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    void setProjector(bool isOn) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void makeActions();
    QWidget *makeLinesSide();
    void connectInput();

    const std::vector<calc::Line> &lines() const { return m_document.sheet().lines; }
    calc::Names names() const;
    std::map<std::string, Game> documents() const;
    std::optional<std::size_t> currentLine() const;

    void enter();
    void setEditing(std::optional<std::size_t> line);
    void runAll();
    void followDocument();
    void runFrom(std::size_t first);
    void takeResult(const calc::LineResult &result);
    void showLine(std::size_t index);
    void showSelection();
    void showHelp();
    void exportLatex(const QString &path);

    SheetDocument &m_document;
    std::vector<calc::Line> m_shownLines;
    std::vector<calc::LineResult> m_results; ///< Of the first lines.
    std::optional<std::size_t> m_editing;
    bool m_hasStarted = false;

    QWidget *m_tools;
    QTreeWidget *m_lines;
    QLabel *m_prompt;
    ExpressionEdit *m_input;
    QLabel *m_help;
    JobStatus *m_status;
    ResultPanel *m_panel;
    QAction *m_new = nullptr;
    QAction *m_export = nullptr;
    QAction *m_runAll = nullptr;
    QAction *m_edit = nullptr;
    QAction *m_delete = nullptr;
    QAction *m_nameTab = nullptr;
    QAction *m_leaveLine = nullptr;
    Job<std::optional<calc::LineResult>> m_job;
    Job<QString> m_exporter;
};

} // namespace liberty::ui
