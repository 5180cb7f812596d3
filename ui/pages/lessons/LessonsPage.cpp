#include "ui/pages/lessons/LessonsPage.h"

#include "core/lesson/CourseReader.h"
#include "core/record/TextFile.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/jobs/JobStatus.h"
#include "ui/pages/lessons/CheckWords.h"
#include "ui/pages/lessons/Contents.h"
#include "ui/pages/lessons/LessonBoard.h"
#include "ui/pages/lessons/LessonEditor.h"
#include "ui/pages/lessons/PageText.h"
#include "ui/pages/lessons/TaskPanel.h"

#include <QBoxLayout>
#include <QDir>
#include <QFileDialog>
#include <QPushButton>
#include <QScreen>

namespace liberty::ui {
namespace {

std::string courseText(const QString &path)
{
    if (QFile builtIn(path); path.startsWith(':') && builtIn.open(QIODevice::ReadOnly))
        return builtIn.readAll().toStdString();
    return record::readTextFile(path.toStdString(), lesson::maxCourseBytes);
}

/// Stands for the path of a course that has no file yet.
constexpr const char *unsavedKey = "?";

/// Whether some other page can go on with the page's position.
bool canBeExplored(const lesson::Page &page)
{
    return page.board && page.board->board().isGrid() && !page.game->allowsPass();
}

} // namespace

LessonsPage::LessonsPage(Session &session)
    : m_contents(new Contents),
      m_library(new QWidget),
      m_editor(new LessonEditor(session)),
      m_board(new LessonBoard(session)),
      m_reading(new QWidget),
      m_heading(makeLabel("heading")),
      m_pageTitle(makeLabel("pageTitle", 1, QFont::Bold)),
      m_text(new PageText),
      m_task(new TaskPanel(session, *m_board)),
      m_message(makeLabel("fileMessage")),
      m_mend(new QPushButton(tr("Mend it here"))),
      m_status(new JobStatus(this)),
      m_check(session, [this](const lesson::CheckResult &result) {
          constexpr qsizetype mostShown = 3;
          QStringList lines = checkReport(result);
          if (lines.size() > mostShown)
              lines = lines.first(mostShown) << tr("More mistakes follow. Edit lists them all.");
          showMessage(lines.join('\n'));
      })
{
    makeActions();
    buildLayout();
    connectEditor();
    m_parts.board = &m_board->view();
    m_status->watch(m_task->job(), tr("Judging"));
    m_status->watch(m_check, tr("Checking the lesson file"));
    connect(&m_check, &AnyJob::failed, this, &LessonsPage::showMessage);
    connect(m_contents, &Contents::pageOpened, this, &LessonsPage::showPage);
    connect(m_task, &TaskPanel::solved, this, [this](bool isOwnWork) {
        m_text->showPage(m_contents->page(), true);
        if (isOwnWork)
            finishPage();
        setFocus();
    });
}

void LessonsPage::makeActions()
{
    m_previous = makeAction(this, tr("&Previous page"), Qt::Key_PageUp, [this] { m_contents->turn(-1); });
    m_next = makeAction(this, tr("&Next page"), Qt::Key_PageDown, [this] { m_contents->turn(1); });
    m_explore =
        makeAction(this, tr("E&xplore this position"), Qt::CTRL | Qt::Key_E, [this] { openPosition(m_board->game()); });
    m_previous->setObjectName("previousPage");
    m_previous->setIconText(tr("Back"));
    m_next->setObjectName("nextPage");
    m_next->setIconText(tr("Next"));
    m_explore->setObjectName("explore");
    m_explore->setIconText(tr("Explore"));
    explain(m_previous, tr("The previous page"));
    explain(m_next, tr("The next page"));
    explain(m_explore, tr("Open this position in a new tab."));
    m_reload =
        makeAction(this, tr("&Read the file again"), Qt::Key_F5, [this] { openFile(QString(m_contents->path())); });
    m_close = makeAction(this, tr("&Close the course"), {}, [this] {
        progress::forgetFile(m_contents->path());
        m_contents->remove(QString(m_contents->path()));
        m_draftKey.clear(); // Its index may have changed.
        m_contents->open({});
    });
    m_new = makeAction(this, tr("Ne&w lesson"), Qt::CTRL | Qt::SHIFT | Qt::Key_N, [this] { m_editor->startNew(); });
    m_edit = makeAction(this, tr("&Edit this course"), Qt::Key_F2,
                        [this] { edit(QString(m_contents->path()), m_contents->page().line); });
    m_new->setObjectName("newLesson");
    m_edit->setObjectName("editCourse");
    m_edit->setIconText(tr("Edit"));
    explain(m_new, tr("Write a course of your own, beside a preview."));
    explain(m_edit, tr("Change this course. Of a built-in one you get a copy."));
    QAction *open = makeAction(this, tr("Open a &lesson file…"), Qt::CTRL | Qt::Key_O, [this] {
        const QString path = QFileDialog::getOpenFileName(this, tr("Open a lesson file"), {},
                                                          tr("Lessons (*.lesson *.txt);;All files (*)"));
        if (!path.isEmpty())
            openFile(path);
    });
    QAction *forget = makeAction(this, tr("&Forget my progress"), {}, [this] {
        progress::forgetAll();
        m_contents->refreshProgress();
    });
    m_fileActions = {m_new, m_edit, open, m_reload, m_close, makeSeparator(this), forget};
}

void LessonsPage::buildLayout()
{
    m_heading->setForegroundRole(QPalette::PlaceholderText);
    m_message->setFrameShape(QFrame::StyledPanel);
    m_message->setMargin(8);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_message->hide();
    m_mend->setObjectName("mend");
    m_mend->hide();
    m_library->setFixedWidth(15 * fontMetrics().height());
    auto *writing = new QHBoxLayout;
    writing->setContentsMargins(6, 0, 6, 6);
    writing->addWidget(makeFramedButton(m_new), 1);
    writing->addWidget(makeFramedButton(m_edit));
    auto *library = new QVBoxLayout(m_library);
    library->setContentsMargins({});
    library->addWidget(m_contents, 1);
    library->addLayout(writing);

    auto *bottom = new QHBoxLayout;
    bottom->addWidget(m_status, 1);
    bottom->addWidget(makeFramedButton(m_explore));
    bottom->addWidget(makeFramedButton(m_previous));
    bottom->addWidget(makeFramedButton(m_next));
    auto *reading = m_column = new QVBoxLayout;
    reading->addWidget(m_message);
    reading->addWidget(m_mend, 0, Qt::AlignRight);
    reading->addWidget(m_heading);
    reading->addWidget(m_pageTitle);
    reading->addSpacing(4);
    reading->addWidget(m_text, 1000);
    reading->addWidget(m_task);
    reading->addStretch(1);
    auto *column = new QVBoxLayout(m_reading);
    column->setContentsMargins(14, 14, 18, 6);
    column->addLayout(reading, 1);
    column->addLayout(bottom);
    for (QWidget *half : std::initializer_list<QWidget *>{m_board, m_reading})
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_library);
    layout->addWidget(m_editor, 4);
    layout->addLayout(m_halves = new QHBoxLayout, 5);
    m_halves->addWidget(m_board, 5);
    m_halves->addWidget(m_reading, 4);
    arrange();
}

QString LessonsPage::help() const
{
    return tr(
        "<h2>Lessons</h2>"
        "<p>Pick a lesson on the left, and turn its pages. Where a page has a task, click your move on the board or "
        "type your answer. The engine judges it: any move that does the job is accepted, and a losing one is "
        "answered by playing the refutation.</p>"
        "<p>F11 enlarges the text for a projector. <b>New lesson</b> starts a course of your own, with a preview of "
        "the "
        "page that you are typing. Ctrl+Shift+A, in any tab with a game, adds its position as a page. The engine "
        "checks "
        "what you write, and marks the line at fault.</p>");
}

QList<QAction *> LessonsPage::actionsFor(Menu menu) const
{
    switch (menu) {
    case Menu::File: return m_isWriting ? m_editor->fileActions() + m_fileActions : m_fileActions;
    case Menu::Edit: return m_task->menuActions() + QList{m_explore};
    case Menu::View: return m_board->view().zoomActions();
    case Menu::Go: break;
    }
    return QList{m_previous, m_next, m_fileActions[5]} + m_board->stepActions() + QList{m_status->stopAction()};
}

void LessonsPage::setProjector(bool isOn)
{
    m_isProjector = isOn;
    arrange();
    m_board->setProjector(isOn);
}

void LessonsPage::showEvent(QShowEvent *)
{
    loadCourses();
}

void LessonsPage::loadCourses()
{
    if (std::exchange(m_isLoaded, true))
        return;
    QStringList paths;
    for (const QFileInfo &file : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name))
        paths.append(file.filePath());
    QStringList failures;
    for (const QString &path : paths + progress::openedFiles()) {
        try {
            m_contents->add(lesson::readCourse(courseText(path)), path);
        } catch (const InputError &error) {
            failures.append(tr("%1 was not opened. %2").arg(QFileInfo(path).fileName(), translated(error.message())));
            progress::forgetFile(path);
        }
    }
    m_contents->open(progress::lastPage());
    m_editor->recover();
    showMessage(failures.join('\n'));
}

void LessonsPage::openFile(const QString &path)
{
    loadCourses();
    const QString absolutePath = QFileInfo(path).absoluteFilePath();
    try {
        const lesson::Course course = lesson::readCourse(courseText(absolutePath));
        const progress::PageName page = m_contents->pageName();
        m_contents->open(page, m_contents->add(course, absolutePath));
        progress::rememberFile(absolutePath);
        m_check.start([course](const Work &work, const auto &) { return checkCourse(course, work); });
    } catch (const InputError &error) {
        showMessage(tr("%1 was not opened. %2").arg(QFileInfo(path).fileName(), translated(error.message())));
        if (const auto *mistake = dynamic_cast<const lesson::Mistake *>(&error))
            m_faulty = {absolutePath, mistake->line()};
        m_mend->setVisible(m_faulty.has_value());
    }
}

void LessonsPage::edit(const QString &path, int line)
{
    try {
        if (path == m_draftKey && m_editor->isModified())
            m_editor->resume(line);
        else
            m_editor->start(toQString(courseText(path)), path.startsWith(':') ? QString() : path, line);
    } catch (const InputError &error) {
        showMessage(translated(error.message()));
    }
}

void LessonsPage::connectEditor()
{
    m_status->watch(m_editor->job(), tr("Checking the lesson file"));
    connect(m_mend, &QPushButton::clicked, this, [this] { edit(QString(m_faulty->first), m_faulty->second); });
    connect(m_editor, &LessonEditor::courseRead, this, &LessonsPage::showDraft);
    connect(m_editor, &LessonEditor::cursorMoved, this, [this] {
        if (!m_draftKey.isEmpty())
            m_contents->openAtLine(m_draftIndex, m_editor->line());
    });
    connect(m_editor, &LessonEditor::started, this, [this] { setWriting(true); });
    connect(m_editor, &LessonEditor::finished, this, [this] { setWriting(false); });
    connect(m_editor, &LessonEditor::positionWanted, this, &Page::positionWanted);
}

void LessonsPage::showDraft(const lesson::Course &course)
{
    const QString key = m_editor->path().isEmpty() ? unsavedKey : m_editor->path();
    if (std::exchange(m_draftKey, key) == unsavedKey && key != unsavedKey)
        m_contents->remove(unsavedKey);
    m_draftIndex = m_contents->add(course, key);
    m_contents->openAtLine(m_draftIndex, m_editor->line());
}

void LessonsPage::takePosition(const record::GameFile &game)
{
    loadCourses();
    m_editor->addPosition(game);
}

void LessonsPage::setWriting(bool isWriting)
{
    m_isWriting = isWriting;
    arrange();
    if (isWriting)
        m_editor->setFocus();
    emit actionsChanged();
}

void LessonsPage::arrange()
{
    m_library->setVisible(!m_isProjector && !m_isWriting);
    m_editor->setVisible(!m_isProjector && m_isWriting);
    setFocusProxy(m_editor->isHidden() ? static_cast<QWidget *>(m_board) : m_editor);
    // Beside the editor there is room for only one column.
    m_halves->setDirection(m_editor->isHidden() ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_halves->setStretchFactor(m_reading, m_isProjector ? 5 : 4);
    const qreal scale = m_isProjector ? std::clamp(screen()->size().height() / 540.0, 1.4, 2.6) : m_isWriting ? 1 : 1.2;
    setFontScale(m_pageTitle, (m_editor->isHidden() ? 1.45 : 1.2) * scale);
    setFontScale(m_text, scale);
    for (QWidget *widget : m_task->lettered())
        setFontScale(widget, scale);
    setFontScale(m_board->caption(), scale);
    m_heading->setVisible(m_editor->isHidden());
    m_board->setCompact(!m_editor->isHidden());
}

void LessonsPage::showMessage(const QString &text)
{
    m_message->setText(text);
    m_message->setVisible(!text.isEmpty());
    m_faulty.reset();
    m_mend->hide();
}

void LessonsPage::showPage()
{
    const lesson::Page &page = m_contents->page();
    showMessage({});
    m_heading->setText(tr("%1, page %2 of %3")
                           .arg(toQString(m_contents->lesson().title), QString::number(m_contents->pageIndex() + 1),
                                QString::number(m_contents->lesson().pages.size())));
    m_pageTitle->setText(toQString(page.title));
    m_text->showPage(page, false);
    m_board->setVisible(page.board.has_value());
    // Alone, the text would run in lines too long to read.
    const int sideMargin = page.board || m_isWriting ? 0 : width() / 6;
    m_column->setContentsMargins(sideMargin, sideMargin / 4, sideMargin, 0);
    m_board->setPage(page);
    m_task->setPage(page);
    m_previous->setEnabled(m_contents->canTurn(-1));
    m_next->setEnabled(m_contents->canTurn(1));
    m_explore->setEnabled(canBeExplored(page));
    for (QAction *action : {m_reload, m_close})
        action->setEnabled(!m_contents->path().startsWith(':') &&
                           (m_contents->path() != m_draftKey || !m_editor->isModified()));
    if (!m_editor->isHidden()) {
        if (m_contents->path() == m_draftKey && !m_editor->hasFocus())
            m_editor->showPage(page.line);
        return;
    }
    progress::setLastPage(m_contents->pageName());
    if (!page.task)
        finishPage();
    if (!m_contents->hasFocus())
        m_task->offerKeyboard(page.board ? static_cast<QWidget *>(m_board) : m_reading);
}

void LessonsPage::finishPage()
{
    progress::setDone(m_contents->pageName());
    m_contents->refreshProgress();
}

std::optional<ReplayFrames> LessonsPage::replay() const
{
    return m_board->isVisible() ? m_board->replay() : std::nullopt;
}

} // namespace liberty::ui
