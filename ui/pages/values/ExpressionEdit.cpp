#include "ui/pages/values/ExpressionEdit.h"

#include "core/calc/Calculator.h"
#include "ui/common/Text.h"

#include <QAbstractItemView>
#include <QCompleter>
#include <QKeyEvent>
#include <QScrollBar>
#include <QStringListModel>

namespace liberty::ui {

namespace {

constexpr int shortestPrefix = 2;
/// So that the list does not flicker under quick typing.
constexpr int pauseMilliseconds = 200;

const calc::Topic *topicNamed(const QString &name)
{
    const auto found = std::ranges::find_if(calc::topics(), [&](const calc::Topic &topic) {
        return name.compare(toQString(topic.name), Qt::CaseInsensitive) == 0;
    });
    return found == calc::topics().end() ? nullptr : &*found;
}

} // namespace

ExpressionEdit::ExpressionEdit(const char *name, const QString &accessibleName)
    : m_offers(new QStringListModel(this)), m_completer(new QCompleter(m_offers, this))
{
    setObjectName(name);
    setAccessibleName(accessibleName);
    setMaxLength(cgt::maxExpressionBytes + 1); // Qt would otherwise cut a long paste short in silence.
    m_completer->setWidget(this);
    m_completer->setCaseSensitivity(Qt::CaseInsensitive);
    m_completer->popup()->setAccessibleName(tr("Completions"));
    connect(m_completer, qOverload<const QString &>(&QCompleter::activated), this, &ExpressionEdit::complete);
    connect(m_completer, qOverload<const QString &>(&QCompleter::highlighted), this, &ExpressionEdit::helpChanged);
    m_pause.setSingleShot(true);
    m_pause.callOnTimeout(this, [this] { offerCompletions(shortestPrefix); });
    connect(this, &QLineEdit::cursorPositionChanged, this, &ExpressionEdit::helpChanged);
    connect(this, &QLineEdit::returnPressed, this, [this] { m_stepsBack = 0; });
}

void ExpressionEdit::insertWord(const QString &word)
{
    const calc::Topic *topic = topicNamed(word);
    const bool isMethod = text().left(cursorPosition()).endsWith('.');
    const bool takesArguments = topic && (!isMethod || topic->usage.find(',') != std::string::npos);
    insert(takesArguments ? word + '(' : word);
    setFocus();
}

QString ExpressionEdit::help() const
{
    const QAbstractItemView *popup = m_completer->popup();
    const auto wordBefore = [this](int end) { return text().mid(startOfWord(end), end - startOfWord(end)); };
    const calc::Topic *topic =
        topicNamed(popup->isVisible() && popup->currentIndex().isValid() ? popup->currentIndex().data().toString()
                                                                         : wordBefore(cursorPosition()));
    // Or else that of the call that the cursor is in.
    const QString before = text().left(cursorPosition());
    for (int at = cursorPosition() - 1, depth = 0; !topic && at >= 0; --at)
        if (before[at] == ')')
            ++depth;
        else if (before[at] == '(' && depth > 0)
            --depth;
        else if (before[at] == '(')
            topic = topicNamed(wordBefore(at));
    return topic ? tr("%1: %2").arg(toQString(topic->usage), translated(topic->help)) : QString();
}

int ExpressionEdit::startOfWord(int end) const
{
    const QString all = text();
    while (end > 0 && (all[end - 1].isLetterOrNumber() || all[end - 1] == '_'))
        --end;
    return end;
}

bool ExpressionEdit::takeTab()
{
    const QAbstractItemView *popup = m_completer->popup();
    if (popup->isVisible() && popup->currentIndex().isValid())
        complete(popup->currentIndex().data().toString());
    else if (!hasSelectedText() && findCompletions(shortestPrefix))
        complete(m_completer->currentCompletion());
    else
        return false;
    return true;
}

/// The open list of completions hands its keys straight to this function.
bool ExpressionEdit::event(QEvent *event)
{
    if (event->type() != QEvent::KeyPress || static_cast<QKeyEvent *>(event)->key() != Qt::Key_Tab || !takeTab())
        return QLineEdit::event(event);
    event->accept();
    return true;
}

void ExpressionEdit::keyPressEvent(QKeyEvent *event)
{
    QAbstractItemView *popup = m_completer->popup();
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (popup->isVisible() && ((isEnter && popup->currentIndex().isValid()) || event->key() == Qt::Key_Escape))
        return event->ignore(); // The completer takes it.
    if (event->key() == Qt::Key_Space && event->modifiers() & Qt::ControlModifier)
        return offerCompletions(0);
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
        return recall(event->key() == Qt::Key_Up ? 1 : -1);
    const QString before = text();
    const int cursor = cursorPosition();
    QLineEdit::keyPressEvent(event);
    if (!isEnter && text() != before) {
        m_pause.start(popup->isVisible() ? 0 : pauseMilliseconds);
    } else if (isEnter || cursorPosition() != cursor) {
        m_pause.stop();
        popup->hide();
    }
}

bool ExpressionEdit::findCompletions(int leastLetters)
{
    const int start = startOfWord(cursorPosition());
    const QString prefix = text().mid(start, cursorPosition() - start);
    QStringList words = m_names();
    for (const calc::Topic &topic : calc::topics())
        words.append(toQString(topic.name));
    m_offers->setStringList(words);
    m_completer->setCompletionPrefix(prefix);
    const bool isWhole = m_completer->currentCompletion() == prefix;
    return prefix.size() >= leastLetters && m_completer->completionCount() > 0 && !isWhole;
}

void ExpressionEdit::offerCompletions(int leastLetters)
{
    QAbstractItemView *popup = m_completer->popup();
    if (!hasFocus() || !findCompletions(leastLetters))
        return popup->hide();
    QRect place = cursorRect();
    place.setWidth(popup->sizeHintForColumn(0) + 2 * popup->verticalScrollBar()->sizeHint().width());
    m_completer->complete(place);
}

void ExpressionEdit::complete(const QString &word)
{
    m_pause.stop();
    m_completer->popup()->hide();
    const int start = startOfWord(cursorPosition());
    setSelection(start, cursorPosition() - start);
    insert({});
    insertWord(word);
}

void ExpressionEdit::recall(int steps)
{
    const QStringList history = m_history();
    const int stepsBack = std::clamp<int>(m_stepsBack + steps, 0, history.size());
    if (stepsBack == m_stepsBack)
        return;
    if (m_stepsBack == 0)
        m_draft = text();
    m_stepsBack = stepsBack;
    setText(stepsBack == 0 ? m_draft : history[history.size() - stepsBack]);
}

} // namespace liberty::ui
