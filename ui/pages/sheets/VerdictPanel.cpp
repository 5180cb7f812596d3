#include "ui/pages/sheets/VerdictPanel.h"

#include "ui/common/Text.h"
#include "ui/common/Widgets.h"
#include "ui/figure/ValueCopy.h"

#include <QLabel>
#include <QVBoxLayout>

namespace liberty::ui {

namespace {

QString totalText(const std::optional<cgt::Value> &value, std::optional<double> lead)
{
    if (value)
        return VerdictPanel::tr("%1. %2.").arg(valueText(*value, 70), translated(describe(value->outcome())));
    if (!lead)
        return VerdictPanel::tr("not known");
    return VerdictPanel::tr("about %L1 in moves for Black (estimate)").arg(std::lround(*lead));
}

std::optional<double> leadOfDifference(const calc::Comparison &comparison, calc::BoardPair pair)
{
    const std::optional<double> first = comparison.boards[pair.first].lead();
    const std::optional<double> second = comparison.boards[pair.second].lead();
    return first && second ? std::optional(*first - *second) : std::nullopt;
}

} // namespace

VerdictPanel::VerdictPanel()
    : m_headline(makeLabel("verdict", 1.3, QFont::Bold)),
      m_badge(new Badge),
      m_reason(makeLabel("verdictReason")),
      m_difference(makeLabel("difference")),
      m_sum(makeLabel("sum"))
{
    m_badge->setObjectName("verdictBadge");
    m_reason->setForegroundRole(QPalette::PlaceholderText);
    m_headline->setWordWrap(false);
    auto *top = new QHBoxLayout;
    top->addWidget(m_headline);
    top->addWidget(m_badge);
    top->addStretch();
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    layout->addLayout(top);
    for (QLabel *label : {m_reason, m_difference, m_sum})
        layout->addWidget(label);
}

void VerdictPanel::showComparison(const calc::Comparison &comparison, std::optional<calc::BoardPair> pair)
{
    std::optional<double> lead = 0;
    for (const calc::Comparison::Entry &entry : comparison.boards)
        lead = lead && entry.lead() ? std::optional(*lead + *entry.lead()) : std::nullopt;
    m_sum->setText(tr("Sum: %1").arg(totalText(comparison.sum, lead)));
    offerValue(*m_sum, comparison.sum);
    offerValue(*m_difference, comparison.difference);
    for (QLabel *label : {m_headline, m_reason, m_difference})
        label->setVisible(pair.has_value());
    if (pair)
        showOrder(comparison, *pair);
    else
        m_badge->setKind(Badge::Kind::None);
}

void VerdictPanel::showOrder(const calc::Comparison &comparison, calc::BoardPair pair)
{
    const std::size_t first = pair.first + 1;
    const std::size_t second = pair.second + 1;
    const std::optional<double> lead = leadOfDifference(comparison, pair);
    m_difference->setText(
        tr("Board %1 less board %2: %3").arg(first).arg(second).arg(totalText(comparison.difference, lead)));
    m_badge->setKind(comparison.order ? Badge::Kind::Exact : lead ? Badge::Kind::Estimate : Badge::Kind::None);
    if (!comparison.order) {
        m_headline->setText(!lead ? tr("The boards are not compared")
                            : std::abs(*lead) < 0.5
                                ? tr("The boards look about even")
                                : tr("Board %1 looks better for Black").arg(*lead > 0 ? first : second));
        return m_reason->setText(tr("Only values can say which is better in every sum."));
    }
    switch (*comparison.order) {
    case cgt::Outcome::Previous:
        m_headline->setText(tr("Boards %1 and %2 are equal").arg(first).arg(second));
        return m_reason->setText(
            tr("Either can stand for the other in any sum. Play their difference: whoever starts it loses."));
    case cgt::Outcome::Next:
        m_headline->setText(tr("Neither of boards %1 and %2 is better").arg(first).arg(second));
        return m_reason->setText(
            tr("It depends on what else is in the sum. Play their difference: whoever starts it wins."));
    default:
        m_headline->setText(
            tr("Board %1 is better for Black").arg(*comparison.order == cgt::Outcome::Left ? first : second));
        m_reason->setText(tr("Black does at least as well with it in every sum, and better in some."));
    }
}

QStringList VerdictPanel::sentences() const
{
    QStringList texts;
    for (const QLabel *label : {m_headline, m_difference, m_sum})
        if (!label->isHidden())
            texts.append(label->text());
    return texts;
}

} // namespace liberty::ui
