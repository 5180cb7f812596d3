#pragma once

#include "core/lesson/Judge.h"
#include "ui/jobs/Job.h"

#include <QFrame>
#include <QLabel>
#include <QLineEdit>

namespace liberty::ui {

class LessonBoard;

/// The task of a page: it takes the reader's moves and answers to the engine, and shows what the engine says.
class TaskPanel : public QFrame {
    Q_OBJECT
public:
    TaskPanel(Session &session, LessonBoard &board);

    /// Also puts the page's position on the board. Without a task the panel hides.
    void setPage(const lesson::Page &page);
    QList<QAction *> menuActions() const { return {m_retry, m_reveal}; }
    /// Gives the keyboard to the field for the answer or, if there is none, to that widget.
    void offerKeyboard(QWidget *otherwise);
    AnyJob &job() { return m_job; }
    /// The widgets whose text grows for a projector.
    const QWidgetList &lettered() const { return m_lettered; }

signals:
    /// `isOwnWork` is false if the engine showed the way.
    void solved(bool isOwnWork);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    bool isTyped() const { return m_page.task->isTyped(); }
    bool isOver() const;
    void restart();
    /// False if the board cannot take a move now.
    bool getReadyForMove();
    void press(Point point, Qt::MouseButton button);
    void judge(const Move &move);
    void submitAnswer();
    void reveal();
    void showJudgement(const lesson::Judgement &judgement);
    void refresh(const QString &remark);

    LessonBoard &m_board;
    lesson::Page m_page;
    /// From the start of the task to now.
    std::vector<Game> m_line;
    std::size_t m_soundLength = 0; ///< Of the line, before the latest move of the reader.
    std::optional<lesson::Judgement::Result> m_result;
    std::optional<Point> m_pressed;
    bool m_wasHelped = false;
    QLabel *m_prompt;
    QLabel *m_source;
    QLineEdit *m_answer;
    QLabel *m_remark;
    QWidgetList m_lettered{m_prompt, m_source, m_answer, m_remark};
    QAction *m_retry;
    QAction *m_reveal;
    Job<lesson::Judgement> m_job;
};

} // namespace liberty::ui
