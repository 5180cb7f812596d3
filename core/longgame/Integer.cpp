#include "core/longgame/Integer.h"

#include <cmath>

namespace liberty::longgame {
namespace {

std::optional<Integer> readDigits(const std::string &text)
{
    if (text.empty() || text.find_first_not_of("0123456789") != std::string::npos)
        return std::nullopt;
    return Integer(text, 10);
}

std::optional<Integer> powerOf(const Integer &base, const Integer &exponent)
{
    constexpr int maxBits = 20'000;
    if (exponent * mpz_sizeinbase(base.get_mpz_t(), 2) > maxBits)
        return std::nullopt;
    Integer power;
    mpz_pow_ui(power.get_mpz_t(), base.get_mpz_t(), exponent.get_ui());
    return power;
}

} // namespace

std::string withCommas(const Integer &number)
{
    std::string text = number.get_str();
    for (auto at = std::ssize(text) - 3; at > (number < 0 ? 1 : 0); at -= 3)
        text.insert(at, ",");
    return text;
}

double log10Of(const Integer &number)
{
    long exponent = 0;
    const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
    return std::log10(mantissa) + static_cast<double>(exponent) * std::log10(2.0);
}

std::optional<Integer> readInteger(std::string_view text)
{
    std::string bare(text);
    std::erase_if(bare, [](char c) { return c == ',' || c == ' ' || c == '_'; });
    const std::size_t sign = bare.find_first_of("^eE");
    if (sign == std::string::npos)
        return readDigits(bare);
    const std::optional<Integer> left = readDigits(bare.substr(0, sign));
    const std::optional<Integer> exponent = readDigits(bare.substr(sign + 1));
    if (!left || !exponent)
        return std::nullopt;
    if (bare[sign] == '^')
        return powerOf(*left, *exponent);
    const std::optional<Integer> power = powerOf(10, *exponent);
    return power ? std::optional<Integer>(*left * *power) : std::nullopt;
}

} // namespace liberty::longgame
