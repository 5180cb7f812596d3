#include "ui/pages/longgame/LengthText.h"

#include "ui/charts/Ticks.h"
#include "ui/replay/NumberText.h"

#include <QCoreApplication>

namespace liberty::ui {
namespace {

using longgame::Integer;

class LengthText {
    Q_DECLARE_TR_FUNCTIONS(LengthText)
};

constexpr int digitsAtAGlance = 9;

bool isSeenAtAGlance(const Integer &number)
{
    return number.get_str().size() <= digitsAtAGlance;
}

QString lowerBoundText(const Integer &number, bool isFull = false)
{
    return isFull ? commaText(number) : roundedText(number, digitsAtAGlance, Rounding::Down);
}

} // namespace

QString roundedText(const Integer &number, int maxDigits, Rounding rounding)
{
    QString digits = QString::fromStdString(number.get_str());
    if (digits.size() <= maxDigits)
        return commaText(number);
    if (rounding == Rounding::Down)
        return digits.left(3).insert(1, '.') + " × " + powerBelowText(number);
    const QStringList parts = QString::number(number.get_d(), 'e', 2).split('e');
    return parts.front() + " × " + powerOfTenText(parts.back().toInt());
}

QString powerBelowText(const Integer &number)
{
    return powerOfTenText(static_cast<int>(number.get_str().size()) - 1);
}

QString sizeText(const Integer &number, bool isFull)
{
    return isFull || isSeenAtAGlance(number) ? commaText(number)
                                             : LengthText::tr("about %1").arg(roundedText(number, digitsAtAGlance));
}

QString headlineOf(const longgame::Length &length)
{
    return length.isExact ? LengthText::tr("%1 moves").arg(sizeText(length.moves))
                          : LengthText::tr("over %1 stones").arg(powerBelowText(length.stones));
}

QString detailsOf(const longgame::Length &length, bool isFull)
{
    const QString stones =
        !length.isExact ? LengthText::tr("Proved lower bound: %1 stones").arg(lowerBoundText(length.stones, isFull))
        : isFull && !isSeenAtAGlance(length.moves)
            ? LengthText::tr("%1 moves\n%2 stones").arg(commaText(length.moves), commaText(length.stones))
            : LengthText::tr("%1 stones and %2 passes")
                  .arg(sizeText(length.stones), sizeText(length.moves - length.stones));
    return length.laps ? LengthText::tr("%1, in %2 laps").arg(stones, sizeText(*length.laps, isFull)) : stones;
}

QString durationOf(const longgame::Length &length)
{
    constexpr int minute = 60;
    constexpr int hour = 60 * minute;
    constexpr int day = 24 * hour;
    constexpr int year = 1461 * (day / 4);
    const Integer ageOfTheUniverse = Integer(138) * 100'000'000 * year;
    const Integer &seconds = length.moves;
    const auto in = [&](const Integer &unit) {
        return length.isExact ? roundedText((seconds + unit / 2) / unit, digitsAtAGlance)
                              : lowerBoundText(seconds / unit);
    };
    const QString time = seconds < 2 * minute ? LengthText::tr("%1 seconds").arg(in(1))
                         : seconds < 2 * hour ? LengthText::tr("%1 minutes").arg(in(minute))
                         : seconds < 2 * day  ? LengthText::tr("%1 hours").arg(in(hour))
                         : seconds < 2 * year ? LengthText::tr("%1 days").arg(in(day))
                         : seconds < 2 * ageOfTheUniverse
                             ? LengthText::tr("%1 years").arg(in(year))
                             : LengthText::tr("%1 times the age of the universe").arg(in(ageOfTheUniverse));
    return (length.isExact ? LengthText::tr("At a move a second: %1") : LengthText::tr("At a move a second: over %1"))
        .arg(time);
}

} // namespace liberty::ui
