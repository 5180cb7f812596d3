#include "core/cgt/Dyadic.h"

#include "core/text/Message.h"

#include <fmt/format.h>

#include <bit>

namespace liberty::cgt {

Dyadic Dyadic::fraction(Int128 numerator, int exponent)
{
    for (; exponent > 0 && numerator % 2 == 0; --exponent)
        numerator /= 2;
    if (exponent <= maxExponent)
        if (const std::optional<Int128> units = checkedMultiplyAdd(numerator, one >> exponent))
            return ofUnits(*units);
    refuseOverflow();
}

int Dyadic::exponent() const
{
    return maxExponent - std::countr_zero(static_cast<std::uint64_t>(m_units | one));
}

Dyadic Dyadic::half() const
{
    if (m_units % 2 != 0)
        refuseOverflow();
    return ofUnits(m_units / 2);
}

std::optional<Dyadic> Dyadic::leftOption() const
{
    if (isInteger() && m_units <= 0)
        return std::nullopt;
    return *this - grain();
}

std::optional<Dyadic> Dyadic::rightOption() const
{
    if (isInteger() && m_units >= 0)
        return std::nullopt;
    return *this + grain();
}

Dyadic operator*(Dyadic a, Dyadic b)
{
    const std::optional<Int128> numerator = checkedMultiplyAdd(a.numerator(), b.numerator());
    if (!numerator)
        Dyadic::refuseOverflow();
    return Dyadic::fraction(*numerator, a.exponent() + b.exponent());
}

std::string Dyadic::toString() const
{
    if (isInteger())
        return fmt::format("{}", numerator());
    return fmt::format("{}/{}", numerator(), std::uint64_t{1} << exponent());
}

std::uint64_t Dyadic::hash() const
{
    const auto fractionBits = static_cast<std::uint64_t>(m_units);
    return (fractionBits ^ fractionBits >> 40) + static_cast<std::uint64_t>(m_units >> 64) * 0x9e3779b97f4a7c15;
}

void Dyadic::refuseOverflow()
{
    throw InputError(translatable("cgt", "A number overflows: numbers stay below 2^63, with denominators up to 2^62."));
}

std::int32_t Cut::coarse() const
{
    constexpr std::int32_t beyond = 1 << 30;
    const Int128 units = (m_place + 1) >> 2;
    if (units >= Dyadic::one << 15 || units <= -(Dyadic::one << 15))
        return units > 0 ? beyond : -beyond;
    // The odd places are the cuts beside the multiples of the grain, and one even place serves all cuts in between.
    const Int128 offGrain = units & (coarseGrain - 1);
    return static_cast<std::int32_t>(4 * ((units - offGrain) / coarseGrain) +
                                     (offGrain != 0 ? 2 : m_place - 4 * units));
}

Dyadic Cut::simplestBetween(Cut low, Cut high)
{
    if (high.m_place < 0)
        return -simplestBetween(-high, -low);
    if (low.m_place < 0)
        return 0;
    for (int shift = Dyadic::maxExponent; shift >= 0; --shift) {
        const Dyadic candidate = Dyadic::ofUnits(((low.m_place >> (shift + 2)) + 1) << shift);
        if (below(candidate) < high)
            return candidate;
    }
    Dyadic::refuseOverflow();
}

} // namespace liberty::cgt
