#pragma once

#include "core/portable/Integers.h"

#include <compare>
#include <cstdint>
#include <optional>
#include <string>

namespace liberty::cgt {

/// An exact number whose denominator is a power of two, as used for stops, means and temperatures.
/// It is below 2^63 in size and its denominator is at most 2^62; arithmetic past that throws InputError.
class Dyadic {
public:
    static constexpr int maxExponent = 62;

    constexpr Dyadic() = default;
    constexpr Dyadic(int integer) : m_units(integer * one) {}
    /// numerator / 2^exponent
    static Dyadic fraction(Int128 numerator, int exponent);

    /// The denominator in lowest terms is 2^exponent().
    int exponent() const;
    bool isInteger() const { return m_units % one == 0; }
    /// 1 / denominator.
    Dyadic grain() const { return fraction(1, exponent()); }
    Dyadic half() const;
    /// The greatest multiple of 1/2^n that is not above this number.
    Dyadic floorTo(Dyadic grain) const { return ofUnits(m_units & -grain.m_units); }

    std::int64_t floor() const { return static_cast<std::int64_t>(m_units >> maxExponent); }
    /// The options of this number's canonical form. An integer lacks one or both.
    std::optional<Dyadic> leftOption() const;
    std::optional<Dyadic> rightOption() const;

    Dyadic operator-() const { return ofUnits(-m_units); }
    friend Dyadic operator+(Dyadic a, Dyadic b) { return ofUnits(a.m_units + b.m_units); }
    friend Dyadic operator-(Dyadic a, Dyadic b) { return ofUnits(a.m_units - b.m_units); }
    friend Dyadic operator*(Dyadic a, Dyadic b);
    auto operator<=>(const Dyadic &) const = default;

    /// "-3/4"
    std::string toString() const;
    /// Rounded: for drawing only.
    double toDouble() const { return static_cast<double>(m_units) / static_cast<double>(one); }
    std::uint64_t hash() const;

    [[noreturn]] static void refuseOverflow();

private:
    friend class Cut;
    static constexpr Int128 one = Int128{1} << maxExponent;
    static constexpr Int128 limit = one << 63;

    Int128 numerator() const { return m_units >> (maxExponent - exponent()); }

    static Dyadic ofUnits(Int128 units)
    {
        if (units >= limit || units <= -limit)
            refuseOverflow();
        Dyadic number;
        number.m_units = units;
        return number;
    }

    Int128 m_units = 0; ///< In units of 2^-62, so that sums and comparisons need no scaling.
};

/// A gap in the number line, just below or just above a number. A stop together with who moves last is a cut:
/// G <= x exactly if x lies above G's left cut, and x <= G exactly if x lies below its right cut.
class Cut {
public:
    constexpr Cut() = default;
    static constexpr Cut below(Dyadic number) { return Cut(4 * number.m_units - 1); }
    static constexpr Cut above(Dyadic number) { return Cut(4 * number.m_units + 1); }
    static constexpr Cut lowest() { return Cut(-4 * (Dyadic::limit - 1) - 3); }
    static constexpr Cut highest() { return -lowest(); }

    Dyadic number() const { return Dyadic::ofUnits((m_place + 1) >> 2); }
    /// The simplest number between two cuts, of which `low` must be the lower.
    static Dyadic simplestBetween(Cut low, Cut high);

    /// In 32 bits, never reversing the order of two cuts. It is exact below 2^15, for denominators up to 2^13.
    std::int32_t coarse() const;
    static constexpr bool isExact(std::int32_t coarse) { return (coarse & 1) != 0; }
    /// The reverse of coarse(), where that is exact.
    static constexpr Cut ofCoarse(std::int32_t coarse)
    {
        return Cut(Int128{(coarse + 1) >> 2} * 4 * coarseGrain + ((coarse & 2) != 0 ? -1 : 1));
    }

    constexpr Cut operator-() const { return Cut(-m_place); }
    // Spelled out: through operator<=> GCC makes branches of these, in the hottest loop of all.
    constexpr bool operator<(Cut other) const { return m_place < other.m_place; }
    constexpr bool operator>(Cut other) const { return m_place > other.m_place; }
    constexpr bool operator==(const Cut &) const = default;

private:
    static constexpr Int128 coarseGrain = Dyadic::one >> 13;

    constexpr explicit Cut(Int128 place) : m_place(place) {}
    Int128 m_place = 0;
};

} // namespace liberty::cgt
