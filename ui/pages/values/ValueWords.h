#pragma once

#include "core/calc/Worksheet.h"

#include <QString>

namespace liberty::ui {

/// "True", a value, or a list of them. A value past `maxLength` characters stands as its stops.
QString answerText(const calc::Answer &answer, std::size_t maxLength);
/// Who wins, the mean, the temperature and the stops.
QString answerDetails(const calc::Answer &answer);
/// Why a line has no answer, or nothing.
QString troubleText(const calc::LineResult &result);
/// The one value of an answer, if it has just one.
std::optional<cgt::Value> valueIn(const std::optional<calc::Answer> &answer);

/// What stands for a form that is too large to read: "about ±1", "atomic weight 2". Nothing if that is long too.
std::optional<QString> gistText(const cgt::Gist &gist, std::size_t maxLength);
/// What that means for play.
QString gistMeaning(const cgt::Gist &gist, std::size_t maxLength);

} // namespace liberty::ui
