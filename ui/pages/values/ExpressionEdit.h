#pragma once

#include "ui/common/TabTaker.h"

#include <QLineEdit>
#include <QTimer>

class QCompleter;
class QStringListModel;

namespace liberty::ui {

/// A field for an expression. It completes names, and Up and Down go through earlier lines.
class ExpressionEdit : public QLineEdit, public TabTaker {
    Q_OBJECT

public:
    using Words = std::function<QStringList()>;

    ExpressionEdit(const char *name, const QString &accessibleName);

    /// What it completes to, besides the calculator's functions.
    void setNames(Words names) { m_names = std::move(names); }
    /// The oldest first.
    void setHistory(Words history) { m_history = std::move(history); }
    /// As if it were typed.
    void insertWord(const QString &word);
    /// The usage and meaning of the function at the cursor, or nothing.
    QString help() const;
    bool takeTab() override;

signals:
    void helpChanged();

protected:
    bool event(QEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;

private:
    /// Where the word that ends at `end` starts.
    int startOfWord(int end) const;
    /// For the word before the cursor. False if there is nothing to add to it.
    bool findCompletions(int leastLetters);
    void offerCompletions(int leastLetters);
    void complete(const QString &word);
    void recall(int steps);

    QStringListModel *m_offers;
    QCompleter *m_completer;
    QTimer m_pause;
    Words m_names = [] { return QStringList(); };
    Words m_history = m_names;
    int m_stepsBack = 0;
    QString m_draft; ///< What was typed before the first step back.
};

} // namespace liberty::ui
