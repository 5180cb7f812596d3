#include "app/liberty/Boards.h"

#include "core/board/BoardText.h"
#include "core/board/Chains.h"
#include "core/games/nopass/Differences.h"
#include "core/games/nopass/NoPassRules.h"
#include "core/games/nopass/Scores.h"

#include <absl/strings/str_split.h>

namespace liberty::cli {
namespace {

struct NoPassOptions : BoardOptions {
    bool solve = false;
    bool sweep = false;
    std::optional<std::uint64_t> nodes;
    std::vector<std::string> dead;
    std::vector<std::string> alive;
};

constexpr std::uint64_t defaultSweepNodes = 10'000'000;

/// Each list has names with spaces, commas or semicolons between them.
Points stonesNamed(const std::vector<std::string> &lists, const Position &position)
{
    Points stones;
    for (const std::string &list : lists)
        for (const std::string &name :
             std::vector<std::string>(absl::StrSplit(list, absl::ByAnyChar(" ,;\t\r\n"), absl::SkipEmpty()))) {
            const std::optional<Point> point = position.board().pointNamed(name);
            if (!point || !isStone(position[*point]))
                throw InputError(translatable("command", "There is no stone at %1 to mark."), name);
            stones.push_back(*point);
        }
    return stones;
}

nopass::CountRequest countRequestFor(const NoPassOptions &options, const record::Ending &ending)
{
    const Position &position = ending.game.position();
    nopass::LifeMarks marks{stonesNamed(options.dead, position), stonesNamed(options.alive, position)};
    const Chains chains(position);
    const auto isSaidToLive = [&](Point stone) {
        return std::ranges::any_of(marks.alive, [&](Point other) { return chains.at(other) == chains.at(stone); });
    };
    for (const Point stone : marks.dead)
        if (isSaidToLive(stone))
            throw InputError(translatable("command", "The chain at %1 is marked both dead and alive."),
                             position.board().nameOf(stone));
    std::ranges::remove_copy_if(ending.marked.dead, std::back_inserter(marks.dead), isSaidToLive);
    std::ranges::copy(ending.marked.alive, std::back_inserter(marks.alive));
    return {.patience = Seconds(options.seconds.value_or(nopass::usualPatience.count())), .marks = marks};
}

std::string marginText(double blackLessWhite, const std::string &amount)
{
    return amount == "0" ? "level" : fmt::format("{} by {}", blackLessWhite > 0 ? "Black" : "White", amount);
}

/// Where the count alone does not say how the game stands.
void addLedgerEstimate(Reply &reply, const nopass::Count &count)
{
    const nopass::Territory &territory = count.territory;
    const bool isJudged = std::ranges::count(count.doubts, nopass::Doubt::DeadStones) > 0;
    if (!count.lead ||
        (count.total && !isJudged && territory.position().board().pointCount() <= nopass::largestTeachingBoard))
        return;
    if (!territory.dead().empty())
        reply.addLine("Dead", territory.position().board().namesOf(territory.dead()));
    if (!count.isExact())
        reply.addLine("Lead", marginText(*count.lead, nopass::halvesText(std::abs(*count.lead))) + " (estimate)");
    const nopass::Scores scores(territory);
    for (const auto &[name, score] :
         {std::pair("Territory", scores.territory()), {"Area", scores.area()}, {"Stone score", scores.stone()}})
        reply.addLine(name, marginText(score, std::to_string(std::abs(score))));
    std::string_view label = "They differ";
    for (const nopass::Difference &difference : differencesOf(count))
        reply.addLine(std::exchange(label, ""), difference.sentence.english());
}

void addLedgerGroups(Reply &reply, const nopass::Count &count)
{
    const Board &board = count.territory.position().board();
    for (std::size_t index = 0; index < count.groups.size(); ++index) {
        const nopass::Group &group = count.territory.groups()[index];
        reply.text += fmt::format("{}'s group at {}: {}\n", forPeople(playerName(group.colour)),
                                  board.nameOf(group.stones.front()),
                                  count.groups[index] || !count.lead ? forPeople(count.groups[index])
                                                                     : "about " + count.estimateOf(group).toString());
        for (const std::size_t eye : group.eyes) {
            const auto &[value, whyMissing, estimate] = count.eyes[eye];
            reply.addLine("  eye at " + board.nameOf(count.territory.eyes()[eye].points.front()),
                          !value && estimate ? "about " + estimate->toString()
                          : whyMissing       ? whyMissing->english()
                                             : forPeople(value));
        }
        reply.addLine("  group tax", std::to_string(-nopass::groupTax));
    }
    const Points &neutral = count.territory.neutralPoints();
    if (!neutral.empty() && !count.groups.empty())
        reply.addLine("Neutral", fmt::format("{}, worth {}", neutral.size(), neutral.size() % 2 == 1 ? "*" : "0"));
}

void addLedgerTotal(Reply &reply, const nopass::Count &count)
{
    if (count.groups.empty())
        return reply.addLine("Count", "none: there are no stones");
    reply.addLine("Count", forPeople(count.total) + (!count.total ? "" : count.isExact() ? " (exact)" : " (estimate)"));
    if (const std::optional<cgt::Outcome> outcome = count.total ? count.total->outcome() : std::nullopt)
        reply.addLine(count.isExact() ? "Result" : "By the count", forPeople(describe(*outcome)));
    for (const nopass::Doubt doubt : count.doubts)
        reply.addLine(doubt == count.doubts.front() ? "Not exact" : "", forPeople(explanationOf(doubt)));
}

void addLedgerMoves(Reply &reply, const nopass::Count &count)
{
    for (const Colour mover : bothColours) {
        if (!count.moves[mover])
            continue;
        const nopass::SafeMove *best = count.bestMove(mover);
        reply.addLine(forPeople(playerName(mover)) + "'s best",
                      (best ? fmt::format("{}, incentive {}", count.territory.position().board().nameOf(best->point),
                                          forPeople(best->incentive))
                            : "no safe move") +
                          (count.isExact() ? "" : " (estimate)"));
    }
}

void describeLedger(Reply &reply, const Answer &answer)
{
    if (answer.count) {
        addLedgerGroups(reply, *answer.count);
        addLedgerTotal(reply, *answer.count);
        addLedgerMoves(reply, *answer.count);
        addLedgerEstimate(reply, *answer.count);
    }
    if (!answer.question->topics.outcome)
        return;
    for (const Colour first : bothColours) {
        const std::optional<Move> &move = answer.winningMove[first];
        reply.addLine(forPeople(playerName(first)) + " first",
                      !answer.winsMovingFirst[first] ? "unknown"
                      : move
                          ? (move->point ? "wins at " : "wins by ") + answer.question->game.nameOf(*move) + " (proved)"
                          : "loses (proved)");
    }
}

Reply answerNoPass(const NoPassOptions &options, const std::string &input, const Work &work)
{
    Asking asking{.topics = {.outcome = options.solve, .ledger = true}, .solving = {.insistsOnSearch = true}};
    asking.solving.maxNodes = options.nodes.value_or(asking.solving.maxNodes);
    asking.counting = std::bind_front(countRequestFor, std::cref(options));
    return answerBoard(options, input, asking, work, describeLedger);
}

Reply answerSweep(const NoPassOptions &options, const std::string &input, const Work &work)
{
    const Position empty = readBoard(input, work.budget).lastPosition();
    const std::uint64_t nodes = options.nodes.value_or(defaultSweepNodes);
    const nopass::Sweep sweep = nopass::sweep(empty, nodes, work, options.variant.optionsFor(*options.ownGame));
    Reply reply{.json = toJson(sweep), .interruption = sweep.interruption};
    reply.json.update({{"board", toText(empty)}, {"game", options.ownGame->keyword()}});
    for (const nopass::Sweep::Entry &entry : sweep.boards)
        if (entry.count)
            reply.text += fmt::format("{}  {:<8} {}\n", toText(entry.position),
                                      entry.differs()  ? "DIFFERS"
                                      : entry.agrees() ? "agrees"
                                                       : "unknown",
                                      forPeople(entry.count));
    reply.addLine("Settled", fmt::format("{}{}, up to symmetry and colour", sweep.isListComplete ? "" : "at least ",
                                         sweep.boards.size()));
    reply.addLine("Agree", reply.json["agree"].dump());
    reply.addLine("Differ", std::to_string(reply.json["differ"].size()));
    reply.addLine("Unknown", reply.json["unknown"].dump());
    if (reply.json["unknown"] != 0 && !reply.interruption)
        reply.interruption = Interrupted(
            Interruption::OutOfTime, {translatable("command", "Some searches did not end within %1 nodes."), nodes});
    return reply;
}

} // namespace

void addNoPassCommand(CLI::App &app, ExitStatus &status)
{
    const auto options = std::make_shared<NoPassOptions>();
    options->ownGame = &noPassRules();
    CLI::App &command = *app.add_subcommand("nopass", "The count of a no-pass Go position, and who wins it");
    options->addBoardsTo(command, {options->ownGame});
    options->addFirstTo(command);
    for (const auto &[name, lists] : {std::pair("dead", &options->dead), {"alive", &options->alive}})
        command
            .add_option(fmt::format("--{}", name), *lists,
                        fmt::format("Take the chains at these points as {}, as in 'C3,D4'", name))
            ->type_name("POINTS")
            ->allow_extra_args(false);
    CLI::Option *solve = command.add_flag("--solve", options->solve, "Also prove who wins, by search under superko");
    command.add_flag("--sweep", options->sweep, "Compare count and search on every settled position of an empty BOARD")
        ->excludes(solve, command.get_option("--suicide"));
    command
        .add_option(
            "--nodes", options->nodes,
            fmt::format("Give up each search after this many (default: never; in a sweep, {})", defaultSweepNodes))
        ->type_name("N")
        ->check(CLI::Range(std::int64_t{1}, std::int64_t{1} << 60).description(""));
    command.footer("Examples:\n"
                   "  liberty nopass '.X.X.|XXXXX|OOOOO|.OO..'\n"
                   "  liberty nopass game.sgf --dead 'H3 J4'\n"
                   "  liberty nopass 3x4 --solve\n"
                   "  liberty nopass 3x5 --sweep");
    command.callback([options, &status] {
        status = Batch(*options).run(std::bind_front(options->sweep ? answerSweep : answerNoPass, std::cref(*options)));
    });
}

} // namespace liberty::cli
