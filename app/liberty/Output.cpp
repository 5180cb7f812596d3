#include "app/liberty/Output.h"

#include "core/cgt/Notation.h"

#include <iostream>

namespace liberty::cli {

void Reply::addLine(std::string_view label, std::string_view value)
{
    text += fmt::format("{:<13} {}\n", label, value);
}

void Reply::addSummary(std::optional<cgt::Outcome> outcome, const std::optional<cgt::Summary> &summary)
{
    for (const char *field : {"outcome", "value", "left_stop", "right_stop", "mean", "temperature"})
        json[field] = QJsonValue::Null;
    if (outcome) {
        json["outcome"] = QString(QLatin1Char(letterOf(*outcome)));
        text += fmt::format("{} (outcome {}).\n", forPeople(describe(*outcome)), letterOf(*outcome));
    }
    if (!summary)
        return addLine("Value", "unknown");
    json["value"] = toJson(summary->value);
    json["left_stop"] = toJson(summary->leftStop.toString());
    json["right_stop"] = toJson(summary->rightStop.toString());
    json["mean"] = toJson(summary->thermograph.mean.toString());
    json["temperature"] = toJson(summary->thermograph.temperature.toString());
    addLine("Value", forPeople(summary->value));
    addLine("Stops", fmt::format("left {}, right {}", summary->leftStop.toString(), summary->rightStop.toString()));
    addLine("Mean", summary->thermograph.mean.toString());
    addLine("Temperature", summary->thermograph.temperature.toString());
}

void complain(const char *message)
{
    std::cerr << "liberty: " << message << '\n';
}

QJsonValue toJson(std::string_view text)
{
    return QString::fromUtf8(QByteArrayView(text));
}

QJsonValue toJson(Colour colour)
{
    return colour == Colour::Black ? "black" : "white";
}

QJsonValue toJson(const std::optional<cgt::Value> &value)
{
    const std::optional<std::string> text = value ? toText(*value, cgt::Notation::Plain) : std::nullopt;
    return text ? toJson(*text) : QJsonValue();
}

QJsonArray toJson(const Board &board, const Points &points)
{
    QJsonArray names;
    for (const Point point : points)
        names.append(toJson(board.nameOf(point)));
    return names;
}

std::string forPeople(const std::optional<cgt::Value> &value)
{
    return value ? toText(*value, cgt::Notation::Terminal).value_or("too long to print") : "unknown";
}

std::string forPeople(Phrase phrase)
{
    return phrase.text;
}

} // namespace liberty::cli
