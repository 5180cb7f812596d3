#pragma once

#include "core/longgame/Line.h"

#include <QString>

namespace liberty::ui {

/// In moves, as quoted on Sensei's Library.
constexpr int longestProfessionalGame = 411;

enum class Rounding { Nearest, Down };

/// The digits with commas or, past `maxDigits`, three of them and a power of ten: "8.27 × 10⁴⁸".
QString roundedText(const longgame::Integer &number, int maxDigits, Rounding rounding = Rounding::Nearest);
/// The largest power of ten that is not above a positive number: "10⁴⁸".
QString powerBelowText(const longgame::Integer &number);
/// The digits if they are few or `isFull`, and otherwise "about 8.27 × 10⁴⁸".
QString sizeText(const longgame::Integer &number, bool isFull = false);

/// "about 8.27 × 10⁴⁸ moves"
QString headlineOf(const longgame::Length &length);
/// The other figures, and how sure they are.
QString detailsOf(const longgame::Length &length, bool isFull);
/// How long the game takes at a move a second, as a sentence.
QString durationOf(const longgame::Length &length);

} // namespace liberty::ui
