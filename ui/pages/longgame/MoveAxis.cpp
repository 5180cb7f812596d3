#include "ui/pages/longgame/MoveAxis.h"

#include <algorithm>
#include <cmath>

namespace liberty::ui {
namespace {

using longgame::Integer;

Integer tenToThe(int exponent)
{
    Integer power;
    mpz_ui_pow_ui(power.get_mpz_t(), 10, exponent);
    return power;
}

int digitsIn(const Integer &number)
{
    return static_cast<int>(number.get_str().size());
}

double stretched(const MoveAxis &axis, const Integer &move)
{
    const double distance = Integer(move - axis.from).get_d();
    return axis.isLogarithmic ? std::log1p(distance / (axis.from.get_d() + 1)) : distance;
}

/// A multiple of 10^zeros. Of a long number only the digits that differ from tick to tick are written.
QString tickText(const Integer &move, int zeros)
{
    if (digitsIn(move) <= 9)
        return QString::fromStdString(longgame::withCommas(move));
    if (zeros < 3)
        return "…" + QString::fromStdString(longgame::withCommas(move)).right(7);
    const QString digits = QString::fromStdString(move.get_str()).chopped(zeros);
    if (digits.size() > 5)
        return "…" + digits.right(3) + "×" + powerOfTenText(zeros);
    QString mantissa = digits;
    while (mantissa.endsWith('0'))
        mantissa.chop(1);
    if (mantissa.size() > 1)
        mantissa.insert(1, '.');
    return (mantissa == "1" ? "" : mantissa + "×") + powerOfTenText(digitsIn(move) - 1);
}

} // namespace

double MoveAxis::shareOf(const Integer &move) const
{
    return stretched(*this, std::clamp(move, from, to)) / stretched(*this, to);
}

Integer MoveAxis::moveAt(double share) const
{
    if (share == 1)
        return to;
    const double along = share * stretched(*this, to);
    constexpr double largestExponent = 400; // Far past any game, and still finite.
    return from + Integer(std::round(isLogarithmic ? std::expm1(std::min(along, largestExponent)) * (from.get_d() + 1)
                                                   : along));
}

Integer MoveAxis::roundestMove(double lowShare, double highShare) const
{
    if (highShare >= 1 || lowShare <= 0)
        return highShare >= 1 ? to : from;
    const Integer low = moveAt(lowShare);
    const Integer high = moveAt(highShare);
    if (high - low < 2)
        return moveAt((lowShare + highShare) / 2);
    Integer unit = 1;
    while (high - high % (10 * unit) >= low && unit <= high)
        unit *= 10;
    return high - high % unit;
}

QList<Tick> MoveAxis::ticks(int most) const
{
    const Integer low = (from + placesPerTick - 1) / placesPerTick;
    const Integer high = to / placesPerTick;
    QList<Tick> list;
    if (isLogarithmic && high > 100 * (low + 1)) {
        const int stride = roundStep(static_cast<double>(digitsIn(high) - digitsIn(low) + 1) / most);
        for (int exponent = 0; exponent < digitsIn(high); exponent += stride)
            if (const Integer number = tenToThe(exponent); number >= low)
                list.append({shareOf(number * placesPerTick), tickText(number, exponent)});
        return list;
    }
    const Integer least = std::max<Integer>(high - low, 0) / most + 1;
    const int zeros = digitsIn(least) - 1;
    const Integer step = tenToThe(zeros) * roundStep(least.get_d() / tenToThe(zeros).get_d());
    for (Integer number = (low + step - 1) / step * step; number <= high; number += step)
        list.append({shareOf(number * placesPerTick), tickText(number, digitsIn(step) - 1)});
    return list;
}

} // namespace liberty::ui
