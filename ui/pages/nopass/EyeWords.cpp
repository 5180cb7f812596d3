#include "ui/pages/nopass/EyeWords.h"

#include "ui/common/Text.h"

#include <QCoreApplication>

namespace liberty::ui {
namespace {

struct EyeWords {
    Q_DECLARE_TR_FUNCTIONS(EyeWords)
};

QString limitText(const nopass::Interval::Limit &limit)
{
    return toQString(limit.toText(currentNotation()));
}

QString lowestStop(const nopass::Interval &interval)
{
    return numberText(interval.isRough ? interval.roundedStops().first : interval.store->rightStop(interval.lower));
}

QString highestStop(const nopass::Interval &interval)
{
    return numberText(interval.isRough ? interval.roundedStops().second : interval.store->leftStop(interval.upper));
}

} // namespace

QString intervalText(const nopass::Interval &interval, std::size_t maxLength)
{
    if (interval.isExact())
        return valueText(interval.lowerValue(), maxLength);
    if (const std::optional<nopass::Interval::Limit> limit = interval.limit()) {
        const QString sentence = limit->isOver ? EyeWords::tr("%1: above %2, and below every number above %2")
                                               : EyeWords::tr("%1: below %2, and above every number below %2");
        const QString text = sentence.arg(limitText(*limit), numberText(limit->number));
        return std::cmp_greater(text.size(), maxLength) ? limitText(*limit) : text;
    }
    const std::optional<QString> lower = exactText(interval.lowerValue(), maxLength);
    const std::optional<QString> upper = exactText(interval.upperValue(), maxLength);
    if (lower && upper && !interval.isRough)
        return EyeWords::tr("from %1 to %2").arg(*lower, *upper);
    return EyeWords::tr("stops from %1 to %2").arg(lowestStop(interval), highestStop(interval));
}

QString briefText(const nopass::Interval &interval, std::size_t maxLength)
{
    if (const auto text = interval.isExact() ? exactText(interval.lowerValue(), maxLength) : std::nullopt)
        return *text;
    if (const auto limit = interval.isExact() ? std::nullopt : interval.limit())
        return limitText(*limit);
    if (lowestStop(interval) == highestStop(interval))
        return EyeWords::tr("≈ %1").arg(lowestStop(interval));
    return EyeWords::tr("%1 … %2").arg(lowestStop(interval), highestStop(interval));
}

QString costText(const nopass::Interval &incentive, std::size_t maxLength)
{
    const cgt::Outcome sign = incentive.store->outcome(incentive.lower);
    const bool gains = sign == cgt::Outcome::Left || sign == cgt::Outcome::Next;
    // It stands in sentences that wrap, and must stay in one piece.
    const QString amount = briefText(gains ? incentive : incentive.negated(), maxLength).replace(' ', QChar::Nbsp);
    return (gains ? EyeWords::tr("gains %1") : EyeWords::tr("costs %1")).arg(amount);
}

QString aboutText(const nopass::EyeEstimate &estimate)
{
    return EyeWords::tr("about %1")
        .arg(toQString(estimate.margin > 0 ? estimate.toString() : estimate.valueText()).replace('-', u'−'));
}

QString colourText(Colour colour)
{
    return translated(playerName(colour));
}

} // namespace liberty::ui
