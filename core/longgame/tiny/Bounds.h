#pragma once

#include "core/longgame/Integer.h"
#include "core/text/Message.h"

#include <optional>

namespace liberty::longgame {

/// The decimal logarithm of L(rows, columns) by the asymptotic formula of Tromp and Farnebäck. An estimate: it rests
/// on a conjecture, and is poor on boards of one or two rows.
double log10LegalPositions(int rows, int columns);

namespace tiny {

/// The formula over the true count, less 1.
double formulaError(int rows, int columns, const mpz_class &legalPositions);

/// The part of the 3^points arrangements of stones that is legal, from 0 to 1.
double legalShare(int points, double log10Legal);

/// A published figure that is not computed here.
struct Quotation {
    mpz_class value;
    Phrase source;
};
std::optional<Quotation> quotedLegalPositions(int rows, int columns);

/// What is proved of the games of a grid under positional superko.
struct GameBounds {
    mpz_class maxStones;
    mpz_class maxMoves; ///< Without the two closing passes.
    /// There are at most 10^(10^x) games. Nothing for a board of one point, which has one game.
    std::optional<double> log10Log10MaxGames;
    /// At least 10^(10^x). Tromp and Farnebäck give this for one row and for 19x19.
    std::optional<double> log10Log10MinGames;
};
/// Without the number of legal positions, the weaker bounds that follow from 3^points.
GameBounds gameBounds(int rows, int columns, const std::optional<mpz_class> &legalPositions);

/// N(2^N - 2), the most stones in a game on the complete graph of N points under positional superko.
mpz_class completeGraphMaxStones(int points);

/// A number given by its decimal logarithm, as mantissa * 10^exponent. The mantissa is rounded and below 10.
struct Scientific {
    Scientific(double log10Value, int decimals);
    std::string mantissa;
    long exponent;
    /// "3.9e+11"
    std::string text() const { return fmt::format("{}e{:+}", mantissa, exponent); }
};

} // namespace tiny
} // namespace liberty::longgame
