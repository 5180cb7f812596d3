#include "ui/pages/sheets/WorksheetPage.h"

#include "core/record/OutputFile.h"
#include "ui/common/SaveDialog.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/common/WrapLayout.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/sheets/ResultPanel.h"
#include "ui/pages/values/ExpressionEdit.h"
#include "ui/pages/values/ValueWords.h"

#include <QFileInfo>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace liberty::ui {

namespace {

enum SheetColumn { NumberColumn, InputColumn, ResultColumn };
constexpr int longestInCell = 200;

} // namespace

WorksheetPage::WorksheetPage(Session &session, SheetDocument &document)
    : Page(&document),
      m_document(document),
      m_tools(new QWidget),
      m_lines(new QTreeWidget),
      m_prompt(new QLabel),
      m_input(new ExpressionEdit("sheetInput", tr("Expression"))),
      m_help(makeLabel("sheetHelp")),
      m_status(new JobStatus(this)),
      m_panel(new ResultPanel(session)),
      m_job(session,
            [this](const std::optional<calc::LineResult> &result) {
                if (result)
                    return takeResult(*result);
                // Lines that a stop has passed over must not start again unasked.
                while (m_results.size() < lines().size())
                    takeResult({.fault = Message(translatable("calc", "Not run."))});
            }),
      m_exporter(session, [this](const QString &done) { m_status->setIdleText(done); })
{
    makeActions();
    m_parts.tables = {m_lines};
    m_panel->declare(m_parts);
    m_parts.splitter = makeSplitter(makeLinesSide(), m_panel);
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_parts.splitter);
    setFocusProxy(m_input);

    connectInput();
    m_status->watch(m_job, tr("Calculating"));
    m_status->watch(m_exporter, tr("Writing the file"));
    for (const AnyJob *job : std::initializer_list<const AnyJob *>{&m_job, &m_exporter})
        connect(job, &AnyJob::failed, this, [this](const QString &reason) { m_status->setIdleText(reason); });
    connect(&document, &SheetDocument::changed, this, &WorksheetPage::followDocument);
    connect(m_lines, &QTreeWidget::itemSelectionChanged, this, &WorksheetPage::showSelection);
    connect(m_lines, &QTreeWidget::itemActivated, m_edit, &QAction::trigger);
    connect(m_panel, &ResultPanel::functionChosen, m_input, &ExpressionEdit::insertWord);
    connect(m_panel, &ResultPanel::boardOpened, this, [this](const Game &game) { openPosition(game); });
    followDocument();
}

calc::Sheet WorksheetPage::sample()
{
    return {.lines = {{"// " + tr("A name lasts from line to line.").toStdString()},
                      {"G := nogo(.X...)"},
                      {"H := nogo(1x9).ReducedCanonicalForm"},
                      {"G + G > H"},
                      {"clobber(XXO).AtomicWeight"},
                      {"[G, H, G.Heat(1)]"}}};
}

void WorksheetPage::makeActions()
{
    m_new = makeAction(this, tr("New &worksheet"), {}, [this] { emit sheetRequested({}); });
    m_export = makeAction(this, tr("Export &LaTeX…"), Qt::CTRL | Qt::Key_E, [this] {
        askWhereToSave(this, tr("Export the worksheet"), "worksheet.tex", tr("LaTeX files (*.tex)"),
                       std::bind_front(&WorksheetPage::exportLatex, this));
    });
    m_runAll = makeAction(this, tr("&Run all"), Qt::CTRL | Qt::Key_R, [this] { runAll(); });
    m_edit = makeAction(this, tr("&Edit the line"), Qt::Key_F2, [this] { setEditing(currentLine()); });
    m_delete = makeAction(m_lines, tr("&Delete the line"), Qt::Key_Delete, [this] {
        if (const std::optional<std::size_t> line = currentLine())
            m_document.removeLine(*line, tr("deletion of a line"));
    });
    m_delete->setShortcutContext(Qt::WidgetShortcut);
    m_leaveLine = makeAction(m_input, tr("Leave the line as it was"), Qt::Key_Escape, [this] { setEditing({}); });
    m_leaveLine->setShortcutContext(Qt::WidgetShortcut);
    auto *tabs = new QMenu(tr("Name a &tab"), this);
    tabs->setObjectName("nameTab");
    m_nameTab = tabs->menuAction();
    connect(tabs, &QMenu::aboutToShow, this, [this, tabs] {
        tabs->clear();
        for (const OpenGame &open : openGames())
            tabs->addAction(QString(open.title).replace('&', "&&"), this, [this, title = open.title] {
                m_input->insertWord(toQString(calc::nameOfTab(title.toStdString())));
            });
        if (tabs->isEmpty())
            tabs->addAction(tr("No position is open"))->setEnabled(false);
    });
    m_edit->setIconText(tr("Edit"));
    m_delete->setIconText(tr("Delete"));
    m_runAll->setObjectName("runAll");
    m_edit->setObjectName("editLine");
    m_delete->setObjectName("deleteLine");
    m_export->setObjectName("exportLatex");
    m_export->setIconText(tr("Export LaTeX…"));
    explain(m_new, tr("Opens an empty worksheet in a new tab."));
    explain(m_export, tr("Writes the lines and their results as a document for pdfLaTeX."));
    explain(m_runAll, tr("Runs every line again, with the positions that the tabs show now."));
    explain(m_edit, tr("Enter then runs it again, and all lines after it."));
    explain(m_nameTab,
            tr("Writes the name of an open position. The one that was on show last is also called “board”."));
}

QWidget *WorksheetPage::makeLinesSide()
{
    auto *tools = new WrapLayout(m_tools);
    for (QAction *action : {m_runAll, m_edit, m_delete, m_nameTab, m_new, m_export}) {
        if (action == m_new)
            tools->addStretch();
        QToolButton *button = makeButton(action, Qt::ToolButtonTextOnly);
        if (action == m_nameTab)
            button->setPopupMode(QToolButton::InstantPopup);
        tools->addWidget(button);
    }
    tools->setSpacing(0);

    makeTable(m_lines, tr("Lines of the worksheet"));
    m_lines->setObjectName("sheetLines");
    m_lines->setHeaderLabels({tr("Line"), tr("Expression"), tr("Result")});
    m_lines->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_lines->header()->setSectionResizeMode(QHeaderView::Stretch);
    m_lines->header()->setSectionResizeMode(NumberColumn, QHeaderView::ResizeToContents);
    setFontScale(m_lines, 1.1);
    setFontScale(m_input, 1.1);
    m_input->setPlaceholderText(tr("Type an expression and press Enter"));
    m_help->setForegroundRole(QPalette::PlaceholderText);
    m_help->setMinimumHeight(2 * fontMetrics().lineSpacing());
    m_help->setAlignment(Qt::AlignBottom);

    auto *entry = new QHBoxLayout;
    entry->addWidget(m_prompt);
    entry->addWidget(m_input, 1);
    auto *side = new QWidget;
    auto *layout = new QVBoxLayout(side);
    layout->setContentsMargins(14, 6, 14, 6);
    layout->addWidget(m_tools);
    layout->addWidget(m_lines, 1);
    layout->addWidget(m_help); // Above the field, since the completions open below it.
    layout->addLayout(entry);
    layout->addWidget(m_status);
    return side;
}

void WorksheetPage::connectInput()
{
    m_input->setNames([this] {
        QStringList words;
        for (const auto &[name, definition] : names())
            words.append(toQString(name));
        for (const auto &[name, game] : documents())
            words.append(toQString(name));
        return words;
    });
    m_input->setHistory([this] {
        QStringList history;
        for (const calc::Line &line : lines())
            history.append(toQString(line.text));
        return history;
    });
    connect(m_input, &QLineEdit::returnPressed, this, &WorksheetPage::enter);
    connect(m_input, &ExpressionEdit::helpChanged, this, &WorksheetPage::showHelp);
}

QString WorksheetPage::help() const
{
    return tr(
        "<h2>Worksheet</h2>"
        "<p>Type an expression and press Enter. <code>G := {2|*}</code> gives a name that the later lines can use, and "
        "<code>ans</code> is the last answer. A function is written <code>Heat(G, 1)</code> or, as in CGSuite, "
        "<code>G.Heat(1)</code>. Tab completes a name, and Up brings back an earlier line.</p>"
        "<p><code>board</code> is the position that was on show last, and <b>Name a tab</b> names any other. A line "
        "keeps the position that it was entered with, until you run all lines again.</p>"
        "<p>A chosen line shows its thermograph, its tree and its board. Choose several, with Ctrl or Shift, to lay "
        "their thermographs over each other.</p>");
}

QList<QAction *> WorksheetPage::actionsFor(Menu menu) const
{
    switch (menu) {
    case Menu::File: return {m_new, m_export};
    case Menu::Edit: return {m_edit, m_delete, m_nameTab};
    case Menu::Go: return {m_runAll, m_status->stopAction()};
    default: return {};
    }
}

void WorksheetPage::setProjector(bool isOn)
{
    m_tools->setVisible(!isOn);
    for (QWidget *widget : std::initializer_list<QWidget *>{m_lines, m_input})
        setFontScale(widget, isOn ? 1.7 : 1.1);
}

void WorksheetPage::showEvent(QShowEvent *)
{
    if (!std::exchange(m_hasStarted, true))
        runFrom(0);
}

calc::Names WorksheetPage::names() const
{
    calc::Names known;
    for (const calc::LineResult &result : m_results)
        result.addTo(known);
    return known;
}

std::map<std::string, Game> WorksheetPage::documents() const
{
    std::map<std::string, Game> named;
    for (const OpenGame &open : openGames()) {
        named.try_emplace("board", open.game);
        named.try_emplace(calc::nameOfTab(open.title.toStdString()), open.game);
    }
    return named;
}

std::optional<std::size_t> WorksheetPage::currentLine() const
{
    const int row = m_lines->currentIndex().row();
    return row < 0 ? std::nullopt : std::optional<std::size_t>(row);
}

void WorksheetPage::enter()
{
    if (m_input->text().trimmed().isEmpty())
        return;
    const std::size_t index = m_editing.value_or(lines().size());
    calc::Line line = m_editing ? lines()[index] : calc::Line();
    line.text = m_input->text().trimmed().toStdString();
    bindDocuments(line, documents());
    try {
        const bool isSame = m_editing && line == lines()[index];
        m_document.setLine(index, line, m_editing ? tr("change of a line") : tr("new line"));
        if (isSame)
            runFrom(std::min(index, m_results.size()));
    } catch (const InputError &error) {
        return m_status->setIdleText(translated(error.message()));
    }
    setEditing({});
    m_input->clear();
    m_lines->setCurrentItem(m_lines->topLevelItem(static_cast<int>(index)), 0,
                            QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
}

void WorksheetPage::setEditing(std::optional<std::size_t> line)
{
    if (line || m_editing)
        m_input->setText(line ? toQString(lines()[*line].text) : QString());
    if (line)
        m_input->setFocus();
    m_editing = line;
    m_leaveLine->setEnabled(line.has_value());
    m_prompt->setText(line ? tr("Change line %1").arg(*line + 1) : tr("Line %1").arg(lines().size() + 1));
    showHelp();
}

void WorksheetPage::runAll()
{
    calc::Sheet sheet = m_document.sheet();
    const std::map<std::string, Game> open = documents();
    for (calc::Line &line : sheet.lines)
        bindDocuments(line, open);
    m_document.replace(sheet, tr("new positions"));
    runFrom(0);
}

void WorksheetPage::followDocument()
{
    const std::size_t same = std::ranges::mismatch(m_shownLines, lines()).in1 - m_shownLines.begin();
    m_shownLines = lines();
    m_results.resize(std::min(same, m_results.size()));
    {
        const QSignalBlocker blocker(m_lines);
        while (m_lines->topLevelItemCount() > std::ssize(lines()))
            delete m_lines->takeTopLevelItem(m_lines->topLevelItemCount() - 1);
        while (m_lines->topLevelItemCount() < std::ssize(lines()))
            m_lines->addTopLevelItem(new QTreeWidgetItem);
        if (!currentLine() && !lines().empty())
            m_lines->setCurrentItem(m_lines->topLevelItem(m_lines->topLevelItemCount() - 1));
    }
    setEditing(m_editing && *m_editing < same ? m_editing : std::nullopt);
    runFrom(m_results.size());
}

void WorksheetPage::runFrom(std::size_t first)
{
    m_results.resize(first);
    for (std::size_t index = first; index < lines().size(); ++index)
        showLine(index);
    showSelection();
    m_status->setIdleText({});
    if (first == lines().size() || !m_hasStarted)
        return m_job.cancel();
    m_job.start([rest = std::vector(lines().begin() + static_cast<std::ptrdiff_t>(first), lines().end()),
                 earlier = names()](const Work &work, const auto &publish) {
        calc::Names known = earlier;
        for (const calc::Line &line : rest) {
            const calc::LineResult result = runLine(line, known, work);
            publish(result);
            result.addTo(known);
            if (result.interruption && result.interruption->cause() != Interruption::TooLarge)
                break;
        }
        return std::nullopt;
    });
}

void WorksheetPage::takeResult(const calc::LineResult &result)
{
    const std::size_t index = m_results.size();
    m_results.push_back(result);
    showLine(index);
    if (m_lines->topLevelItem(static_cast<int>(index))->isSelected())
        showSelection();
}

void WorksheetPage::showLine(std::size_t index)
{
    QTreeWidgetItem *item = m_lines->topLevelItem(static_cast<int>(index));
    const calc::Line &line = lines()[index];
    const calc::LineResult *result = index < m_results.size() ? &m_results[index] : nullptr;
    const QString text = !result          ? "…"
                         : result->answer ? answerText(*result->answer, longestInCell)
                                          : troubleText(*result);
    QString input = toQString(line.text).left(longestInCell);
    item->setText(NumberColumn, QString::number(index + 1));
    item->setText(InputColumn, input);
    item->setText(ResultColumn, text);
    for (const auto &[name, position] : line.documents)
        input += QString("; %1 = %2").arg(toQString(name), toQString(position).left(longestInCell));
    item->setToolTip(InputColumn, toolTipText(input));
    item->setToolTip(ResultColumn, text.isEmpty() ? text : toolTipText(text));
    QFont font = m_lines->font();
    font.setItalic(true);
    item->setData(ResultColumn, Qt::FontRole, result && result->answer ? QVariant() : font);
}

void WorksheetPage::showSelection()
{
    std::vector<ResultPanel::Shown> shown;
    QModelIndexList chosen = m_lines->selectionModel()->selectedRows();
    std::ranges::sort(chosen, {}, &QModelIndex::row);
    for (const QModelIndex &index : std::as_const(chosen)) {
        if (index.row() >= std::ssize(m_results))
            break;
        const calc::LineResult &result = m_results[index.row()];
        const auto named =
            std::ranges::find_if(result.defined, [](const auto &entry) { return entry.first != calc::lastAnswerName; });
        shown.push_back(
            {result.defined.size() == 2 ? toQString(named->first) : tr("line %1").arg(index.row() + 1), result});
    }
    m_panel->showResults(shown);
    for (QAction *action : {m_edit, m_delete})
        action->setEnabled(currentLine().has_value());
}

void WorksheetPage::showHelp()
{
    const QString help = m_input->help();
    m_help->setText(!help.isEmpty() ? help
                    : m_editing
                        ? tr("Enter runs it again, with the lines after it. Esc leaves it as it was.")
                        : tr("G := board names the position that was on show last. Tab completes a name, and Up "
                             "brings back a line."));
}

void WorksheetPage::exportLatex(const QString &path)
{
    m_exporter.start([sheet = m_document.sheet(), results = m_results, path](const Work &, const auto &) {
        record::writeFile(path.toStdString(), toLatex(sheet, results));
        return tr("Written to %1.").arg(QFileInfo(path).fileName());
    });
}

} // namespace liberty::ui
