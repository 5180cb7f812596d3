#include "app/liberty/NoPassOptions.h"

namespace liberty::cli {

std::array<CLI::Option *, 2> NoPassOptions::addVariantsTo(CLI::App &command)
{
    CLI::Option *first = command.add_flag("--suicide", suicide, "Allow the suicide of two or more stones");
    return {first, command.add_flag("--prisoner-return", prisonerReturn, "A prisoner may be handed back as a move")
                       ->excludes(first)};
}

nopass::Variant NoPassOptions::variant() const
{
    if (suicide)
        return nopass::Variant::Suicide;
    return prisonerReturn ? nopass::Variant::PrisonerReturn : nopass::Variant::Standard;
}

void addInterval(QJsonObject &object, const std::optional<nopass::Interval> &interval, const QString &value,
                 const QString &lower, const QString &upper)
{
    object[value] = interval ? toJson(interval->value()) : QJsonValue();
    object[lower] = interval ? toJson(interval->lowerValue()) : QJsonValue();
    object[upper] = interval ? toJson(interval->upperValue()) : QJsonValue();
}

std::string forPeople(const std::optional<nopass::Interval> &interval)
{
    if (!interval)
        return "unknown";
    if (interval->isExact())
        return forPeople(interval->value());
    if (interval->isRough)
        return fmt::format("no one value; its stops lie from {} to {}",
                           interval->store->rightStop(interval->lower).toString(),
                           interval->store->leftStop(interval->upper).toString());
    return fmt::format("from {} to {}", forPeople(interval->lowerValue()), forPeople(interval->upperValue()));
}

} // namespace liberty::cli
