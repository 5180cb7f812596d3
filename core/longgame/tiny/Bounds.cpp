#include "core/longgame/tiny/Bounds.h"

#include <cmath>

namespace liberty::longgame {

double log10LegalPositions(int rows, int columns)
{
    return std::log10(0.8506399258457) + (rows + columns) * std::log10(0.965535059338374) +
           rows * columns * std::log10(2.9757341920433572493);
}

namespace tiny {

double formulaError(int rows, int columns, const mpz_class &legalPositions)
{
    return std::expm1((log10LegalPositions(rows, columns) - log10Of(legalPositions)) * std::log(10.0));
}

double legalShare(int points, double log10Legal)
{
    return std::pow(10.0, log10Legal - points * std::log10(3.0));
}

std::optional<Quotation> quotedLegalPositions(int rows, int columns)
{
    if (rows != 19 || columns != 19)
        return std::nullopt;
    return Quotation{mpz_class("208168199381979984699478633344862770286522453884530548425639456820927419612738015378525"
                               "648451698519643907259916015628128546089888314427129715319317557736620397247064840935"),
                     translatable("tiny", "John Tromp, tromp.github.io/go/legal.html")};
}

GameBounds gameBounds(int rows, int columns, const std::optional<mpz_class> &legalPositions)
{
    const int points = rows * columns;
    mpz_class positions = legalPositions.value_or(0);
    if (!legalPositions)
        mpz_ui_pow_ui(positions.get_mpz_t(), 3, points);
    GameBounds bounds{positions - 1, 2 * (positions - 1)};
    if (points == 1)
        return bounds;

    // log10(log10(base^(2^bits)))
    const auto tower = [](double log10Base, int bits) { return bits * std::log10(2.0) + std::log10(log10Base); };
    bounds.log10Log10MaxGames = log10Of(positions) + std::log10(std::log10(points));
    if (rows == 1 || columns == 1)
        bounds.log10Log10MinGames = tower(std::log10(2.0), points - 1);
    else if (rows == 19 && columns == 19) // The Gray code game fills a home of 103 points 2^154 times, in any order.
        bounds.log10Log10MinGames = tower(log10Of(mpz_class::factorial(103)), 154);
    return bounds;
}

mpz_class completeGraphMaxStones(int points)
{
    return points * ((mpz_class(1) << points) - 2);
}

Scientific::Scientific(double log10Value, int decimals) : exponent(std::lround(std::floor(log10Value)))
{
    mantissa = fmt::format("{:.{}f}", std::pow(10.0, log10Value - static_cast<double>(exponent)), decimals);
    if (mantissa.starts_with("10")) {
        mantissa = fmt::format("{:.{}f}", 1.0, decimals);
        ++exponent;
    }
}

} // namespace tiny
} // namespace liberty::longgame
