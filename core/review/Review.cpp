#include "core/review/Review.h"

#include <nlohmann/json.hpp>

namespace liberty::review {
namespace {

/// FNV-1a.
std::uint64_t hashed(std::uint64_t hash, std::uint64_t byte)
{
    return (hash ^ byte) * 0x100000001b3;
}

/// Three times the median while the game is open, so that neither a rough analysis nor a rough game marks every move.
double leastLossOfAMistake(const std::vector<JudgedMove> &moves)
{
    std::vector<double> losses{0};
    for (const JudgedMove &each : moves)
        if (each.before.forecast.chanceOf(each.before.forecast.favourite()) < 0.8)
            losses.push_back(each.loss());
    std::ranges::sort(losses);
    return std::clamp(3 * losses[(losses.size() - 1) / 2], 0.05, 0.4);
}

} // namespace

Assessment Assessment::of(const Advice &advice)
{
    return {advice.forecast, advice.lead,
            advice.candidates.empty() ? std::nullopt : std::optional(advice.candidates.front().move), advice.time};
}

bool Assessment::isBetterThan(const Assessment &other) const
{
    return std::pair(forecast.isExact(), thought) > std::pair(other.forecast.isExact(), other.thought);
}

const Assessment *Assessments::find(TurnKey key) const
{
    const auto found = m_known.find(key);
    return found == m_known.end() ? nullptr : &found->second;
}

void Assessments::add(TurnKey key, const Assessment &assessment)
{
    if (const Assessment *known = find(key); !known || assessment.isBetterThan(*known))
        m_known.insert_or_assign(key, assessment);
}

Line lineOf(const record::GameFile &file, std::span<const record::NodeId> nodes)
{
    const record::Record &record = file.record;
    std::uint64_t hash = hashed(0xcbf29ce484222325, record.board().columns());
    for (const unsigned char letter : file.rules->keyword())
        hash = hashed(hash, letter);
    if (const RuleOptions &options = file.options; options != RuleOptions())
        for (const int choice :
             std::initializer_list<int>{options.allowsSuicide, options.returnsPrisoners, options.allowsSwap,
                                        options.bowls.black, options.bowls.white})
            hash = hashed(hash, choice);
    Position position(record.board());
    Line line;
    for (const record::NodeId node : nodes.first(std::min<std::size_t>(nodes.size(), longestLine + 1))) {
        const record::Step &step = record.step(node);
        position.apply(step.changes);
        hash = hashed(hash, step.move ? 1 : 0);
        for (const Point point : record.board().points())
            hash = hashed(hash, static_cast<std::uint64_t>(position[point]));
        const std::optional<Move> played =
            line.size() + 1 < nodes.size() ? record.step(nodes[line.size() + 1]).move : std::nullopt;
        const Colour mover = played ? played->colour : step.toMove;
        line.push_back(
            {node, TurnKey{hashed(hash, static_cast<std::uint64_t>(mover))}, record.moveNumber(node), mover, played});
    }
    return line;
}

/// Where the best move was played, a fall is the analysis learning, and no fault of the player's.
double JudgedMove::loss() const
{
    return move == before.best
               ? 0
               : std::max(0.0, before.forecast.chanceOf(move.colour) - after.forecast.chanceOf(move.colour));
}

double JudgedMove::leadLost() const
{
    return (move.colour == Colour::Black ? 1 : -1) * (before.lead - after.lead);
}

bool JudgedMove::throwsWinAway() const
{
    return before.forecast.isProved() && after.forecast.isProved() && loss() > 0;
}

Review::Review(Line turns, const Assessments &known) : line(std::move(turns))
{
    for (const Turn &turn : line) {
        const Assessment *assessment = known.find(turn.key);
        assessments.push_back(assessment ? std::optional(*assessment) : std::nullopt);
    }
    for (std::size_t index = 0; index + 1 < line.size(); ++index)
        if (line[index].played && assessments[index] && assessments[index + 1])
            moves.push_back(
                {index, line[index + 1].moveNumber, *line[index].played, *assessments[index], *assessments[index + 1]});
    const double least = leastLossOfAMistake(moves);
    for (JudgedMove &each : moves)
        each.isMistake = each.throwsWinAway() || (each.loss() >= least && each.leadLost() > 0);
}

std::vector<JudgedMove> Review::mistakes() const
{
    std::vector<JudgedMove> found;
    std::ranges::copy_if(moves, std::back_inserter(found), &JudgedMove::isMistake);
    return found;
}

std::optional<std::size_t> Review::decidedFrom() const
{
    const auto isDecided = [&](const std::optional<Assessment> &each) {
        return each && each->forecast.isProved() &&
               each->forecast.favourite() == assessments.back()->forecast.favourite();
    };
    std::size_t first = assessments.size();
    while (first > 0 && isDecided(assessments[first - 1]))
        --first;
    return first < assessments.size() ? std::optional(first) : std::nullopt;
}

std::optional<JudgedMove> Review::losingMove() const
{
    const std::optional<std::size_t> first = decidedFrom();
    const auto found = std::ranges::find_if(
        moves, [&](const JudgedMove &each) { return each.index + 1 == first && each.throwsWinAway(); });
    return found == moves.end() ? std::nullopt : std::optional(*found);
}

nlohmann::json Review::json(const Rules &rules, const Board &board) const
{
    using Json = nlohmann::json;
    Json list = Json::array();
    for (std::size_t index = 0; index + 1 < line.size(); ++index) {
        if (!line[index].played)
            continue;
        const std::optional<Assessment> &before = assessments[index];
        const std::optional<Assessment> &after = assessments[index + 1];
        const auto judged = std::ranges::find(moves, index, &JudgedMove::index);
        list.push_back({{"number", line[index + 1].moveNumber},
                        {"colour", keywordOf(line[index].mover)},
                        {"point", rules.nameOf(*line[index].played, board)},
                        {"black_wins", after ? Json(after->forecast.chanceOf(Colour::Black)) : Json()},
                        {"exact", after && after->forecast.isExact()},
                        {"lead", after ? Json(after->lead) : Json()},
                        {"best", before && before->best ? Json(rules.nameOf(*before->best, board)) : Json()},
                        {"loss", judged != moves.end() ? Json(judged->loss()) : Json()},
                        {"mistake", judged != moves.end() && judged->isMistake}});
    }
    const std::optional<std::size_t> first = decidedFrom();
    const std::optional<JudgedMove> losing = losingMove();
    return {{"game", rules.keyword()},
            {"moves", list},
            {"decided_after", first ? Json(line[*first].moveNumber) : Json()},
            {"losing_move", losing ? Json(losing->number) : Json()}};
}

} // namespace liberty::review
