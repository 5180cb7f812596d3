#include "ui/pages/lessons/TaskPanel.h"

#include "core/lesson/Markup.h"
#include "ui/common/ActionButton.h"
#include "ui/common/Text.h"
#include "ui/common/Theme.h"
#include "ui/common/Widgets.h"
#include "ui/pages/lessons/LessonBoard.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace liberty::ui {

using Result = lesson::Judgement::Result;
using TaskKind = lesson::Task::Kind;

TaskPanel::TaskPanel(Session &session, LessonBoard &board)
    : m_board(board),
      m_prompt(new QLabel),
      m_source(makeLabel("taskSource")),
      m_answer(new QLineEdit),
      m_remark(new QLabel),
      m_retry(makeAction(this, tr("&Try again"), Qt::Key_R, [this] { restart(); })),
      m_reveal(makeAction(this, tr("Show &me"), Qt::Key_S, [this] { reveal(); })),
      m_job(session, std::bind_front(&TaskPanel::showJudgement, this))
{
    setAccessibleName(tr("Task"));
    QFont bold;
    bold.setBold(true);
    m_prompt->setFont(bold);
    m_prompt->setObjectName("prompt");
    m_remark->setObjectName("taskRemark");
    for (QLabel *label : {m_prompt, m_remark}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    m_source->setText(tr("The author has set the answer. The engine has not proved it."));
    m_answer->setObjectName("answer");
    m_answer->setAccessibleName(tr("Your answer"));
    m_answer->setPlaceholderText(tr("Type your answer and press Enter"));
    m_retry->setObjectName("retry");
    m_reveal->setObjectName("reveal");
    explain(m_retry, tr("Start the task over."));
    explain(m_reveal, tr("Let the engine give the next step."));

    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QAction *action : {m_retry, m_reveal})
        buttons->addWidget(m_lettered.emplace_back(makeFramedButton(action)));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 10, 12, 10);
    layout->addWidget(m_prompt);
    layout->addWidget(m_source);
    layout->addWidget(m_answer);
    layout->addWidget(m_remark);
    layout->addLayout(buttons);

    connect(&board.view(), &BoardView::pressed, this, &TaskPanel::press);
    connect(&board.entry(), &MoveEntry::entered, this, &TaskPanel::judge);
    connect(&board.turnBar(), &TurnBar::entered, this, [this](const Move &move) {
        if (getReadyForMove())
            judge({m_line.back().toMove(), {}, {}, move.kind});
    });
    connect(m_answer, &QLineEdit::returnPressed, this, &TaskPanel::submitAnswer);
    connect(&m_job, &AnyJob::failed, this, &TaskPanel::refresh);
}

void TaskPanel::paintEvent(QPaintEvent *)
{
    const bool isMistake = m_result == Result::Wrong || m_result == Result::Refused;
    const QColor colour = m_result == Result::Solved ? ink::green : isMistake ? ink::vermilion : ink::blue;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(withAlpha(colour, 24));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 8, 8);
}

void TaskPanel::setPage(const lesson::Page &page)
{
    m_page = page;
    setVisible(page.task.has_value());
    m_prompt->setText(page.task ? toQString(plainText(page.task->prompt)) : QString());
    m_source->setVisible(page.task && page.task->hasAuthorsAnswers());
    m_answer->setVisible(page.task && isTyped());
    m_board.turnBar().setTakesMoves(page.task && !isTyped());
    restart();
}

void TaskPanel::offerKeyboard(QWidget *otherwise)
{
    (m_page.task && isTyped() ? m_answer : otherwise)->setFocus();
}

void TaskPanel::restart()
{
    m_job.cancel();
    m_result.reset();
    m_wasHelped = false;
    m_answer->clear();
    m_line.clear();
    if (m_page.task && !isTyped()) {
        m_line.push_back(startOfTask(m_page));
        m_board.setReplay(lesson::Replay(m_line));
    } else if (m_page.board) {
        m_board.setReplay(lesson::Replay(m_page));
    }
    refresh({});
}

bool TaskPanel::isOver() const
{
    return m_result == Result::Wrong || m_result == Result::Solved;
}

bool TaskPanel::getReadyForMove()
{
    if (m_line.empty() || m_job.isRunning())
        return false;
    if (m_result == Result::Wrong) { // The click is a new try, from where the wrong move was made.
        m_line.erase(m_line.begin() + static_cast<std::ptrdiff_t>(m_soundLength), m_line.end());
        m_board.setReplay(lesson::Replay(m_line), static_cast<int>(m_line.size()) - 1);
        m_result.reset();
        refresh({});
    }
    if (isOver())
        return false;
    if (m_board.isAtEnd())
        return true;
    m_board.setReplay(lesson::Replay(m_line), static_cast<int>(m_line.size()) - 1); // The engine's reply comes first.
    return false;
}

void TaskPanel::press(Point point, Qt::MouseButton button)
{
    const bool wantsRed = button != Qt::LeftButton || m_board.turnBar().wantsRed();
    if (!getReadyForMove())
        return;
    const Colour byButton = button == Qt::LeftButton ? Colour::Black : Colour::White;
    m_board.entry().press(m_line.back(),
                          {m_page.task->kind == TaskKind::Last ? byButton : m_line.back().toMove(), point}, wantsRed);
}

void TaskPanel::judge(const Move &move)
{
    m_pressed = move.point;
    m_job.start([page = m_page, now = m_line.back(), move](const Work &work, const auto &) {
        return judgeMove(page, now, move, work);
    });
}

void TaskPanel::submitAnswer()
{
    if (!isOver() && !m_answer->text().trimmed().isEmpty())
        m_job.start([page = m_page, answer = m_answer->text().toStdString()](const Work &work, const auto &) {
            return judgeAnswer(page, answer, work);
        });
}

void TaskPanel::reveal()
{
    if (m_result == Result::Wrong)
        restart();
    m_wasHelped = true;
    m_job.start([page = m_page, line = m_line](const Work &work, const auto &) -> lesson::Judgement {
        if (line.empty())
            return {Result::Solved, answerOf(page, work)};
        const std::optional<Move> move = solutionOf(page, line.back(), work);
        if (!move)
            return {Result::Wrong, translatable("lesson", "From here it cannot be done.")};
        lesson::Judgement judgement = judgeMove(page, line.back(), *move, work);
        judgement.remark = {translatable("lesson", "%1: %2"), line.back().nameOf(*move), judgement.remark};
        return judgement;
    });
}

void TaskPanel::showJudgement(const lesson::Judgement &judgement)
{
    m_job.cancel(); // Its end is reported later, and a click before that would be lost.
    m_result = judgement.result;
    m_soundLength = m_line.size();
    const QString remark = translated(judgement.remark);
    const std::optional<Point> pressed = std::exchange(m_pressed, {});
    if (!judgement.line.empty()) {
        const int first = static_cast<int>(m_line.size());
        m_line.insert(m_line.end(), judgement.line.begin(), judgement.line.end());
        m_board.setReplay(lesson::Replay(m_line), first);
        m_board.play();
    } else if (pressed) {
        m_board.view().setNotice(
            Notice{m_result == Result::Solved ? tr("Not allowed here") : remark, pressed, judgement.culprits});
    }
    refresh(remark);
    if (m_result == Result::Solved)
        emit solved(!m_wasHelped);
}

void TaskPanel::refresh(const QString &remark)
{
    m_remark->setText(remark);
    m_remark->setVisible(!remark.isEmpty());
    m_retry->setEnabled(m_result.has_value());
    m_reveal->setEnabled(m_page.task && m_result != Result::Solved);
    m_answer->setEnabled(!isOver());
    const bool wantsMove = !m_line.empty() && !isOver() && m_page.task->kind != TaskKind::Dead &&
                           m_page.task->kind != TaskKind::Last && m_page.game->entry() != Rules::Entry::Step;
    m_board.view().setGhost(wantsMove ? std::optional(m_line.back().toMove()) : std::nullopt);
    update();
}

} // namespace liberty::ui
