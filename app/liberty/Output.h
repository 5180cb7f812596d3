#pragma once

#include "core/board/Board.h"
#include "core/cgt/Summary.h"

#include <QJsonArray>
#include <QJsonObject>

namespace liberty::cli {

/// The answer to one input, for scripts and for people.
struct Reply {
    QJsonObject json;
    std::string text;
    /// Set if the answer is incomplete. What is missing is null.
    std::optional<Interrupted> interruption;

    /// A line of the text for people, with its value aligned to the others.
    void addLine(std::string_view label, std::string_view value);
    /// The fields and lines that describe a value: outcome, value, stops, mean and temperature.
    void addSummary(std::optional<cgt::Outcome> outcome, const std::optional<cgt::Summary> &summary);
};

void complain(const char *message);

QJsonValue toJson(std::string_view text);
QJsonValue toJson(Colour colour);
/// In plain notation; null if unknown or too long.
QJsonValue toJson(const std::optional<cgt::Value> &value);
QJsonArray toJson(const Board &board, const Points &points);

/// In terminal notation, or the reason why not.
std::string forPeople(const std::optional<cgt::Value> &value);
std::string forPeople(Phrase phrase);

} // namespace liberty::cli
