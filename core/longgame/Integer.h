#pragma once

#include <gmpxx.h>

#include <optional>
#include <string>
#include <string_view>

namespace liberty::longgame {

/// A move number or a length. GMP's operators return expression templates, so never keep their result in an `auto`.
using Integer = mpz_class;

/// With commas between groups of three digits: "13,335,220".
std::string withCommas(const Integer &number);

/// Of a positive number.
double log10Of(const Integer &number);

/// Reads a whole number such as "1,000,000", "10^48", "2^100" or "3e9". Nothing for other text, and for powers of
/// thousands of digits.
std::optional<Integer> readInteger(std::string_view text);

} // namespace liberty::longgame
