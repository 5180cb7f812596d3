#include "ui/pages/position/CalculatorTab.h"

#include "core/cgt/Notation.h"
#include "core/cgt/Parser.h"
#include "core/games/Registry.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/figure/ValueCopy.h"
#include "ui/pages/values/ExpressionEdit.h"
#include "ui/pages/values/ValueWords.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace liberty::ui {

CalculatorTab::CalculatorTab(Session &session)
    : m_input(new ExpressionEdit("calculatorInput", tr("Expression"))),
      m_value(makeLabel("calculatorValue", 1.5)),
      m_details(makeLabel("calculatorDetails")),
      m_job(session, [this](const calc::LineResult &result) { showResult(result); })
{
    m_input->setPlaceholderText(tr("Type an expression and press Enter"));
    m_input->setClearButtonEnabled(true);
    m_input->setHistory([this] { return m_history; });
    m_input->setNames([this] {
        QStringList words{"board"};
        for (const auto &[name, definition] : m_names)
            words.append(toQString(name));
        return words;
    });
    m_value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    QStringList games;
    for (const std::string &keyword : shortGames().keywords())
        games.append(toQString(keyword));
    QLabel *guide = makeLabel("calculatorGuide");
    guide->setForegroundRole(QPalette::PlaceholderText);
    guide->setText(tr("The word “%1” stands for the value of the position on the left. Try:").arg("board") +
                   "\n\nG := board\nboard > G\nboard.ReducedCanonicalForm\n{3||2|1} - ^* + Tiny(1)\n\n" +
                   tr("These take a board: %1.").arg(games.join(", ")));

    auto *answer = new QWidget;
    auto *answerLayout = new QVBoxLayout(answer);
    answerLayout->setContentsMargins(2, 0, 2, 0);
    for (QLabel *label : {m_value, m_details, guide})
        answerLayout->addWidget(label);
    answerLayout->addStretch();
    auto *scroller = new QScrollArea;
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(answer);
    scroller->setAccessibleName(tr("Result"));
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 8, 0, 0);
    layout->addWidget(m_input);
    layout->addWidget(scroller, 1);

    connect(m_input, &QLineEdit::returnPressed, this,
            [this] { take(m_input->text().trimmed().isEmpty() ? QString() : m_input->text()); });
    connect(m_input, &QLineEdit::textChanged, this, [this] { take({}); });
    showResult({});
}

void CalculatorTab::startTyping()
{
    m_input->setFocus();
    m_input->selectAll();
}

void CalculatorTab::setBoard(const Game &game)
{
    m_board = game;
    // A name keeps the board that it was given.
    if (m_evaluated.contains("board", Qt::CaseInsensitive) && !m_evaluated.contains(":="))
        evaluate();
}

void CalculatorTab::take(const QString &line)
{
    m_result.addTo(m_names);
    m_evaluated = line;
    if (!line.isEmpty() && (m_history.isEmpty() || m_history.back() != line))
        m_history.append(line);
    evaluate();
}

void CalculatorTab::evaluate()
{
    showResult({});
    if (m_evaluated.isEmpty())
        return m_job.cancel();
    m_job.start([line = calc::Line{m_evaluated.toStdString(), {{"board", calc::spell(*m_board)}}},
                 names = m_names](const Work &work, const auto &) { return runLine(line, names, work); });
}

void CalculatorTab::showResult(const calc::LineResult &result)
{
    m_result = result;
    m_value->setText(result.answer ? answerText(*result.answer, 2000) : QString());
    offerValue(*m_value, valueIn(result.answer));
    m_value->setVisible(result.answer.has_value());
    m_details->setText(result.answer ? answerDetails(*result.answer) : troubleText(result));
    m_details->setVisible(!m_details->text().isEmpty());
}

} // namespace liberty::ui
