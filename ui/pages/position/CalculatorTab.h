#pragma once

#include "core/calc/Worksheet.h"
#include "core/cgt/Thermograph.h"
#include "core/rules/Game.h"
#include "ui/jobs/Job.h"

#include <QWidget>

class QLabel;

namespace liberty::ui {

class ExpressionEdit;

/// Evaluates an expression of game values, again whenever the board that it names changes. A name that it defines
/// lasts.
class CalculatorTab : public QWidget {
    Q_OBJECT
public:
    explicit CalculatorTab(Session &session);

    void setBoard(const Game &game);
    QLabel *valueLabel() const { return m_value; }
    AnyJob &job() { return m_job; }
    /// Puts the keyboard in the field.
    void startTyping();

private:
    void take(const QString &line);
    void evaluate();
    void showResult(const calc::LineResult &result);

    std::optional<Game> m_board;
    QString m_evaluated;
    QStringList m_history;
    calc::Names m_names; ///< From before the line on show.
    calc::LineResult m_result;
    ExpressionEdit *m_input;
    QLabel *m_value;
    QLabel *m_details;
    Job<calc::LineResult> m_job;
};

} // namespace liberty::ui
