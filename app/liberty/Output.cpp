#include "app/liberty/Output.h"

#include "core/cgt/Notation.h"

#include <cstdio>
#include <iostream>

namespace liberty::cli {

void Reply::addLine(std::string_view label, std::string_view value)
{
    text += fmt::format("{:<13} {}\n", label, value);
}

void Reply::addSummary(std::optional<cgt::Outcome> outcome, const std::optional<cgt::Summary> &summary)
{
    if (outcome)
        text += fmt::format("{} (outcome {}).\n", forPeople(describe(*outcome)), letterOf(*outcome));
    if (!summary)
        return addLine("Value", "unknown");
    addLine("Value", forPeople(summary->value));
    addLine("Stops", fmt::format("left {}, right {}", summary->leftStop.toString(), summary->rightStop.toString()));
    addLine("Mean", summary->thermograph.mean.toString());
    addLine("Temperature", summary->thermograph.temperature.toString());
}

void complain(std::string_view message)
{
    std::cerr << "liberty: " << message << '\n';
}

bool writeOut(std::string_view text)
{
    if (std::fwrite(text.data(), 1, text.size(), stdout) == text.size() && std::fflush(stdout) == 0)
        return true;
    if (errno != EPIPE)
        throw std::system_error(errno, std::generic_category(), "The output could not be written");
    return false;
}

std::string forPeople(const std::optional<cgt::Value> &value)
{
    return value ? toText(*value, cgt::Notation::Terminal).value_or("too long to print") : "unknown";
}

std::string forPeople(const std::optional<nopass::Interval> &interval)
{
    if (!interval)
        return "unknown";
    if (interval->isExact())
        return forPeople(interval->value());
    if (const std::optional<nopass::Interval::Limit> limit = interval->limit())
        return fmt::format("{0}: {2} {1}, and {3} every number {2} {1}", limit->toText(cgt::Notation::Terminal),
                           limit->number.toString(), limit->isOver ? "above" : "below",
                           limit->isOver ? "below" : "above");
    if (const auto [least, greatest] = interval->roundedStops(); interval->isRough)
        return fmt::format("no one value; its stops lie from {} to {}", least.toString(), greatest.toString());
    return fmt::format("from {} to {}", forPeople(interval->lowerValue()), forPeople(interval->upperValue()));
}

std::string forPeople(Phrase phrase)
{
    return phrase.text;
}

std::string forPeople(const Forecast &forecast)
{
    if (forecast.isDrawn())
        return "a draw (proved)";
    const std::string favourite = forPeople(playerName(forecast.favourite()));
    return forecast.isProved() ? favourite + " wins (proved)"
                               : fmt::format("{} {:.0f}% (estimate)", favourite,
                                             std::min(99.0, 100 * forecast.chanceOf(forecast.favourite())));
}

} // namespace liberty::cli
