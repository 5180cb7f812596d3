#include "core/review/StoredReview.h"

#include "core/record/sgf/Syntax.h"

#include <cmath>
#include <sstream>

namespace liberty::review {
namespace {

constexpr std::string_view property = "LLR";
constexpr std::string_view noMove = "-";

void store(record::Record &record, record::NodeId node, std::string_view text)
{
    record::Notes notes = record.notes(node);
    notes.properties = record::sgf::withValue(notes.properties, property, text);
    record.setNotes(node, std::move(notes));
}

std::optional<Assessment> assessmentAt(const record::GameFile &file, const Turn &turn)
{
    constexpr std::size_t longest = 200;
    const std::string_view text =
        record::sgf::findValue(file.record.notes(turn.node).properties, property).value_or("");
    std::istringstream fields{std::string(text.substr(0, longest))};
    fields.imbue(std::locale::classic());
    std::uint64_t key = 0;
    std::string kind;
    double blackWins = 0;
    std::string best;
    double seconds = 0;
    Assessment assessment;
    fields >> std::hex >> key >> kind >> blackWins >> assessment.lead >> best >> seconds;
    const Board &board = file.record.board();
    assessment.best = file.rules->moveNamed(turn.mover, best, board);
    assessment.thought = Seconds(seconds);
    if (!fields || TurnKey{key} != turn.key || std::abs(assessment.lead) > 2 * board.pointCount() ||
        (best != noMove && (!assessment.best || assessment.best->isPass())))
        return std::nullopt;
    if (kind == "proved" && (blackWins == 0 || blackWins == 1))
        assessment.forecast = Proved{blackWins == 1 ? Colour::Black : Colour::White};
    else if (kind == "proved" && blackWins == 0.5 && file.rules->canCycle())
        assessment.forecast = Drawn();
    else if (kind == "estimate" && blackWins > 0 && blackWins < 1)
        assessment.forecast = Estimated{blackWins};
    else
        return std::nullopt;
    return assessment;
}

} // namespace

void readAssessments(const record::GameFile &file, const Line &line, Assessments &known)
{
    for (const Turn &turn : line)
        if (const std::optional<Assessment> assessment = assessmentAt(file, turn))
            known.add(turn.key, *assessment);
}

record::Record withAssessments(const record::GameFile &file, const Review &review)
{
    constexpr double least = 0.001; // An estimate may not be rounded to a certainty.
    record::Record record = file.record;
    for (std::size_t index = 0; index < review.line.size(); ++index)
        if (const std::optional<Assessment> &assessment = review.assessments[index]) {
            const bool isProved = assessment->forecast.isExact();
            const double chance = assessment->forecast.chanceOf(Colour::Black);
            store(record, review.line[index].node,
                  fmt::format("{:x} {} {:.3f} {:.2f} {} {:.3f}", static_cast<std::uint64_t>(review.line[index].key),
                              isProved ? "proved" : "estimate",
                              isProved ? chance : std::clamp(chance, least, 1 - least), assessment->lead,
                              assessment->best ? file.rules->nameOf(*assessment->best, record.board())
                                               : std::string(noMove),
                              assessment->thought.count()));
        }
    return record;
}

record::Record withoutAssessments(record::Record record)
{
    for (std::uint32_t index = 0; index < record.size(); ++index)
        if (record::sgf::findValue(record.notes(record::NodeId{index}).properties, property))
            store(record, record::NodeId{index}, {});
    return record;
}

bool hasAssessments(const record::Record &record, std::span<const record::NodeId> nodes)
{
    return std::ranges::any_of(nodes, [&](record::NodeId node) {
        return record::sgf::findValue(record.notes(node).properties, property).has_value();
    });
}

} // namespace liberty::review
