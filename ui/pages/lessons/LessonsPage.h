#pragma once

#include "core/lesson/Checker.h"
#include "ui/jobs/Job.h"
#include "ui/pages/Page.h"

class QBoxLayout;
class QLabel;
class QPushButton;

namespace liberty::ui {

class Contents;
class JobStatus;
class LessonBoard;
class LessonEditor;
class PageText;
class TaskPanel;

/// Courses of text, boards and tasks: ours, and those that a teacher opens from a file or writes here.
class LessonsPage : public Page {
    Q_OBJECT
public:
    explicit LessonsPage(Session &session);

    QString title() const override { return tr("Lessons"); }
    QString help() const override;
    QList<QAction *> actionsFor(Menu menu) const override;
    void setProjector(bool isOn) override;
    std::optional<ReplayFrames> replay() const override;

    /// Adds the course in a file, or reads it again. A mistake in it is shown, and nothing else changes.
    void openFile(const QString &path) override;
    /// Adds a page to the course that is being written, or starts one.
    void takePosition(const record::GameFile &game) override;

protected:
    void showEvent(QShowEvent *event) override;

private:
    void makeActions();
    void buildLayout();
    void loadCourses();
    void showPage();
    void finishPage();
    void showMessage(const QString &text);
    void edit(const QString &path, int line);
    void connectEditor();
    void setWriting(bool isWriting);
    void showDraft(const lesson::Course &course);
    void arrange();

    Contents *m_contents;
    QWidget *m_library;
    LessonEditor *m_editor;
    LessonBoard *m_board;
    QWidget *m_reading;
    QBoxLayout *m_halves = nullptr;
    QBoxLayout *m_column = nullptr;
    QLabel *m_heading;
    QLabel *m_pageTitle;
    PageText *m_text;
    TaskPanel *m_task;
    QLabel *m_message;
    QPushButton *m_mend;
    std::optional<std::pair<QString, int>> m_faulty; ///< The file and the line that the message speaks of.
    JobStatus *m_status;
    QAction *m_previous = nullptr;
    QAction *m_next = nullptr;
    QAction *m_explore = nullptr;
    QAction *m_reload = nullptr;
    QAction *m_close = nullptr;
    QAction *m_new = nullptr;
    QAction *m_edit = nullptr;
    QList<QAction *> m_fileActions;
    QString m_draftKey; ///< The path under which the contents have the course that is being written.
    std::size_t m_draftIndex = 0;
    bool m_isWriting = false;
    bool m_isProjector = false;
    bool m_isLoaded = false;
    Job<lesson::CheckResult> m_check;
};

} // namespace liberty::ui
