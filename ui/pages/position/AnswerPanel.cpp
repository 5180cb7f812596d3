#include "ui/pages/position/AnswerPanel.h"

#include "core/cgt/Notation.h"
#include "ui/charts/ThermographView.h"
#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/figure/ValueCopy.h"
#include "ui/pages/play/AdviceOverlays.h"
#include "ui/pages/play/ForecastWords.h"
#include "ui/pages/play/ShareBar.h"
#include "ui/pages/values/ValueWords.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

namespace liberty::ui {
namespace {

constexpr std::size_t longestValueOnPanel = 150;
constexpr std::size_t longestGistOnPanel = 80;

QLabel *makeFigure(const char *name, const QString &explanation)
{
    QLabel *label = makeLabel(name);
    label->setWordWrap(false);
    label->setToolTip(toolTipText(explanation));
    return label;
}

} // namespace

AnswerPanel::AnswerPanel(const Findings &findings)
    : m_findings(findings),
      m_headline(makeLabel("headline", 1.5, QFont::Bold)),
      m_badge(new Badge),
      m_chances(new ShareBar),
      m_estimate(makeLabel("estimate", 1.05)),
      m_note(makeLabel("note")),
      m_valueBox(new QWidget),
      m_value(makeLabel("value")),
      m_meaning(makeLabel("meaning")),
      m_copy(new QPushButton(tr("Copy"))),
      m_stops(makeFigure(
          "stops", tr("The stops are the numbers that best play reaches when Black starts and when White does."))),
      m_mean(makeFigure("mean", tr("The mean is what the position is worth on average, in moves for Black."))),
      m_temperature(makeFigure("temperature", tr("The temperature is how much a move here gains. It is negative for a "
                                                 "number, where a move only costs."))),
      m_thermograph(new ThermographView)
{
    m_value->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_value->setFocusPolicy(Qt::NoFocus);
    m_value->setToolTip(toolTipText(tr("The value lists Black's best moves before the bar and White's after it. "
                                       "A number counts spare moves for Black, and * is one move for either player.")));
    m_badge->setObjectName("verdictBadge");
    m_note->setForegroundRole(QPalette::PlaceholderText);
    m_copy->setObjectName("copyValue");
    m_copy->setAccessibleName(tr("Copy the value"));
    m_copy->setFocusPolicy(Qt::TabFocus);
    connect(m_copy, &QPushButton::clicked, this, &AnswerPanel::copyValue);

    auto *top = new QHBoxLayout;
    top->addWidget(m_headline, 1);
    top->addWidget(m_badge);
    auto *caption = new QLabel(tr("Value"));
    caption->setForegroundRole(QPalette::PlaceholderText);
    caption->setToolTip(m_value->toolTip());
    auto *valueRow = new QHBoxLayout;
    valueRow->setSpacing(10);
    valueRow->addWidget(caption);
    valueRow->addWidget(m_value, 1);
    valueRow->addWidget(m_copy);
    auto *figures = new QHBoxLayout;
    figures->setSpacing(18);
    for (QLabel *figure : {m_mean, m_temperature, m_stops})
        figures->addWidget(figure);
    figures->addStretch();
    auto *valueLayout = new QVBoxLayout(m_valueBox);
    valueLayout->setContentsMargins(0, 0, 0, 0);
    valueLayout->addLayout(valueRow);
    valueLayout->addWidget(m_meaning);
    valueLayout->addLayout(figures);
    valueLayout->addWidget(m_thermograph, 1);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addLayout(top);
    layout->addWidget(m_valueBox, 1);
    layout->addWidget(m_chances);
    layout->addWidget(m_estimate);
    layout->addWidget(m_note);
    layout->addStretch();
}

QSize AnswerPanel::sizeHint() const
{
    return {400, 17 * fontMetrics().height()};
}

QSize AnswerPanel::minimumSizeHint() const
{
    return QWidget::minimumSizeHint().expandedTo({0, 15 * fontMetrics().height()});
}

void AnswerPanel::refresh()
{
    const Answer &answer = m_findings.answer;
    const bool isProved = answer.winsMovingFirst[m_findings.toMove()].has_value();
    m_headline->setText(headline());
    m_badge->setKind(isProved ? Badge::Kind::Exact : isEstimate() ? Badge::Kind::Estimate : Badge::Kind::None);
    m_chances->setVisible(isEstimate());
    m_estimate->setVisible(isEstimate());
    if (isEstimate()) {
        m_chances->setBlacksShare(answer.advice->forecast.chanceOf(Colour::Black));
        m_estimate->setText(estimateDetails());
    }
    m_note->setText(answer.summary ? QString() : whyNoValue());
    m_note->setVisible(!answer.summary);
    m_valueBox->setVisible(answer.summary.has_value());
    offerValue(*m_value, answer.summary ? std::optional(answer.summary->value) : std::nullopt);
    if (answer.summary)
        showValue(*answer.summary);
    else
        m_value->clear();
}

bool AnswerPanel::isEstimate() const
{
    return m_findings.answer.advice && !m_findings.answer.winsMovingFirst[m_findings.toMove()];
}

QString AnswerPanel::estimateDetails() const
{
    QStringList moves;
    for (const Candidate &candidate : bestMovesOf(m_findings.answer))
        moves.append(tr("%1 (%2%)")
                         .arg(toQString(m_findings.game.nameOf(candidate.move)))
                         .arg(percentFor(candidate.forecast, m_findings.toMove()))
                         .replace(' ', QChar::Nbsp));
    return groundsText(m_findings.answer.advice->forecast) + '\n' +
           tr("Best for %1: %2").arg(translated(playerName(m_findings.toMove())), moves.mid(0, 3).join(tr(", ")));
}

QString AnswerPanel::headline() const
{
    const Answer &answer = m_findings.answer;
    if (m_findings.fault)
        return tr("Not a legal position");
    if (const std::optional<cgt::Outcome> outcome = answer.outcome())
        return translated(describe(*outcome));
    if (const std::optional<bool> wins = answer.winsMovingFirst[m_findings.toMove()])
        return (*wins ? tr("%1 wins moving first") : tr("%1 loses moving first"))
            .arg(translated(playerName(m_findings.toMove())));
    if (answer.advice)
        return estimateText(answer.advice->forecast, answer.advice->lead);
    return answer.interruption ? tr("The winner is not known") : tr("Working it out…");
}

QString AnswerPanel::whyNoValue() const
{
    if (m_findings.fault)
        return (m_findings.countsLiberties() ? tr("%1 The analysis waits until every chain has one.")
                                             : tr("%1 The analysis waits until that is put right."))
            .arg(translated(m_findings.fault->explanation));
    const Answer &answer = m_findings.answer;
    const int size = m_findings.survey.largestPartSize();
    const bool isPastReach = size > usualOutcomeReach && !answer.winsMovingFirst[m_findings.toMove()];
    const QString cause = answer.interruption ? translated(answer.interruption->message()) : QString();
    if (isPastReach)
        return tr("A proof is usually in reach once the largest part has %1 playable points or fewer. Here it has %2.")
            .arg(usualOutcomeReach)
            .arg(size);
    if (answer.interruption)
        return tr("%1 The value is not known.").arg(cause);
    if (!m_findings.needsEstimate())
        return {};
    if (size > usualValueReach && answer.winsMovingFirst[m_findings.toMove()])
        return tr("The value takes far longer than the winner. It is usually in reach once the largest part has %1 "
                  "playable points or fewer. Here it has %2.")
            .arg(usualValueReach)
            .arg(size);
    return tr("Working out the value.");
}

void AnswerPanel::showValue(const cgt::Summary &summary)
{
    const std::optional<cgt::Gist> &gist = m_findings.answer.gist;
    std::optional<QString> text = exactText(summary.value, longestValueOnPanel);
    const bool showsGist = !text && gist;
    if (showsGist)
        text = gistText(*gist, longestGistOnPanel);
    m_meaning->setVisible(showsGist);
    m_thermograph->setVisible(!showsGist || summary.thermograph.temperature > 0); // A bare mast is not worth the room.
    if (showsGist)
        m_meaning->setText(
            (text ? tr("The whole form has %L1 subgames.").arg(m_findings.answer.formSize) + ' ' : QString()) +
            gistMeaning(*gist, longestGistOnPanel));
    QFont valueFont = font();
    valueFont.setPointSizeF(valueFont.pointSizeF() * (!text || text->size() > 60       ? 1.05
                                                      : text->size() > 18 || showsGist ? 1.4
                                                                                       : 2.2));
    m_value->setFont(valueFont);
    m_value->setText(
        text.value_or(tr("A form of %L1 subgames. The Form tab opens it.").arg(m_findings.answer.formSize)));
    m_copy->setToolTip(toolTipText(tr("Copies the value as text that the calculator reads. A very long one is copied "
                                      "with a line for each subgame.")));
    m_stops->setText(tr("stops %1 and %2").arg(numberText(summary.leftStop), numberText(summary.rightStop)));
    m_mean->setText(tr("mean %1").arg(numberText(summary.thermograph.mean)));
    m_temperature->setText(tr("temperature %1").arg(numberText(summary.thermograph.temperature)));
    m_thermograph->setThermograph(summary.thermograph);
}

void AnswerPanel::copyValue()
{
    QGuiApplication::clipboard()->setText(
        toQString(toFullText(m_findings.answer.summary->value, cgt::Notation::Terminal)));
}

} // namespace liberty::ui
