#pragma once

#include "core/analysis/Json.h"
#include "core/play/Advice.h"

namespace liberty::cli {

/// The answer to one input, for scripts and for people.
struct Reply {
    Json json = Json::object();
    std::string text;
    /// Set if the answer is incomplete. What is missing is null.
    std::optional<Interrupted> interruption;

    /// A line of the text for people, with its value aligned to the others.
    void addLine(std::string_view label, std::string_view value);
    /// The lines that describe a value: outcome, value, stops, mean and temperature.
    void addSummary(std::optional<cgt::Outcome> outcome, const std::optional<cgt::Summary> &summary);
};

/// To standard error.
void complain(std::string_view message);
/// To standard output, at once. False if its reader has gone. Throws std::system_error if it cannot be written.
bool writeOut(std::string_view text);

/// In terminal notation, or the reason why not.
std::string forPeople(const std::optional<cgt::Value> &value);
std::string forPeople(const std::optional<nopass::Interval> &interval);
std::string forPeople(Phrase phrase);
/// "Black 62% (estimate)"
std::string forPeople(const Forecast &forecast);

} // namespace liberty::cli
