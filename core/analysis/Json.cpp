#include "core/analysis/Json.h"

#include "core/analysis/Answer.h"
#include "core/board/BoardText.h"
#include "core/cgt/Notation.h"
#include "core/games/Registry.h"
#include "core/games/nopass/Scores.h"

#include <cmath>

namespace liberty {
namespace {

template <class Items, class Convert>
Json listOf(const Items &items, const Convert &convert)
{
    Json list = Json::array();
    for (const auto &item : items)
        list.push_back(convert(item));
    return list;
}

Json letterJson(std::optional<cgt::Outcome> outcome)
{
    return outcome ? Json(std::string(1, letterOf(*outcome))) : Json();
}

Json winOrLoss(std::optional<bool> wins)
{
    return wins ? Json(*wins ? "win" : "loss") : Json();
}

Json resultJson(const Answer &answer, Colour first)
{
    return answer.drawsMovingFirst[first] ? Json("draw") : winOrLoss(answer.winsMovingFirst[first]);
}

Json moveJson(const Game &game, const std::optional<Move> &move)
{
    return move ? Json(game.nameOf(*move)) : Json();
}

/// Adds the one value as `name`, and the bounds as "lower" and "upper" after `prefix`.
Json withInterval(Json object, const std::optional<nopass::Interval> &interval, const std::string &name = "value",
                  const std::string &prefix = "")
{
    object[name] = interval ? toJson(interval->value()) : Json();
    object[prefix + "lower"] = interval ? toJson(interval->lowerValue()) : Json();
    object[prefix + "upper"] = interval ? toJson(interval->upperValue()) : Json();
    return object;
}

/// To hundredths, since further digits are noise.
Json roundedJson(std::optional<double> number)
{
    return number ? Json(std::round(*number * 100) / 100 + 0.0) : Json();
}

Json withEstimate(Json object, const std::optional<nopass::EyeEstimate> &estimate)
{
    object["estimate"] = !estimate               ? Json()
                         : estimate->margin == 0 ? Json(estimate->value)
                                                 : roundedJson(estimate->value);
    object["margin"] = estimate ? Json(std::ceil(estimate->margin * 100) / 100) : Json();
    return object;
}

Json ledgerJson(const nopass::Count &count)
{
    const nopass::Territory &territory = count.territory;
    const Board &board = territory.position().board();
    Json groups = Json::array();
    for (const nopass::Group &group : territory.groups()) {
        const Json eyes = listOf(group.eyes, [&](std::size_t eye) {
            return withEstimate(
                withInterval({{"points", toJson(board, territory.eyes()[eye].points)}}, count.eyes[eye].value),
                count.eyes[eye].estimate);
        });
        groups.push_back(withInterval({{"colour", keywordOf(group.colour)},
                                       {"stones", toJson(board, group.stones)},
                                       {"eyes", eyes},
                                       {"tax", nopass::groupTax}},
                                      count.groups[groups.size()]));
    }
    const nopass::Scores scores(territory);
    Json json{{"groups", groups},
              {"dead", toJson(board, territory.dead())},
              {"doubtful", toJson(board, count.doubtful)},
              {"lead", count.isExact() && count.total ? orNull(count.lead) : roundedJson(count.lead)},
              {"area_score", scores.area()},
              {"territory_score", scores.territory()},
              {"stone_score", scores.stone()},
              {"neutral", toJson(board, territory.neutralPoints())},
              {"outcome", letterJson(count.total ? count.total->outcome() : std::nullopt)},
              {"exact", count.isExact()},
              {"reasons", listOf(count.doubts, [](nopass::Doubt doubt) { return nameOf(doubt).text; })}};
    for (const Colour mover : bothColours) {
        const nopass::SafeMove *best = count.bestMove(mover);
        json[fmt::format("{}_best", keywordOf(mover))] = best ? Json(board.nameOf(best->point)) : Json();
    }
    return withInterval(json, count.total, "count", "count_");
}

Json surveyJson(const Survey &survey)
{
    const auto names = [&](const Points &points) { return toJson(survey.board(), points); };
    const auto chainJson = [&](const Chain &chain) {
        return Json{{"colour", keywordOf(chain.colour)},
                    {"stones", names(chain.stones)},
                    {"liberties", names(chain.liberties)}};
    };
    const auto tieJson = [&](const SharedChain &shared) {
        return Json{{"stones", names(survey.chains()[shared.chain].stones)},
                    {"tie", shared.tie == SharedChain::Tie::Live ? "live" : "slack"}};
    };
    return {{"chains", listOf(survey.chains(), chainJson)},
            {"black_moves", names(survey.legalPoints(Colour::Black))},
            {"white_moves", names(survey.legalPoints(Colour::White))},
            {"dead", names(survey.deadSquares())},
            {"regions", listOf(survey.regions(), names)},
            {"parts", listOf(survey.parts(), names)},
            {"shared_chains", listOf(survey.sharedChains(), tieJson)}};
}

Json estimateJson(const Answer &answer)
{
    const Game &game = answer.question->game;
    const auto candidateJson = [&](const Candidate &candidate) {
        return Json{{"point", game.nameOf(candidate.move)},
                    {"black_wins", candidate.forecast.chanceOf(Colour::Black)},
                    {"exact", candidate.forecast.isExact()},
                    {"line", listOf(candidate.line, [&](const Move &move) { return game.nameOf(move); })}};
    };
    if (!answer.advice)
        return {{"exact", false}, {"black_wins", {}}, {"lead", {}}, {"moves", {}}};
    return {{"exact", answer.forecast()->isExact()},
            {"black_wins", answer.forecast()->chanceOf(Colour::Black)},
            {"lead", *answer.lead()},
            {"playouts", answer.advice->playouts},
            {"moves", listOf(answer.advice->candidates, candidateJson)}};
}

} // namespace

Json toJson(const std::optional<cgt::Value> &value)
{
    return value ? orNull(toText(*value, cgt::Notation::Plain)) : Json();
}

Json toJson(const Board &board, const Points &points)
{
    return listOf(points, [&](Point point) { return board.nameOf(point); });
}

Json toJson(std::optional<cgt::Outcome> outcome, const std::optional<cgt::Summary> &summary)
{
    return {{"outcome", letterJson(outcome)},
            {"value", summary ? toJson(summary->value) : Json()},
            {"left_stop", summary ? Json(summary->leftStop.toString()) : Json()},
            {"right_stop", summary ? Json(summary->rightStop.toString()) : Json()},
            {"mean", summary ? Json(summary->thermograph.mean.toString()) : Json()},
            {"temperature", summary ? Json(summary->thermograph.temperature.toString()) : Json()}};
}

Json toJson(const nopass::Eye &eye, const std::optional<nopass::EyeReport> &report,
            const std::optional<nopass::EyeEstimate> &estimate)
{
    const auto bestOf = [&](std::vector<nopass::EyeMove> moves) {
        std::erase_if(moves, [](const nopass::EyeMove &move) { return !move.isBest; });
        return listOf(moves, [&](const nopass::EyeMove &move) {
            return withInterval({{"point", eye.position.board().nameOf(move.point)}}, move.incentive, "incentive",
                                "incentive_");
        });
    };
    const std::optional<nopass::Interval::Limit> limit = report ? report->value.limit() : std::nullopt;
    const Json json = withInterval({{"shape", toText(eye.position)},
                                    {"limit", limit ? Json(limit->toString()) : Json()},
                                    {"points", eye.points.size()},
                                    {"exact", report ? Json(report->value.isExact()) : Json()},
                                    {"owner_moves", report ? bestOf(report->ownerMoves) : Json()},
                                    {"invader_moves", report ? bestOf(report->invaderMoves) : Json()}},
                                   report ? std::optional(report->value) : std::nullopt);
    return withEstimate(json, estimate);
}

Json toJson(const nopass::Sweep &sweep)
{
    Json differing = Json::array();
    const Json boards = listOf(sweep.boards, [&](const nopass::Sweep::Entry &entry) {
        if (entry.differs())
            differing.push_back(toText(entry.position));
        return Json{{"board", toText(entry.position)},
                    {"count", toJson(entry.count)},
                    {"black_first", winOrLoss(entry.bySearch.black)},
                    {"white_first", winOrLoss(entry.bySearch.white)}};
    });
    const std::size_t agreeing = std::ranges::count_if(sweep.boards, &nopass::Sweep::Entry::agrees);
    return {{"settled", sweep.isListComplete ? Json(boards.size()) : Json()},
            {"agree", agreeing},
            {"unknown", boards.size() - agreeing - differing.size()},
            {"differ", differing},
            {"boards", boards}};
}

Json Answer::json() const
{
    const Game &game = question->game;
    const Topics &topics = question->topics;
    Json json{{"board", toText(game.position())}, {"game", game.rules().keyword()}};
    if (topics.estimate || topics.winner || topics.ledger)
        json["first"] = keywordOf(game.toMove());
    if (game.rules().choices().returnsPrisoners)
        json.update({{"suicide", game.options().allowsSuicide}, {"prisoner_return", game.options().returnsPrisoners}});
    if (game.options().returnsPrisoners)
        json["prisoners"] = {{"black", game.prisonersOf(Colour::Black)}, {"white", game.prisonersOf(Colour::White)}};
    if (game.victor())
        json["winning_stones"] = toJson(game.board(), game.rules().winningStones(game.position()));
    if (topics.survey && game.rules().asShort())
        json.update(surveyJson(Survey(*game.rules().asShort(), game.position())));
    if (count)
        json.update(ledgerJson(*count));
    if (topics.winner)
        json.update({{"result", resultJson(*this, game.toMove())},
                     {"move", moveJson(game, winningMove[game.toMove()])},
                     {"losing_moves", listOf(losingMoves, [&](const Move &move) { return game.nameOf(move); })}});
    if (topics.outcome)
        for (const Colour first : bothColours) {
            json[fmt::format("{}_first", keywordOf(first))] = resultJson(*this, first);
            json[fmt::format("{}_first_move", keywordOf(first))] = moveJson(game, winningMove[first]);
        }
    if (count && !json["outcome"].is_null() && outcome()) // A proof overrules the count.
        json["outcome"] = letterJson(outcome());
    if (topics.value && !topics.survey) {
        json.update(toJson(outcome(), summary));
        json["form_nodes"] = summary ? Json(formSize) : Json();
    }
    if (topics.moves)
        json["moves"] = listOf(moves, [&](const MoveReport &move) {
            return Json{{"colour", keywordOf(move.move.colour)},
                        {"point", game.nameOf(move.move)},
                        {"value", toJson(move.value)},
                        {"wins", orNull(move.wins)}};
        });
    if (topics.regionSums)
        json.update({{"verdict", verdict ? Json(keywordOf(*verdict)) : Json()},
                     {"bare_difference", toJson(bare.difference)},
                     {"walled_difference", toJson(walled.difference)}});
    if (topics.estimate)
        json.update(estimateJson(*this));
    return json;
}

Json unansweredJson(const Topics &topics)
{
    const Game game(defaultGame(), Position(Board(1, 1)));
    Answer answer{std::make_shared<Question>(Question{game, topics})};
    if (topics.ledger)
        answer.count.emplace(game);
    Json json = answer.json();
    std::fill(json.begin(), json.end(), Json());
    return json;
}

} // namespace liberty
